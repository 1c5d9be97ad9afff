/// Operations: their stages, their prizes, and what the analysts make of them.
#include "geoscape/theatre/requests.hpp"
#include "support/geoscape/staged_operation.hpp"

namespace lw::geoscape::operations {

using namespace staged_operation;
using enum OperationOutcome;
using testing::ElementsAre;

std::vector<std::string> tasksStarted(StagedGlobe& globe) {
    std::vector<std::string> ids;
    std::ranges::transform(globe.events(AlienEventKind::TaskStarted), std::back_inserter(ids),
                           [](const AlienEvent& event) { return event.rule->id; });
    return ids;
}

const std::vector<Lead>& leadsOf(StagedGlobe& globe) {
    return globe.theatre().humans.analysts.leads();
}

const std::string unreported = R"(<analysts report-chance="0"/>)";
const std::string stillRing = R"(<plotting design-per-resource="0" technology-per-resource="0"/>)";

TEST(Operation, RunsItsStagesInTurnAndTakesItsPrize) {
    StagedGlobe globe(trialWith(R"(technology="7" design="9" panic="20")") + stillRing);
    begin(globe, "trial", lima());
    EXPECT_EQ(runToItsEnd(globe), Succeeded);
    EXPECT_THAT(tasksStarted(globe), ElementsAre("look", "land"));
    EXPECT_DOUBLE_EQ(globe.theatre().overmind.assets().design, 9);
    EXPECT_DOUBLE_EQ(globe.theatre().overmind.assets().technology,
                     7 + globe.rules().tasks.find("research")->technology);
    EXPECT_NEAR(blocAt(globe, lima()).panic, 20, 0.1);
    EXPECT_EQ(globe.count(NoticeKind::OperationSucceeded), 1);
}

TEST(Operation, IsReplannedWhenAStageFailsAndBrokenWhenAnotherDoes) {
    StagedGlobe globe(trialWith(R"(design="9")") + stillRing + R"(<warden id="auditor" setbacks="0"/>)");
    globe.theatre().overmind.changeDesign(50);
    begin(globe, "trial", lima());
    globe.runUntil([&] { return tasksStarted(globe).size() == 2; });
    destroyNextWave(globe);
    EXPECT_EQ(globe.events(AlienEventKind::OperationReplanned).size(), 1);
    EXPECT_THAT(tasksStarted(globe), ElementsAre("look", "land", "again"));
    destroyNextWave(globe);
    EXPECT_EQ(runToItsEnd(globe), Broken);
    EXPECT_DOUBLE_EQ(globe.theatre().overmind.assets().design, 50 - globe.rules().plotting.foilSetback);
}

TEST(Operation, TakesABlocOnlyIfItIsFrightenedEnough) {
    for (const double panic : {20.0, 60.0}) {
        StagedGlobe globe(trialWith(R"(takes-bloc-at="35")"));
        blocAt(globe, lima()).panic = panic;
        begin(globe, "trial", lima());
        EXPECT_EQ(runToItsEnd(globe), panic > 35 ? Succeeded : TooCalm);
        EXPECT_EQ(blocAt(globe, lima()).left, panic > 35);
    }
}

TEST(Operation, BlindsARadarOnlyIfItKnowsWhereTheBaseIs) {
    for (const bool near : {true, false}) {
        StagedGlobe globe(trialWith(R"(blinds-days="10")"));
        begin(globe, "trial", near ? leipzig() : lima());
        EXPECT_EQ(runToItsEnd(globe), near ? Succeeded : NothingThere);
        const auto seen = globe.count(NoticeKind::UfoDetected);
        globe.scoutAt(leipzig());
        globe.runUntilNotice(NoticeKind::UfoDetected, 6h);
        EXPECT_EQ(globe.count(NoticeKind::UfoDetected) > seen, !near);
    }
}

TEST(Operation, SeedsAPlagueThatRunsItsCourseUnlessThereIsAGuard) {
    for (const bool guarded : {false, true}) {
        StagedGlobe globe(trialWith(R"(plague-days="5" plague-panic="2")") + R"(<council panic-fade-per-day="0"/>)");
        if (guarded) {
            globe.theatre().humans.council.guardedUntil["trial"] = globe.theatre().now() + 30 * oneDay;
        }
        begin(globe, "trial", lima());
        EXPECT_EQ(runToItsEnd(globe), guarded ? Guarded : Succeeded);
        globe.runUntil([] { return false; }, 8 * oneDay, 1h);
        EXPECT_DOUBLE_EQ(blocAt(globe, lima()).panic, guarded ? 0 : 10);
    }
}

TEST(Operation, FreesCaptivesWhoThenGiveTheBaseAway) {
    StagedGlobe globe(trialWith(R"(frees-captives="true")"));
    begin(globe, "trial", lima());
    EXPECT_EQ(runToItsEnd(globe), NothingThere);
    globe.home().stores().add({globe.rules().items.find("ashen-captive"), 2});
    begin(globe, "trial", lima());
    EXPECT_EQ(runToItsEnd(globe), Succeeded);
    EXPECT_EQ(globe.home().stores().captives(), 0);
    EXPECT_EQ(globe.theatre().overmind.beliefs().foundBases().at(0).place, berlin());
}

TEST(Operation, ThatNeedsItsOutpostEndsWhenThatIsRaided) {
    StagedGlobe globe;
    begin(globe, "citadel", lima());
    Overmind& overmind = globe.theatre().overmind;
    ASSERT_TRUE(globe.runUntil([&] { return !overmind.assets().outposts.empty() && globe.ufos().empty(); }));
    globe.theatre().overmind.loseOutpost(overmind.assets().outposts.front().id, Reason::Raided);
    EXPECT_EQ(runToItsEnd(globe), NothingThere);
}

TEST(Operation, PaysForAnAssaultOutOfTheRingRatherThanLoseItsFind) {
    for (const double design : {0.0, 50.0}) {
        StagedGlobe globe(R"(<overmind spot-chance="1"/><plotting design-share="0" foil-setback="0"/>
            <difficulty id="veteran" alien-resources="100" alien-income="0" alien-growth="0"/><craft id="assault-ship" cost="1000"/>)");
        globe.theatre().overmind.changeDesign(design);
        const earth::Position base = globe.theatre().humans.bases.front().position();
        globe.theatre().overmind.observeBase(base);
        begin(globe, "housebreaking", base);
        globe.runUntil([&] { return globe.theatre().overmind.assets().design < design; }, 12 * oneDay, 1h);
        const auto launches = globe.events(AlienEventKind::UfoLaunched);
        EXPECT_EQ(std::ranges::count(launches, globe.rules().craft.find("assault-ship"), &AlienEvent::ufo),
                  design > 0 ? 1 : 0);
    }
}

TEST(Request, IsWithdrawnUnpaidWhenItNoLongerApplies) {
    StagedGlobe globe;
    const Ref<rules::BlocRule> member = globe.theatre().blocAt(lima());
    auto& waiting = globe.theatre().humans.council.requests;
    for (const char* id : {"terms-of-return", "early-harvest", "relief-mission"}) {
        waiting.push_back({globe.rules().requests.find(id), member, globe.theatre().now() + 5 * oneDay});
    }
    raiseRequests(globe.theatre());
    ASSERT_EQ(waiting.size(), 1);
    EXPECT_EQ(waiting.front().rule->id, "relief-mission");
}

TEST(Operation, EndsWithItsWarden) {
    StagedGlobe globe(trialWith(R"(design="9")"));
    begin(globe, "trial", lima());
    globe.theatre().overmind.loseWarden(*globe.rules().wardenOf(lima()));
    EXPECT_EQ(runToItsEnd(globe), Leaderless);
    begin(globe, "trial", lima());
    EXPECT_FALSE(globe.theatre().overmind.operations().all().at(0).warden);
}

TEST(Operation, IsHurriedByAHastyWarden) {
    const auto daysWith = [](const std::string& haste) {
        StagedGlobe globe(trialWith("") + "<warden id='auditor' haste='" + haste + "'/>");
        begin(globe, "trial", lima());
        runToItsEnd(globe);
        return inDays(globe.theatre().elapsed());
    };
    EXPECT_NEAR(daysWith("1") - daysWith("2"), 2.5, 0.4);
}

TEST(FinalDesign, IsTriedOnlyOnceTheRingIsWholeAndThenLosesTheCampaign) {
    StagedGlobe globe(trialWith(R"(wins="true")") + stillRing +
                      R"(<task id="research" at-once="1"/><task id="harvest" at-once="1" from-day="0"/>
        <task id="abduction" at-once="1" from-day="0"/><operation id="census" remove="true"/><operation id="tithe" remove="true"/>
        <council wavering="100"/>)");
    globe.theatre().overmind.changeDesign(99);
    globe.runUntil([] { return false; }, 3 * oneDay, 1h);
    EXPECT_THAT(globe.events(AlienEventKind::OperationBegun), testing::IsEmpty());
    globe.theatre().overmind.changeDesign(1);
    globe.runUntil([] { return false; }, 20 * oneDay, 1h);
    EXPECT_EQ(globe.theatre().defeat, Defeat::Design);
}

TEST(FinalDesign, IsSetBackWhenItIsFoiled) {
    StagedGlobe globe(trialWith(R"(wins="true")", R"(setbacks="0")") + stillRing);
    globe.theatre().overmind.changeDesign(100);
    begin(globe, "trial", lima());
    destroyNextWave(globe);
    EXPECT_EQ(runToItsEnd(globe), Broken);
    EXPECT_DOUBLE_EQ(globe.theatre().overmind.assets().design, 100 - globe.rules().plotting.finalSetback);
}

TEST(Analysts, LearnNothingOfAnOperationThatNobodyObserves) {
    StagedGlobe globe(trialWith(R"(technology="5" resources="50")") + unreported);
    begin(globe, "trial", lima());
    EXPECT_EQ(runToItsEnd(globe), Succeeded);
    const Analysts& analysts = globe.theatre().humans.analysts;
    EXPECT_TRUE(analysts.leads().empty() && analysts.wardens().empty() && analysts.transmissions().empty());
    EXPECT_EQ(dangerTo(globe.home(), globe.rules(), globe.theatre().now()), 0);
    EXPECT_EQ(globe.count(NoticeKind::LeadOpened) + globe.count(NoticeKind::OperationSucceeded), 0);
}

TEST(Analysts, FollowWhatTheRadarSeesAndAreToldAfterwardsWhatItWas) {
    StagedGlobe globe(trialWith(R"(technology="5")") + unreported);
    begin(globe, "trial", leipzig());
    runToItsEnd(globe);
    ASSERT_EQ(leadsOf(globe).size(), 1);
    const Lead& lead = leadsOf(globe).front();
    EXPECT_THAT(lead.clues, testing::Each(testing::Field(&Clue::source, ClueSource::Sighting)));
    EXPECT_LT(earth::distance(assess(lead, commonKnowledgeIn(globe.theatre())).place, leipzig()), Km{500});
    EXPECT_EQ(lead.hindsight.value().operation->id, "trial");
    EXPECT_EQ(globe.theatre().humans.analysts.foreseen(), 1);
    EXPECT_EQ(globe.count(NoticeKind::WardenSpoke), 1);
}

TEST(Analysts, HearOfAFarOperationFromWitnessesOrFromItsSignals) {
    for (const auto& [mod, source] :
         {std::pair(std::string(R"(<analysts report-chance="1"/>)"), ClueSource::Report),
          std::pair(unreported + R"(<campaign decryption="tasks"/>)", ClueSource::Signal)}) {
        StagedGlobe globe(trialWith("") + mod);
        begin(globe, "trial", lima());
        ASSERT_TRUE(globe.runUntilNotice(NoticeKind::LeadOpened));
        const Clue& clue = leadsOf(globe).at(0).clues.at(0);
        EXPECT_EQ(clue.source, source);
        EXPECT_FALSE(clue.named);
        EXPECT_TRUE(earth::isWithin(clue.place, lima(), clue.error));
    }
}

TEST(Analysts, GrowSurerWithEachClueAndCanBeWrong) {
    StagedGlobe globe;
    const CommonKnowledge known{globe.rules(), globe.theatre().humans.bases, 200 * oneDay};
    const auto sighting = [&](std::string_view craft) {
        return Clue{.place = lima(), .error = {450}, .ufo = globe.rules().craft.find(craft)};
    };
    Lead lead{.clues = {sighting("scout")}};
    EXPECT_LT(assess(lead, known).confidence, 0.4);

    Lead tithe = lead;
    tithe.clues.push_back(sighting("harvester"));
    EXPECT_EQ(assess(tithe, known).likeliest->id, "tithe");
    EXPECT_GT(assess(tithe, known).confidence, 0.7);

    // This is all that a lure shows, since its beacon poses as an abductor.
    lead.clues.push_back(sighting("abductor"));
    EXPECT_LT(assess(lead, known).confidence, 0.5);
    lead.clues.push_back({.source = ClueSource::Captive,
                          .place = lima(),
                          .error = {450},
                          .named = globe.rules().operations.find("lure")});
    EXPECT_EQ(assess(lead, known).likeliest->id, "lure");
    EXPECT_GT(assess(lead, known).confidence, 0.9);
}

TEST(Analysts, TakeAFeintForAnOperationUntilItHasDrawnAnAircraftOff) {
    StagedGlobe globe(trialWith("") + unreported);
    begin(globe, "trial", lima());
    globe.runUntil([&] { return tasksStarted(globe).size() == 2; });
    globe.start("feint", leipzig(), {.covers = globe.theatre().overmind.tasks().front()->id()});
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::LeadOpened));
    const Contact contact = globe.theatre().humans.contacts.all().at(0);
    EXPECT_EQ(contact.type->id, "abductor");
    globe.intercept(1, contact.ufo);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::OperationFoiled, oneDay));
    EXPECT_EQ(leadsOf(globe).at(0).hindsight.value().outcome, Feint);
    EXPECT_EQ(globe.theatre().overmind.journal().tally().tasksSucceeded[rules::TaskKind::Feint], 1);
    EXPECT_EQ(globe.count(NoticeKind::DogfightStarted), 0);
}

} // namespace lw::geoscape::operations
