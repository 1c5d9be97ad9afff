#include "support/geoscape/mission_table.hpp"

#include <gtest/gtest-spi.h>

namespace lw::geoscape::custom {

using namespace events;

class Hovering final : public MissionState {
public:
    static constexpr StateKind kind = customState(0);
    static constexpr std::string_view name = "hovering";

    void enter(Flight& flight, const Airspace& sky) const override { flight.startStay(sky.now()); }
    bool isWork() const override { return true; }
    Outcome onTimerFinished() const override { return Outcome::Done; }
};

class Climbing final : public MissionState {
public:
    static constexpr StateKind kind = customState(1);
    static constexpr std::string_view name = "climbing";

    Outcome update(Flight& /*flight*/, const Airspace& /*sky*/) const override { return Outcome::Done; }
};

template <class... States>
class Watch final : public CustomMission<UfoMission, States...> {
public:
    std::string_view name() const override { return "watch"; }
    std::span<const Transition> table() const override { return rows; }

private:
    static constexpr auto rows = std::to_array<Transition>({
        {StateKind::MoveToPosition, Outcome::Arrived, Hovering::kind},
        {Hovering::kind, Outcome::Done, Climbing::kind},
        {Climbing::kind, Outcome::Done, StateKind::Gone},
    });
};

using WatchMission = Watch<Hovering, Climbing>;

void expectWatchTable(std::vector<Reaction> ofHovering) {
    expectTable<WatchMission>({{StateKind::MoveToPosition, {{destinationReached, Hovering::kind}}},
                               {Hovering::kind, std::move(ofHovering)},
                               {Climbing::kind, {}},
                               {StateKind::Gone, {}}});
}

TEST(CustomMission, FliesThroughItsOwnStatesAndTheGames) {
    auto sortie = Sortie::of<WatchMission>();
    EXPECT_EQ(sortie.flight().id.side, Side::Alien);
    ASSERT_TRUE(sortie.fliesUntil(Hovering::kind));
    EXPECT_EQ(testing::PrintToString(sortie), "watch in hovering");
    EXPECT_FALSE(sortie.mission().accomplished());
    ASSERT_TRUE(sortie.fliesUntil(StateKind::Gone));
    EXPECT_TRUE(sortie.mission().accomplished());
}

TEST(CustomMission, HasItsTableCheckedAndAWrongRowNamed) {
    expectWatchTable({{timerFinished, Climbing::kind}});
    EXPECT_NONFATAL_FAILURE(expectWatchTable({}),
                            "in hovering, on timer finished: expected hovering, but it is in climbing");
}

TEST(CustomMission, ReportsAStateThatItDoesNotList) {
    auto sortie = Sortie::of<Watch<>>();
    EXPECT_THAT([&] { sortie.receives(destinationReached); },
                testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("'watch' uses a custom state")));
}

} // namespace lw::geoscape::custom
