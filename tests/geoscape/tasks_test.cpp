#include "earth/sun.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/encounters.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::tasks {

using earth::Position;
using enum AlienEventKind;

/// Far from the base in Berlin.
Position outback() {
    return Position::at(-25, 135);
}

const Bloc& blocOver(StagedGlobe& globe, Position place) {
    return *std::ranges::find(globe.theatre().blocs.all(), globe.theatre().blocAt(place), &Bloc::rule);
}

bool anyLanded(StagedGlobe& globe) {
    return std::ranges::any_of(globe.ufos(), [](const Craft* ufo) { return ufo->isIn(StateKind::Landed); });
}

void destroy(StagedGlobe& globe, Craft& ufo) {
    ufo.receive(&ICraftEvents::onCraftDestroyed, globe.theatre().overmind);
    globe.geo().update(tickLength);
}

void buildOutpostAt(StagedGlobe& globe, Position place) {
    globe.start("build-outpost", place);
    ASSERT_TRUE(globe.runUntilTasksEnd());
    ASSERT_EQ(globe.theatre().overmind.assets().outposts.size(), 1U);
}

TEST(ResearchTask, SendsItsWavesDaysApartAndTeachesTheOvermind) {
    StagedGlobe globe;
    globe.start("research", outback());
    ASSERT_TRUE(globe.runUntilTasksEnd());
    const auto launches = globe.events(UfoLaunched);
    ASSERT_EQ(launches.size(), 2U);
    EXPECT_GT(launches[1].time - launches[0].time, 2 * oneDay);
    const Overmind& overmind = globe.theatre().overmind;
    EXPECT_EQ(overmind.assets().technology, 1);
    EXPECT_EQ(overmind.journal().tally().gain, globe.rules().tasks.find("research")->worth);
    EXPECT_GT(
        std::ranges::find(overmind.beliefs().footholds(), "oceania", [](const auto& each) { return each.bloc->id; })
            ->knowledge,
        0.9);
}

TEST(ResearchTask, BringsInBetterUfos) {
    StagedGlobe globe(R"(<task id="research" technology="28"/>)");
    for (int i = 0; i < 2; ++i) {
        globe.start("research", outback());
        ASSERT_TRUE(globe.runUntilTasksEnd());
    }
    EXPECT_EQ(globe.events(UfoLaunched).front().ufo->id, "scout");
    EXPECT_EQ(globe.events(UfoLaunched).back().ufo->id, "surveyor");
}

TEST(HarvestTask, PaysOnlyIfTheHarvestersGetAway) {
    const auto profit = [](bool shotDown) {
        StagedGlobe globe;
        const std::int64_t before = globe.theatre().overmind.assets().resources;
        globe.start("harvest", Position::at(41, -95));
        globe.runUntil([&] { return globe.ufos().size() == 2 && globe.ufos()[0]->isIn(StateKind::LeavingEarth); });
        while (shotDown && !globe.ufos().empty()) {
            destroy(globe, *globe.ufos()[0]);
        }
        globe.runUntilTasksEnd();
        return globe.theatre().overmind.assets().resources - before;
    };
    EXPECT_GT(profit(false), 0);
    EXPECT_LT(profit(true), 0);
}

TEST(AbductionTask, LandsAtNightAndSpreadsPanic) {
    for (const Position town : {outback(), Position::at(41, -95), Position::at(-15, -48)}) {
        StagedGlobe globe;
        globe.start("abduction", town);
        ASSERT_TRUE(globe.runUntil([&] { return anyLanded(globe); }));
        EXPECT_LT(earth::sunElevation(town, globe.geo().now()).value, 0);
        ASSERT_TRUE(globe.runUntilTasksEnd());
        EXPECT_GT(blocOver(globe, town).panic, 0);
    }
}

TEST(TerrorTask, IsNewsBeyondRadarAndCutsFunding) {
    StagedGlobe globe;
    const Money funding = fundingIn(readingOf(globe.theatre()));
    globe.start("terror", outback());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened));
    EXPECT_EQ(globe.theatre().sites.at(0).kind, rules::SiteKind::Terror);
    ASSERT_TRUE(globe.runUntilTasksEnd());
    EXPECT_LT(fundingIn(readingOf(globe.theatre())), funding);
}

TEST(InfiltrationTask, ArrivesTogetherFromAllSidesAndTakesTheBloc) {
    StagedGlobe globe;
    globe.start("infiltration", outback());
    ASSERT_TRUE(globe.runUntil([&] { return globe.ufos().size() == 4; }));
    EXPECT_GT(earth::distance(globe.ufos()[0]->flight().position, globe.ufos()[1]->flight().position).value, 100);
    ASSERT_TRUE(globe.runUntil([&] { return anyLanded(globe); }, oneDay, tickLength));
    globe.geo().update(3 * tickLength);
    EXPECT_EQ(std::ranges::count_if(globe.ufos(), [](const Craft* ufo) { return ufo->isIn(StateKind::Landed); }), 3);
    EXPECT_LT(earth::distance(globe.ufos()[3]->flight().position, globe.ufos()[0]->flight().position).value, 10);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BlocLeft));
    EXPECT_EQ(blocOver(globe, outback()).funding(globe.rules().council, 1), Money{});
}

TEST(InfiltrationTask, FailsIfOneShipIsStopped) {
    StagedGlobe globe;
    globe.start("infiltration", outback());
    ASSERT_TRUE(globe.runUntil([&] { return globe.ufos().size() == 4; }));
    destroy(globe, *globe.ufos()[1]);
    ASSERT_TRUE(globe.runUntilTasksEnd());
    EXPECT_FALSE(blocOver(globe, outback()).left);
}

TEST(InvasionTask, IsCalledOffAfterHeavyLossesByAnyOvermindButTheScripted) {
    for (const OvermindKind mind : allOf<OvermindKind>()) {
        StagedGlobe globe("", {}, mind);
        globe.start("harvest", Position::at(41, -95));
        ASSERT_TRUE(globe.runUntil([&] { return globe.ufos().size() == 2; }));
        destroy(globe, *globe.ufos()[0]);
        EXPECT_EQ(globe.ufos().at(0)->isIn(StateKind::Fleeing), mind != OvermindKind::Scripted);
        EXPECT_EQ(globe.events(TaskCalledOff).size(), mind != OvermindKind::Scripted ? 1U : 0U);
    }
}

TEST(Outpost, StaysHiddenEarnsAndWithersUnsupplied) {
    StagedGlobe globe;
    buildOutpostAt(globe, outback());
    const Assets& assets = globe.theatre().overmind.assets();
    const std::int64_t before = assets.resources;
    ASSERT_TRUE(globe.runUntil([&] { return assets.outposts.empty(); }, 60 * oneDay, oneDay));
    EXPECT_GT(assets.resources, before);
    EXPECT_EQ(globe.events(OutpostLost).at(0).reason, Reason::Starved);
    EXPECT_EQ(globe.count(NoticeKind::SiteOpened), 0);
}

TEST(Outpost, GrowsWhenSuppliedAndLaunchesNearbyWork) {
    StagedGlobe globe;
    buildOutpostAt(globe, outback());
    const Outpost& outpost = globe.theatre().overmind.assets().outposts[0];
    globe.start("supply-outpost", outback(), {.outpost = outpost.id});
    ASSERT_TRUE(globe.runUntilTasksEnd());
    EXPECT_EQ(outpost.level, 2);
    globe.start("abduction", Position::at(-34, 146));
    ASSERT_TRUE(globe.runUntil([&] { return !globe.ufos().empty(); }));
    EXPECT_EQ(globe.ufos()[0]->flight().position, outback());
}

TEST(Outpost, IsFoundByTrackingItsSupplyShipAndCanBeRaided) {
    StagedGlobe globe;
    buildOutpostAt(globe, outback());
    HumanBase& perth = globe.theatre().placeBase("Perth", Position::at(-31.9, 116));
    perth.facilities().add({{globe.rules().facilities.find("radar"), {2, 3}}});
    globe.home().handOver(globe.aircraft(3).id(), perth).flight().position = perth.position();
    const Assets& assets = globe.theatre().overmind.assets();
    globe.start("supply-outpost", outback(), {.outpost = assets.outposts[0].id});

    const auto& sites = globe.theatre().sites;
    const auto outpostSite = [&] { return std::ranges::find(sites, rules::SiteKind::Outpost, &Site::kind); };
    ASSERT_TRUE(globe.runUntil([&] { return outpostSite() != sites.end(); }));
    globe.aircraft(3).assign(MissionKind::Deploy, {.destination = outback(), .site = outpostSite()->id},
                             globe.theatre());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    settleEncounter(globe.theatre(), {.won = true});
    EXPECT_TRUE(assets.outposts.empty());
    EXPECT_EQ(globe.events(TaskCalledOff).at(0).reason, Reason::ObjectiveGone);
}

TEST(FeintTask, GoesUpShortlyBeforeTheWaveThatItCovers) {
    StagedGlobe globe;
    const InvasionTask& raid = globe.start("terror", outback());
    ASSERT_TRUE(globe.runUntil([&] { return raid.brief().finalWaveAt.has_value(); }));
    globe.start("feint", Position::at(-30, 150), {.covers = raid.id()});
    ASSERT_TRUE(globe.runUntilTasksEnd());
    const auto launches = globe.events(UfoLaunched);
    ASSERT_EQ(launches.size(), 3U);
    EXPECT_EQ(launches[1].ufo->id, "decoy");
    EXPECT_NEAR(inHours(launches[2].time - launches[1].time), 1, 0.1);
}

/// Gives the Overmind two bearings that cross at `place`, and starts a retaliation there.
void provokeFrom(StagedGlobe& globe, Position place) {
    for (const double course : {10.0, 100.0}) {
        const Position seen = earth::travel(place, Degrees{course}, Km{960});
        const Track track{seen, earth::bearing(seen, place) + Degrees{180}, Kmh{3000}};
        globe.theatre().overmind.observe({{{Side::Human, {99}}, track, track.after(5min)}});
        globe.theatre().overmind.observe({});
    }
    globe.start("retaliation", place);
}

TEST(RetaliationTask, LaunchesNoAttackUnlessAScoutFoundTheBase) {
    StagedGlobe blind(R"(<overmind spot-chance="0"/>)");
    provokeFrom(blind, berlin());
    StagedGlobe misled(R"(<overmind spot-chance="1"/>)");
    provokeFrom(misled, Position::at(25, 15));
    for (StagedGlobe* globe : {&blind, &misled}) {
        ASSERT_TRUE(globe->runUntilTasksEnd());
        EXPECT_EQ(globe->events(TaskCalledOff).at(0).reason, Reason::BaseNotFound);
        EXPECT_THAT(globe->events(UfoLaunched),
                    testing::AllOf(testing::SizeIs(4), testing::Each(testing::Field(
                                                           &AlienEvent::ufo, globe->rules().craft.find("scout")))));
    }
}

TEST(RetaliationTask, AttacksTheBaseThatAScoutFound) {
    for (const bool held : {true, false}) {
        StagedGlobe globe(R"(<overmind spot-chance="1"/>)");
        provokeFrom(globe, berlin());
        ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
        EXPECT_LT(globe.events(BaseFound).at(0).time, globe.events(UfoLaunched).back().time);
        const auto& beliefs = globe.theatre().overmind.journal().snapshots();
        const auto found = std::ranges::find(beliefs, globe.events(BaseFound)[0].time, &BeliefSnapshot::time);
        EXPECT_TRUE(found != beliefs.end() && found->base->place == berlin());
        EXPECT_EQ(squadOf(globe.theatre(), *globe.theatre().encounter).size(), 10U);
        settleEncounter(globe.theatre(), {.won = held});
        EXPECT_EQ(globe.theatre().standing, held ? Standing::Running : Standing::Lost);
        EXPECT_EQ(globe.events(UfoLost).size(), held ? 1U : 0U);
        EXPECT_EQ(globe.events(TaskSucceeded).size(), held ? 0U : 1U);
    }
}

TEST(StaleReferences, AnEmptyBaseFallsWithoutABattle) {
    StagedGlobe globe(R"(<overmind spot-chance="1"/>)");
    globe.theatre().placeBase("Alice", outback());
    provokeFrom(globe, outback());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BaseLost));
    EXPECT_EQ(globe.count(NoticeKind::BattleDue), 0);
    EXPECT_EQ(globe.theatre().standing, Standing::Running);
}

TEST(Blocs, EveryCountryBelongsToOne) {
    for (const earth::Country& country : test::shippedAtlas().countries()) {
        EXPECT_TRUE(test::shippedRules().geo.blocOf(country.code)) << country.code;
    }
}

} // namespace lw::geoscape::tasks
