/// What lets the state grow without spoiling its saves: fields of a subclass's own, and values by name.

#include "geoscape/alien/tasks/air_superiority_task.hpp"
#include "geoscape/craft/missions/aircraft_missions.hpp"
#include "save/archives.hpp"
#include "save/state_hash.hpp"
#include "support/campaign/games.hpp"
#include "support/campaign/quiet_game.hpp"
#include "support/geoscape/sortie.hpp"

#include <gmock/gmock.h>

namespace lw::save {
namespace {

using namespace geoscape;

/// Lets the real archives take any object.
template <class T>
class Saved final : public WithOwnFields<Saved<T>, OwnFields> {
public:
    explicit Saved(T& object) : object_(&object) {}
    void ownFields(auto& archive, unsigned /*version*/) { fields(archive, *object_); }

private:
    T* object_;
};

template <class T>
std::string textOf(T& object) {
    return test::must(pack<OwnFields>(Saved(object)));
}

template <class T>
Result<> readInto(T& object, const std::string& text) {
    Saved saved(object);
    return unpack<OwnFields>(text, test::staticDataOf(), saved);
}

/// Is done after three ticks, and remembers where each began.
class ThreeTicks final : public WithOwnFields<ThreeTicks, MissionState> {
public:
    void note(const Flight& flight, const Airspace& /*sky*/) override { places_.push_back(flight.position); }
    Outcome update(Flight& /*flight*/, const Airspace& /*sky*/) const override {
        return places_.size() > 3 ? Outcome::Done : Outcome::Stay;
    }
    void ownFields(auto& archive, unsigned /*version*/) { fields(archive, places_); }

private:
    std::vector<earth::Position> places_;
};

class Laps final : public WithOwnFields<Laps, Mission> {
public:
    MissionKind kind() const override { return MissionKind::Survey; }
    std::span<const Transition> table() const override { return rows; }
    void ownFields(auto& archive, unsigned /*version*/) { fields(archive, laps, flownBy); }

    int laps = 0;
    MaybeRef<rules::CraftType> flownBy;

private:
    static constexpr std::array rows{Transition{StateKind::Searching, Outcome::Done, StateKind::Searching}};

    std::unique_ptr<MissionState> makeState(StateKind /*state*/) const override {
        return std::make_unique<ThreeTicks>();
    }
    void note(const Transition& /*row*/, const Flight& flight, const Airspace& /*sky*/) override {
        ++laps;
        flownBy = flight.type;
    }
};

TEST(OwnFields, OfAMissionAndItsStateAreSavedAndGoOn) {
    Sortie sortie = anInterceptor();
    Flight flight = Flight::fresh({Side::Alien}, *test::shippedRules().geo.craft.find("scout"), {});
    Laps first;
    first.begin(flight, sortie.sky());
    for (int tick = 0; tick < 8; ++tick) {
        first.update(flight, sortie.sky());
    }
    Laps second;
    test::must(readInto<Mission>(second, textOf<Mission>(first)));

    EXPECT_EQ(second.laps, 2);
    EXPECT_EQ(second.flownBy, flight.type);
    EXPECT_TRUE(second.update(flight, sortie.sky())) << "the third tick of the lap ends it";
    EXPECT_EQ(second.laps, 3);
}

class Waiting final : public CustomMission<AircraftMission> {
public:
    std::string_view name() const override { return "waiting"; }
    std::span<const Transition> table() const override { return rows; }

private:
    static constexpr std::array rows{Transition{StateKind::InBase, Outcome::Launch, StateKind::Patrolling}};
};

TEST(CustomMission, CannotBeSavedAndTheErrorNamesIt) {
    Sortie sortie = anInterceptor();
    Craft craft(sortie.flight(), std::make_unique<Waiting>(), {}, sortie.sky());
    EXPECT_THAT(test::errorOf(pack<OwnFields>(Saved(craft))), testing::HasSubstr("on the custom mission 'waiting'"));
}

TEST(OwnFields, OfATaskAreSavedAndHashedWithTheCampaign) {
    test::QuietGame game;
    const auto hashAfter = [&](bool downedOne) {
        campaign::Campaign campaign;
        test::must(unpack(test::must(pack(game->state().campaign)), game->staticData(), campaign));
        // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): no command starts a task
        auto& overmind = const_cast<Overmind&>(campaign.theatre().overmind);
        InvasionTask& task = overmind.start(*game.rules().tasks.find("air-superiority"), {berlin()}, Reason::Revenge);
        if (downedOne) {
            task.onAircraftDowned();
        }
        campaign::Campaign loaded;
        test::must(unpack(test::must(pack(campaign)), game->staticData(), loaded));
        EXPECT_EQ(hashOf(loaded), hashOf(campaign));
        return hashOf(loaded);
    };
    EXPECT_NE(hashAfter(true), hashAfter(false));
}

enum class Fruit : std::uint8_t { Apple, Pear };
constexpr auto namesOf(Fruit /*tag*/) {
    return names("apple", "pear");
}

enum class MoreFruit : std::uint8_t { Quince, Pear, Apple };
constexpr auto namesOf(MoreFruit /*tag*/) {
    return names("quince", "pear", "apple");
}

TEST(ValuesByName, SurviveAnEnumThatGrowsAndIsReordered) {
    PerEnum<Fruit, int> before{{3, 5}};
    PerEnum<MoreFruit, int> after;
    test::must(readInto(after, textOf(before)));
    EXPECT_THAT(after.values, testing::ElementsAre(0, 5, 3));
    EXPECT_THAT(test::errorOf(readInto(before, textOf(after))), testing::HasSubstr("it has 'quince' where"));
}

TEST(ValuesByName, TerrainIsReadByTheNamesInTheSave) {
    battle::Field field(test::shippedRules().battle.terrainTypes);
    field.reshape({4, 2}) = {rules::Ground::Sand, rules::Feature::Bush};
    std::string text = textOf(field);
    for (const auto& [now, then] : {std::pair{"4 sand", "4 snow"}, {"4 bush", "4 crop"}}) {
        text.replace(text.find(now), std::string_view(now).size(), then);
    }
    test::must(readInto(field, text));
    EXPECT_EQ((field[{4, 2}].ground), rules::Ground::Snow);
    EXPECT_EQ((field[{4, 2}].feature), rules::Feature::Crop);
}

} // namespace
} // namespace lw::save
