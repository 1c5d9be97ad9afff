/// What the Overmind learns and from whom, its Wardens in person, and the ruses that mislead it.
#include "geoscape/theatre/countermeasures.hpp"
#include "geoscape/theatre/deception.hpp"
#include "geoscape/theatre/wardens.hpp"
#include "support/geoscape/staged_battle.hpp"
#include "support/geoscape/staged_operation.hpp"

namespace lw::geoscape::learning {

using namespace staged_operation;
using rules::Habit;

const rules::Habits& habitsOf(StagedGlobe& globe) {
    return globe.theatre().overmind.beliefs().habits();
}

bool hasLearntAnything(StagedGlobe& globe) {
    return std::ranges::any_of(habitsOf(globe).values, [](double weight) { return weight > 0; });
}

void winBy(StagedGlobe& globe, Habit habit, bool witnesses) {
    Aftermath aftermath = staged_battle::arriveAt(globe);
    aftermath.habits[habit] = 1;
    aftermath.witnesses = witnesses;
    settleEncounter(globe.theatre(), aftermath);
    staged_battle::flyHome(globe);
}

void waitDays(StagedGlobe& globe, int days) {
    globe.runUntil([] { return false; }, days * oneDay, 1h);
}

const std::string quickToLearn = R"(<countermeasure id="lamps" evidence="0.9" cost="40"/><requests most-at-once="0"/>)";

TEST(Learning, ABattleWithNoWitnessTeachesItNothing) {
    StagedGlobe globe(quickToLearn);
    winBy(globe, Habit::NightRaids, false);
    waitDays(globe, 2);
    EXPECT_FALSE(hasLearntAnything(globe));
    EXPECT_THAT(countermeasuresInForce(globe.theatre()), testing::IsEmpty());
}

TEST(Learning, ASurvivorBringsACountermeasureThatIsPaidForAnnouncedAndLapsesWhenWaysChange) {
    StagedGlobe globe(quickToLearn + R"(<difficulty id="veteran" alien-growth="0"/><learning kept="0.5"/>)");
    const std::int64_t before = globe.theatre().overmind.assets().resources;
    winBy(globe, Habit::NightRaids, true);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::CountermeasureSeen, 2 * oneDay));
    EXPECT_EQ(countermeasuresInForce(globe.theatre()).at(0)->id, "lamps");
    EXPECT_EQ(globe.theatre().overmind.assets().resources, before - 40);

    winBy(globe, Habit::Vehicles, true);
    winBy(globe, Habit::Sniping, true);
    waitDays(globe, 1);
    EXPECT_EQ(globe.count(NoticeKind::CountermeasureLapsed), 1);
    EXPECT_THAT(countermeasuresInForce(globe.theatre()), testing::IsEmpty());
}

TEST(Learning, AForgetfulOvermindAdoptsNothing) {
    StagedGlobe globe(quickToLearn, {}, OvermindKind::Forgetful);
    winBy(globe, Habit::NightRaids, true);
    waitDays(globe, 2);
    EXPECT_THAT(countermeasuresInForce(globe.theatre()), testing::IsEmpty());
}

TEST(Learning, AnOutpostThatIsNearHearsABattleWithNoSurvivor) {
    for (const bool near : {true, false}) {
        StagedGlobe globe;
        globe.start("build-outpost", near ? earth::Position::at(48, 20) : lima());
        globe.runUntilTasksEnd();
        ASSERT_EQ(globe.theatre().overmind.assets().outposts.size(), 1);
        winBy(globe, Habit::Explosives, false);
        EXPECT_EQ(habitsOf(globe)[Habit::Explosives] > 0, near);
    }
}

TEST(Learning, OnlyAUfoThatGetsHomeTellsOfOurMissiles) {
    for (const bool escapes : {true, false}) {
        StagedGlobe globe(std::string("<air-weapon id='spark' damage='1'/><craft id='scout' nerve='1' hull='") +
                          (escapes ? "5000" : "5") + "'/>");
        const CraftId scout = globe.scoutAt(leipzig());
        globe.intercept(1, scout);
        globe.runUntilNotice(NoticeKind::DogfightStarted);
        globe.runUntil([&] { return globe.theatre().dogfights.all().empty(); });
        EXPECT_FALSE(hasLearntAnything(globe));
        globe.runUntil([&] { return globe.theatre().find(scout) == nullptr; });
        EXPECT_EQ(habitsOf(globe)[Habit::Missiles] > 0, escapes);
        EXPECT_EQ(habitsOf(globe)[Habit::Wings], 0);
    }
}

TEST(Learning, ACountermeasureChangesEveryUfoUntilResearchOvercomesIt) {
    StagedGlobe globe;
    rules::Habits shown;
    shown[Habit::Missiles] = 50;
    globe.theatre().overmind.beliefsToMislead().learn(rules::Front::Air, shown, globe.rules().learning);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::CountermeasureSeen, 2 * oneDay));
    const CraftId scout = globe.scoutAt(lima());
    EXPECT_LT(globe.theatre().find(scout)->flight().handling.hitByGuided, 1);
    globe.theatre().humans.research.learn({globe.rules().topics.find("home-on-jam")});
    globe.geo().update(sweepPeriod);
    EXPECT_EQ(globe.theatre().find(scout)->flight().handling.hitByGuided, 1);
}

void meetWarden(StagedGlobe& globe, Ref<rules::WardenRule> warden, bool falls) {
    Aftermath aftermath = staged_battle::arriveAt(globe);
    globe.theatre().sites.find(globe.theatre().encounter->site)->warden = warden;
    aftermath.wardenFell = falls;
    settleEncounter(globe.theatre(), aftermath);
    staged_battle::flyHome(globe);
}

TEST(Wardens, ComeWithTheLastStage) {
    StagedGlobe globe(trialWith(""));
    begin(globe, "trial", leipzig());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened));
    EXPECT_EQ(wardenPresentAt(globe.theatre(), globe.theatre().sites.back())->id, "drover");
}

TEST(Wardens, SpeakOfTheirFlightAndAreTrackedToTheirLairs) {
    StagedGlobe globe(R"(<plotting trail-of-flight="0.5" warden-away-days="0"/>)");
    const auto drover = globe.rules().wardens.find("drover");
    meetWarden(globe, drover, false);
    const Transmission said = globe.theatre().humans.analysts.transmissions().at(0);
    EXPECT_EQ(std::ranges::find(drover->lines, said.line, &rules::WardenLine::id)->cue, rules::WardenCue::Fled);
    EXPECT_EQ(said.city, globe.theatre().setting.cityNear(earth::Position::at(52, 12)));
    EXPECT_TRUE(globe.theatre().sites.empty());

    meetWarden(globe, drover, false);
    EXPECT_NE(globe.theatre().humans.analysts.transmissions().at(1).line, said.line);
    ASSERT_EQ(globe.theatre().sites.size(), 1);
    EXPECT_TRUE(globe.theatre().sites.back().lair);
    EXPECT_EQ(globe.theatre().sites.back().engagement->id, "drover-cornered");

    globe.theatre().overmind.changeDesign(50);
    meetWarden(globe, drover, true);
    EXPECT_TRUE(globe.theatre().sites.empty());
    EXPECT_TRUE(globe.theatre().overmind.assets().hasFallen(drover));
    EXPECT_NEAR(globe.theatre().overmind.assets().design, 50 - globe.rules().plotting.wardenSetback, 0.1);
}

void play(StagedGlobe& globe, std::string_view ruse, earth::Position place) {
    Theatre& theatre = globe.theatre();
    beginRuse(*globe.rules().ruses.find(ruse), place, theatre.humans, theatre.overmind.beliefsToMislead(),
              theatre.context());
}

std::optional<BaseEstimate> estimateOf(StagedGlobe& globe) {
    return globe.theatre().overmind.beliefs().likeliestBase(globe.theatre().overmind);
}

TEST(Ruses, ADecoyTransmitterDrawsTheSearchAndTheAssaultToItself) {
    StagedGlobe globe(R"(<overmind spot-chance="1"/><council wavering="100"/>)");
    const earth::Position decoy = earth::Position::at(48, 66);
    play(globe, "decoy-transmitter", decoy);
    waitDays(globe, 8);
    EXPECT_LT(earth::distance(estimateOf(globe).value().place, decoy), Km{400});
    begin(globe, "housebreaking", estimateOf(globe)->place);
    EXPECT_EQ(runToItsEnd(globe), OperationOutcome::Broken);
    EXPECT_EQ(globe.events(AlienEventKind::BaseFound).at(0).place, decoy);
    EXPECT_EQ(globe.count(NoticeKind::BaseSpotted) + globe.count(NoticeKind::BattleDue), 0);
}

TEST(Ruses, ASilentBaseSeesNothingAndIsMissedAndThenDoubted) {
    StagedGlobe globe(R"(<overmind spot-chance="1"/><ruse id="silent-base" exposure="0" lasts-days="60"/>)");
    globe.theatre().overmind.observeBase(berlin());
    play(globe, "silent-base", berlin());
    waitDays(globe, 15);
    globe.start("retaliation", berlin());
    globe.runUntilTasksEnd();
    EXPECT_THAT(globe.theatre().overmind.beliefs().foundBases(), testing::IsEmpty());
    EXPECT_EQ(globe.count(NoticeKind::UfoDetected) + globe.count(NoticeKind::BaseSpotted), 0);
}

TEST(Ruses, AFalseConvoyAndALieChangeItsBeliefsAndNothingElse) {
    StagedGlobe globe;
    winBy(globe, Habit::NightRaids, true);
    globe.home().stores().add({globe.rules().items.find("ashen-captive")});
    const Overmind& overmind = globe.theatre().overmind;
    const Assets before = overmind.assets();
    const double learnt = habitsOf(globe)[Habit::NightRaids];

    play(globe, "false-convoy", lima());
    EXPECT_GT(overmind.beliefs().risk(lima()), globe.rules().temperament.callOffRisk);
    play(globe, "released-captive", lima());
    EXPECT_EQ(estimateOf(globe).value().place, lima());
    EXPECT_LT(habitsOf(globe)[Habit::NightRaids], learnt / 2);
    EXPECT_EQ(globe.home().stores().captives(), 0);
    EXPECT_EQ(std::tie(overmind.assets().resources, overmind.assets().design, overmind.assets().technology),
              std::tie(before.resources, before.design, before.technology));
    EXPECT_EQ(overmind.journal().tally().ufosLost, 0);
}

} // namespace lw::geoscape::learning
