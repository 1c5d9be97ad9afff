/// Which engagement a site has, and what its objectives pay.
#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/engagements.hpp"
#include "rules/battle/engagement_rules.hpp"
#include "support/geoscape/staged_globe.hpp"

#include <set>

namespace lw::geoscape::stakes {

using rules::SiteKind;
using rules::TaskKind;

constexpr std::uint32_t transport = 3;

Site siteFor(StagedGlobe& globe, SiteKind kind, std::string_view engagement = "") {
    const auto terms = globe.rules().engagements.find(engagement);
    return {.kind = kind,
            .position = earth::Position::at(52, 12),
            .ufoType = globe.rules().craft.find("harvester"),
            .crew = 6,
            .engagement = terms ? terms->rule : Ref<rules::EngagementRule>()};
}

void sendSquad(StagedGlobe& globe, const Site& site, const Vehicles& vehicles = {}) {
    Theatre& theatre = globe.theatre();
    theatre.sites.open(site, theatre.context());
    globe.home().board(globe.aircraft(transport), theatre.now(), theatre.humans.armoury, vehicles);
    globe.aircraft(transport).assign(MissionKind::Deploy,
                                     {.destination = site.position, .site = theatre.sites.back().id}, theatre);
}

Aftermath endingWith(StagedGlobe& globe, bool won, std::vector<std::string> met) {
    Aftermath aftermath{.won = won, .objectivesMet = std::move(met)};
    for (const Soldier* soldier : squadOf(globe.theatre(), globe.theatre().encounter.value())) {
        aftermath.squad.push_back({soldier->id});
    }
    return aftermath;
}

double panicAt(StagedGlobe& globe, earth::Position place) {
    return std::ranges::find(globe.theatre().blocs.all(), globe.theatre().blocAt(place), &Bloc::rule)->panic;
}

TEST(Stakes, ArePaidExactlyAsBriefedWhicheverObjectivesAreMet) {
    for (const std::vector<std::string>& met :
         {std::vector<std::string>{}, {"hospital"}, {"power"}, {"hospital", "power"}}) {
        StagedGlobe globe;
        Theatre& theatre = globe.theatre();
        sendSquad(globe, siteFor(globe, SiteKind::Crash, "hospital-or-power"));
        ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
        const Site site = theatre.sites.back();
        theatre.blocs.changeAll(40);
        Money funds = theatre.humans.ledger.funds();
        double panic = panicAt(globe, site.position);
        Stores stores = globe.home().stores();
        for (const Stake& stake : stakesOf(theatre, site)) {
            const bool paid = std::ranges::count(met, stake.objectiveId) > 0;
            funds = funds + (paid ? stake.funds : Money{});
            panic += paid ? -stake.calm : stake.panic;
            stores.add(stake.salvage, paid ? 1 : 0);
        }
        settleEncounter(theatre, endingWith(globe, std::ranges::count(met, "hospital") > 0, met));
        EXPECT_EQ(theatre.humans.ledger.funds(), funds);
        EXPECT_DOUBLE_EQ(panicAt(globe, site.position), panic);
        for (const auto& [item, count] : site.ufoType->salvage) {
            EXPECT_EQ(globe.home().stores().count(item), stores.count(item)) << item->id;
            EXPECT_TRUE(met.size() < 2 || stores.count(item) == count) << item->id;
        }
    }
}

TEST(Stakes, ArePaidOnceAtASiteThatCanBeRaidedAgain) {
    StagedGlobe globe;
    Theatre& theatre = globe.theatre();
    sendSquad(globe, siteFor(globe, SiteKind::Finale));
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    const Stake first = stakesOf(theatre, theatre.sites.back()).back();
    settleEncounter(theatre, endingWith(globe, false, {first.objectiveId}));
    const Stake again = stakesOf(theatre, theatre.sites.back()).back();
    EXPECT_GT(first.calm, 0);
    EXPECT_EQ(again.calm, 0);
    EXPECT_EQ(again.weakensNext, first.weakensNext);
}

TEST(Stakes, BringNoSalvageIfNobodyComesHome) {
    StagedGlobe globe;
    sendSquad(globe, siteFor(globe, SiteKind::Crash, "hospital-or-power"));
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    Aftermath result = endingWith(globe, true, {"hospital", "power"});
    std::ranges::for_each(result.squad, [](Aftermath::Veteran& veteran) { veteran.dead = true; });
    EXPECT_THAT(spoilsOf(globe.theatre(), result).salvage, testing::IsEmpty());
    EXPECT_GT(spoilsOf(globe.theatre(), result).funds, Money{});
}
TEST(Wrecks, WithFewerThanFourAliensAreRecoveredWithoutABattle) {
    StagedGlobe globe;
    Site wreck = siteFor(globe, SiteKind::Crash);
    wreck.crew = 3;
    sendSquad(globe, wreck);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::WreckRecovered));
    EXPECT_EQ(globe.count(NoticeKind::BattleDue), 0);
    EXPECT_GT(globe.home().stores().count(globe.rules().items.find("lattice")), 0);
    EXPECT_TRUE(globe.theatre().sites.empty());
}

TEST(Engagements, AriseFromWhatTheTaskWasDoing) {
    StagedGlobe globe;
    const auto arising = [&](SiteKind kind, TaskKind task, bool aircraftLost = false) {
        std::set<std::string> ids;
        Site site = siteFor(globe, kind);
        site.task = task;
        site.aircraftLost = aircraftLost;
        for (site.id.number = 1; site.id.number <= 60; ++site.id.number) {
            ids.insert(engagementFor(globe.theatre(), site)->id);
        }
        return ids;
    };
    using testing::Contains;
    using testing::Not;
    EXPECT_THAT(arising(SiteKind::Landing, TaskKind::Abduction), Contains("free-abductees"));
    EXPECT_THAT(arising(SiteKind::Landing, TaskKind::Research), Not(Contains("free-abductees")));
    EXPECT_THAT(arising(SiteKind::Landing, TaskKind::Infiltration), Contains("extract-envoy"));
    EXPECT_THAT(arising(SiteKind::Crash, TaskKind::Research, true), testing::ElementsAre("downed-pilot"));
}

TEST(AlienStrength, GrowsWithTheOvermindsIncomeAndNotWithVictories) {
    StagedGlobe poor;
    StagedGlobe rich(R"(<difficulty id="veteran" alien-income="25"/>)");
    const double before = alienStrength(poor.theatre());
    EXPECT_GT(alienStrength(rich.theatre()), before);
    sendSquad(poor, siteFor(poor, SiteKind::Crash, "secure-wreck"));
    ASSERT_TRUE(poor.runUntilNotice(NoticeKind::BattleDue));
    const double atTheBattle = alienStrength(poor.theatre());
    settleEncounter(poor.theatre(), endingWith(poor, true, {"wreck", "drive"}));
    EXPECT_EQ(alienStrength(poor.theatre()), atTheBattle);
}

TEST(TheFinale, GoesStraightOnWithTheSquadsWoundsAndWhatItDidToTheGuard) {
    for (const bool choirBroken : {false, true}) {
        StagedGlobe globe;
        Theatre& theatre = globe.theatre();
        sendSquad(globe, siteFor(globe, SiteKind::Finale));
        ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
        Aftermath atTheGate = endingWith(globe, true, {"gate", choirBroken ? "choir" : "gate"});
        atTheGate.squad[0].dead = true;
        atTheGate.squad[1].health = 0.5;
        EXPECT_FALSE(spoilsOf(theatre, atTheGate).winsTheWar);
        settleEncounter(theatre, atTheGate);

        EXPECT_EQ(theatre.standing, Standing::Running);
        EXPECT_EQ(theatre.sites.back().engagement->id, "the-root");
        EXPECT_EQ(theatre.encounter.value().health.at(atTheGate.squad[1].soldier), 0.5);
        EXPECT_EQ(theatre.encounter->alienShare < 1, choirBroken);
        const Aftermath atTheRoot = endingWith(globe, true, {"root"});
        EXPECT_EQ(atTheRoot.squad.size(), atTheGate.squad.size() - 1);
        EXPECT_TRUE(spoilsOf(theatre, atTheRoot).winsTheWar);
        settleEncounter(theatre, atTheRoot);
        EXPECT_EQ(theatre.standing, Standing::Won);
    }
}

TEST(Facilities, ThatRaidersDamageAreOutOfActionUntilRepaired) {
    StagedGlobe globe;
    Theatre& theatre = globe.theatre();
    const auto radar = [&] {
        return *std::ranges::find(globe.home().facilities().all(), globe.rules().facilities.find("radar"),
                                  [](const Facility& each) { return each.placed.type; });
    };
    theatre.sites.open({.kind = SiteKind::Base, .position = berlin(), .crew = 6}, theatre.context());
    findEncounter(theatre);
    Aftermath held = endingWith(globe, true, {"raiders"});
    held.facilitiesDamaged = {radar().placed.corner};
    settleEncounter(theatre, held);
    EXPECT_EQ(radar().readyAt, theatre.now() + globe.rules().campaign.repairs);
    EXPECT_TRUE(globe.runUntil([&] { return !radar().readyAt; }));
    EXPECT_EQ(globe.count(NoticeKind::FacilityBuilt), 0);
}

TEST(Vehicles, TakeSeatsAndComeHomeUnlessTheyAreLost) {
    StagedGlobe globe;
    const Vehicles both{globe.rules().items.find("drone"), globe.rules().items.find("armoured-car")};
    std::ranges::for_each(both, [&](Ref<rules::ItemRule> item) { globe.home().stores().add({item}); });
    sendSquad(globe, siteFor(globe, SiteKind::Crash), both);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    Aftermath result = endingWith(globe, true, {});
    EXPECT_EQ(std::ssize(result.squad),
              globe.aircraft(transport).flight().type->seats - both[0]->seats - both[1]->seats);
    EXPECT_EQ(globe.home().stores().count(both[1]), 0);
    result.vehiclesLost = {both[0]->unit};
    settleEncounter(globe.theatre(), result);
    globe.runUntil([&] { return globe.aircraft(transport).isIn(StateKind::InBase); });
    EXPECT_EQ(globe.home().stores().count(both[0]), 0);
    EXPECT_EQ(globe.home().stores().count(both[1]), 1);
}

} // namespace lw::geoscape::stakes
