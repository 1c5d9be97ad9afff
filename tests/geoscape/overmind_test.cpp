#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::planning {

using earth::Position;

/// Gives the Overmind back its own choice of the tasks that do not go looking for a fight, and a budget.
constexpr auto atWork =
    R"(<difficulty id="veteran" alien-resources="100" alien-income="12"/><task id="research" at-once="12"/>
                           <task id="harvest" at-once="12" from-day="0"/><task id="abduction" at-once="12" from-day="0"/>)";
constexpr auto harmless =
    R"(<air-weapon id="spark" damage="0"/><craft id="scout" hull="60" nerve="1" evasion="0" cruise-kmh="300"/>)";

/// Shoots down a scout this far from Berlin on each of the bearings, and gives where the Overmind then puts the base.
BaseEstimate afterInterceptions(std::initializer_list<double> bearings, std::optional<Position> via = {}) {
    // Both kinds hold the same beliefs, and the scripted one sends no escorts to spoil the staging.
    StagedGlobe globe(harmless, {}, OvermindKind::Scripted);
    for (const double bearing : bearings) {
        const CraftId ufo = globe.scoutAt(earth::travel(berlin(), Degrees{bearing}, Km{1700}));
        globe.intercept(1, ufo, via ? std::vector{*via} : std::vector<Position>());
        EXPECT_TRUE(globe.runUntilNotice(NoticeKind::AircraftReady, 2 * oneDay));
    }
    return globe.theatre().overmind.beliefs().likeliestBase(globe.theatre().overmind).value();
}

TEST(Overmind, KnowsNothingOfABaseThatHasLaunchedNothing) {
    StagedGlobe globe(atWork);
    globe.runUntil([] { return false; }, 20 * oneDay, oneDay);
    ASSERT_GT(globe.count(NoticeKind::UfoDetected), 0);
    EXPECT_FALSE(globe.theatre().overmind.beliefs().likeliestBase(globe.theatre().overmind).has_value());
}

TEST(Overmind, NarrowsItsEstimateWithEachInterception) {
    const BaseEstimate one = afterInterceptions({90});
    const BaseEstimate two = afterInterceptions({90, 130});
    const BaseEstimate four = afterInterceptions({90, 130, 230, 30});
    EXPECT_LT(two.spread, one.spread);
    EXPECT_LT(four.spread, two.spread);
    EXPECT_LT(earth::distance(four.place, berlin()).value, 250);
}

TEST(Overmind, IsMisledByDogLegs) {
    const Position belgrade = Position::at(44.8, 20.5);
    const BaseEstimate misled = afterInterceptions({90, 60, 230, 30}, belgrade);
    EXPECT_GT(earth::distance(misled.place, berlin()).value, 700);
    EXPECT_LT(earth::distance(misled.place, belgrade).value, 300);
}

struct Flights {
    int unescortedNear = 0;
    int elsewhere = 0;
};

/// Sixty days' flights over several seeds, if every UFO that comes near Berlin in them is lost, or if none is.
Flights flightsWhen(bool deadly, OvermindKind mind) {
    constexpr Km region{2000};
    Flights flights;
    for (const std::uint64_t seed : {1U, 2U}) {
        StagedGlobe globe(atWork, {seed}, mind);
        const auto defend = [&] {
            for (Craft* ufo : globe.ufos()) {
                if (deadly && earth::distance(ufo->flight().position, berlin()) < region) {
                    ufo->receive(&ICraftEvents::onCraftDestroyed, globe.theatre().overmind);
                }
            }
            return false;
        };
        globe.runUntil(defend, 60 * oneDay, 1h);
        for (const AlienEvent& launch : globe.events(AlienEventKind::UfoLaunched)) {
            const bool near = earth::distance(launch.place, berlin()) < region;
            const bool afterTheLesson = launch.time > globe.rules().campaign.start + 20 * oneDay;
            flights.unescortedNear += afterTheLesson && near && !launch.escorted ? 1 : 0;
            flights.elsewhere += afterTheLesson && !near ? 1 : 0;
        }
    }
    return flights;
}

TEST(Overmind, HalvesItsUnescortedFlightsWhereItLosesThemAndWorksOnElsewhere) {
    const Flights unopposed = flightsWhen(false, OvermindKind::Adaptive);
    const Flights opposed = flightsWhen(true, OvermindKind::Adaptive);
    ASSERT_GT(unopposed.unescortedNear, 20);
    EXPECT_LE(opposed.unescortedNear * 2, unopposed.unescortedNear);
    EXPECT_GT(opposed.elsewhere, unopposed.elsewhere * 0.9);
    // Losses also cost money, so the baseline shows that the fall comes from choice and not from poverty.
    EXPECT_LE(opposed.unescortedNear * 2, flightsWhen(true, OvermindKind::Scripted).unescortedNear);
}

TEST(Overmind, NeverSpendsMoreThanItHasAndGivesAReasonForEachTask) {
    StagedGlobe globe(atWork);
    EXPECT_FALSE(globe.runUntil([&] { return globe.theatre().overmind.assets().resources < 0; }, 20 * oneDay));
    EXPECT_THAT(globe.events(AlienEventKind::TaskStarted),
                testing::AllOf(testing::Not(testing::IsEmpty()),
                               testing::Each(testing::Field(&AlienEvent::reason, testing::Ne(Reason::None)))));
}

TEST(Temperament, OfAModSetsHowOftenTheOvermindPlans) {
    const auto tasksInTwoDays = [](const std::string& temperament) {
        StagedGlobe globe(temperament + R"(<task id="research" at-once="100"/>)");
        globe.runUntil([] { return false; }, 2 * oneDay);
        return globe.events(AlienEventKind::TaskStarted).size();
    };
    EXPECT_EQ(tasksInTwoDays(""), 24U);
    EXPECT_EQ(tasksInTwoDays(R"(<temperament planning-hours="24"/>)"), 2U);
}

TEST(Temperament, OfAModSetsHowMuchOneLossFrightens) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(<temperament benefit-of-doubt="3"/>)"));
    Beliefs beliefs;
    beliefs.useRules(modded->geo);
    beliefs.noteLoss(berlin());
    EXPECT_EQ(beliefs.risk(berlin()), 0.25);
}

TEST(Temperament, IsHeldToItsRanges) {
    EXPECT_THAT(test::problemsOf(test::loadWithMod(R"(<temperament whim="2"/>)")),
                testing::HasSubstr("must be from 0 to 1"));
}

TEST(Beliefs, FadeUntilTheyAreForgotten) {
    Beliefs beliefs;
    beliefs.useRules(test::shippedRules().geo);
    beliefs.noteLoss(berlin());
    beliefs.noteBase(berlin());
    const double fresh = beliefs.risk(berlin());
    EXPECT_GT(fresh, 10 * beliefs.risk(Position::at(0, 100)));
    beliefs.fade(0.5);
    EXPECT_LT(beliefs.risk(berlin()), fresh);
    beliefs.fade(0.1);
    EXPECT_EQ(beliefs.risk(berlin()), 0);
    EXPECT_TRUE(beliefs.foundBases().empty());
}

} // namespace lw::geoscape::planning
