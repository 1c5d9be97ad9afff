#include "battle/replay.hpp"
#include "support/battle/trials.hpp"

#include <gmock/gmock.h>

#include <any>
#include <deque>

namespace lw::battle {
namespace {

/// An archive in memory. What a class leaves out of its `serialize` does not survive it.
template <bool Loading>
struct Tape {
    using is_loading = std::bool_constant<Loading>; // NOLINT(readability-identifier-naming): an archive's own name

    template <class T>
    Tape& operator&(T& field) {
        if constexpr (requires { field.serialize(*this, 0U); }) {
            field.serialize(*this, std::numeric_limits<unsigned>::max()); // As the newest format does.
        } else if constexpr (requires { field.has_value(); }) {
            bool held = field.has_value();
            *this& held;
            if (held) {
                *this&(Loading ? field.emplace() : *field);
            }
        } else if constexpr (std::ranges::range<T> && !std::is_same_v<T, std::string>) {
            if constexpr (requires { field.resize(0); }) {
                std::size_t size = field.size();
                *this& size;
                field.resize(size);
            }
            for (auto& item : field) {
                *this& item;
            }
        } else if constexpr (Loading) {
            field = std::any_cast<T>(values->front());
            values->pop_front();
        } else {
            values->emplace_back(field);
        }
        return *this;
    }

    std::deque<std::any>* values;
};

Battle savedAndLoaded(Battle& battle) {
    std::deque<std::any> values;
    Tape<false>{&values} & battle;
    Battle loaded;
    Tape<true>{&values} & loaded;
    return loaded;
}

/// Every value of every event, so that two traces are equal only if their battles went the same way.
std::vector<decltype(TraceField::value)> valuesOf(const test::BattleLog& trace) {
    std::vector<decltype(TraceField::value)> values;
    for (const Event& event : trace) {
        std::ranges::transform(traceFields(event), std::back_inserter(values), &TraceField::value);
    }
    return values;
}

/// Possible or not.
Order randomOrder(const BattleView& view, Random& random) {
    const AgentId who{static_cast<std::uint32_t>(random.wholeBetween(0, 10))};
    const AgentId whom =
        view.others.empty() ? AgentId{static_cast<std::uint32_t>(random.index(30))} : random.pick(view.others).id;
    const Spot near = random.pick(view.soldiers).figure.position;
    const Spot at = near + Spot{random.between(-30, 30), random.between(-30, 30)};
    const bool yes = random.chance(0.5);
    const std::array<Order, 15> orders{
        order::ChooseManoeuvre{static_cast<Manoeuvre>(random.index(countOf<Manoeuvre> - 1))},
        order::SetBreachPoint{at},
        order::SetCoverLine{at},
        order::SayGo{},
        order::HoldGo{yes},
        order::ReturnToLeader{},
        order::TakeOver{{who}},
        order::HandBack{{who, whom}},
        order::Move{{who}, at},
        order::SetPosture{{who}, yes ? BodyPosture::Prone : BodyPosture::Stand},
        order::FireAt{{who}, whom},
        order::HoldFire{{who}, yes},
        order::Throw{who, static_cast<Ordnance>(random.index(countOf<Ordnance>)), at},
        order::Stun{who, whom},
        order::GiveAid{who, yes ? who : whom}};
    return random.pick(orders);
}

/// One of those that need an engagement, steps or a vehicle.
Order randomPlanOrStep(const BattleView& view, Random& random) {
    const order::Team who{random.pick(view.soldiers).figure.id, random.pick(view.soldiers).figure.id};
    const auto code = static_cast<GoCode>(random.index(countOf<GoCode>));
    const auto step = [&] {
        const Spot at =
            random.pick(view.soldiers).figure.position + Spot{random.between(-15, 15), random.between(-15, 15)};
        return OrderStep{.kind = static_cast<StepKind>(random.index(countOf<StepKind>)),
                         .at = at,
                         .facing = random.chance(0.3) ? std::optional(at + Spot{3, 3}) : std::nullopt,
                         .after = random.chance(0.3) ? std::optional(code) : std::nullopt,
                         .vehicle = view.soldiers.back().figure.id};
    };
    const std::array<Order, 6> orders{order::FollowSteps{who, {step(), step()}, random.chance(0.5)},
                                      order::FollowSteps{who, {step()}},
                                      order::GiveCode{code},
                                      order::FormTeam{who, random.wholeBetween(0, 3)},
                                      order::GoFor{random.pick(view.engagement->objectives).rule->id},
                                      order::SetTempo{static_cast<Tempo>(random.index(countOf<Tempo>))}};
    return random.pick(orders);
}
TEST(Replays, TheSameSeedGivesTheSameBattleAndAnotherSeedAnother) {
    const auto battleOf = [](std::uint64_t seed) { return valuesOf(test::traceOf(test::scenarioSetup("cove", seed))); };
    EXPECT_TRUE(battleOf(1) == battleOf(1));
    EXPECT_FALSE(battleOf(1) == battleOf(2));
}

class AtEverySite : public testing::TestWithParam<rules::SiteKind> {};

TEST_P(AtEverySite, ABattleThatIsSavedAndLoadedAgainAndAgainGoesOnIdentically) {
    Battle straight(test::battleRules(), setupFor(test::battleRules(), GetParam(), {5}));
    straight.takeAllEvents();
    Battle interrupted = straight;
    while (!straight.finished()) {
        interrupted = savedAndLoaded(interrupted);
        test::runFor(straight, 13'300ms);
        test::runFor(interrupted, 13'300ms);
        ASSERT_TRUE(valuesOf(straight.takeAllEvents()) == valuesOf(interrupted.takeAllEvents()))
            << inSeconds(straight.elapsed());
    }
    EXPECT_EQ(savedAndLoaded(interrupted).result().hits, straight.result().hits);
}

TEST_P(AtEverySite, RandomOrdersSurviveASaveAndTheRefusedOnesChangeNothing) {
    Random random({static_cast<std::uint64_t>(GetParam())}, "orders");
    Battle pestered(test::battleRules(), setupFor(test::battleRules(), GetParam(), {6}));
    Battle spared = pestered;
    int accepted = 0;
    for (int round = 1; round <= 200 && !pestered.finished(); ++round) {
        const Order order = randomOrder(pestered.view(), random);
        if (pestered.apply(order)) {
            ++accepted;
            ASSERT_TRUE(spared.apply(order));
        }
        test::runFor(pestered, 700ms);
        test::runFor(spared, 700ms);
        ASSERT_TRUE(valuesOf(pestered.takeAllEvents()) == valuesOf(spared.takeAllEvents())) << round;
        if (round % 25 == 0) {
            spared = savedAndLoaded(spared);
        }
    }
    EXPECT_GT(accepted, 10);
}

INSTANTIATE_TEST_SUITE_P(Replays, AtEverySite, testing::ValuesIn(allOf<rules::SiteKind>()),
                         [](const auto& given) { return std::string(nameOf(given.param)); });

class InEveryEngagement : public testing::TestWithParam<std::string> {};

TEST_P(InEveryEngagement, OrdersObjectivesAndVehiclesSurviveSavesAndAreReplayed) {
    const rules::BattleRules& rules = test::battleRules();
    BattleSetup setup = setupFor(rules, *rules.engagements.find(GetParam()), {4});
    setup.vehicles = {rules.units.find("drone"), rules.units.find("armoured-car")};
    Battle straight(rules, setup);
    straight.takeAllEvents();
    Battle interrupted = straight;
    Random random({GetParam().size()}, "orders");
    for (int round = 1; !straight.finished(); ++round) {
        const Order drawn = (random.chance(0.7) ? randomPlanOrStep : randomOrder)(straight.view(), random);
        const Order order = round < 60 ? drawn : order::ReturnToLeader{};
        ASSERT_EQ(test::problemOf(straight.apply(order)), test::problemOf(interrupted.apply(order)));
        test::runFor(straight, 1100ms);
        test::runFor(interrupted, 1100ms);
        ASSERT_TRUE(valuesOf(straight.takeAllEvents()) == valuesOf(interrupted.takeAllEvents())) << round;
        if (round % 17 == 0) {
            interrupted = savedAndLoaded(interrupted);
        }
    }
    EXPECT_GT(straight.orders().size(), 5);

    std::optional<BattleReplay> replay = BattleReplay::of(savedAndLoaded(interrupted));
    replay->seek(replay->length() / 2);
    replay->seek(replay->length() / 4);
    replay->seek(replay->length());
    ASSERT_TRUE(replay->battle().finished());
    const auto figuresOf = [](const BattleResult& result) {
        return std::tuple(result.duration, result.hits, result.aliensDead, result.score());
    };
    EXPECT_EQ(figuresOf(replay->battle().result()), figuresOf(straight.result()));
}

INSTANTIATE_TEST_SUITE_P(Replays, InEveryEngagement, testing::ValuesIn(test::engagementIds()), test::testNameOf);

TEST(Replays, ShowEachSideOnlyWhatItKnew) {
    Battle battle = test::anEngagement("seize-core");
    battle.tick();
    const auto shown = [&](Faction viewer, Faction side) {
        return std::ranges::count(battle.view(viewer).others, side, &AgentView::side);
    };
    EXPECT_EQ(shown(Faction::Squad, Faction::Aliens), 0);
    EXPECT_GT(shown(Faction::Aliens, Faction::Aliens), 4);
    EXPECT_EQ(shown(Faction::Aliens, Faction::Squad), 0);
    EXPECT_THAT(battle.view(Faction::Aliens).soldiers, testing::IsEmpty());
}

} // namespace
} // namespace lw::battle
