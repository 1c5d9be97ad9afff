#include "geoscape/human/logistics.hpp"
#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/removal.hpp"
#include "support/geoscape/staged_battle.hpp"
#include "support/geoscape/staged_globe.hpp"
#include "support/results.hpp"

#include <set>

namespace lw::geoscape::aftermath {

using namespace staged_battle;
using rules::SiteKind;
using testing::Contains;
using testing::Not;

int stockOf(StagedGlobe& globe, std::string_view item) {
    return globe.home().stores().count(globe.rules().items.find(item));
}

std::vector<SoldierId> nextSquad(StagedGlobe& globe) {
    std::vector<SoldierId> ids;
    std::ranges::transform(globe.home().squadOf(globe.aircraft(transport), globe.geo().now()), std::back_inserter(ids),
                           &Soldier::id);
    return ids;
}

TEST(Aftermath, TheStoresGetWhatTheDebriefingShowed) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    result.slain.assign(3, globe.rules().items.find("ashen-body")->unit);
    const Spoils shown = spoilsOf(globe.theatre(), result);
    settleEncounter(globe.theatre(), result);
    for (const auto& [item, count] : shown.salvage) {
        EXPECT_EQ(globe.home().stores().count(item), count) << item->id;
    }
    EXPECT_EQ(stockOf(globe, "ashen-body"), 3);
    EXPECT_GT(stockOf(globe, "lattice"), 0);
}

TEST(Aftermath, ALostFieldYieldsNothingAndKeepsTheKitOfTheDead) {
    StagedGlobe globe;
    const int batons = stockOf(globe, "baton");
    Aftermath result = arriveAt(globe);
    result.won = false;
    result.squad[0].dead = true;
    settleEncounter(globe.theatre(), result);
    flyHome(globe);
    EXPECT_EQ(stockOf(globe, "lattice"), 0);
    EXPECT_EQ(stockOf(globe, "baton"), batons - 1);
    EXPECT_EQ(globe.theatre().humans.log.memorial.at(0).battles, 1);
    EXPECT_FALSE(globe.theatre().humans.bases.ownerOf(result.squad[0].soldier));
}

TEST(Aftermath, CaptivesNeedCellsAndTheWantedGetThemFirst) {
    StagedGlobe globe(R"(<facility id="quarters" cells="1"/><topic id="veil-interrogation" remove="true"/>)");
    Aftermath result = arriveAt(globe);
    const auto& items = globe.rules().items;
    result.captives = {items.find("veil-captive")->unit, items.find("ashen-captive")->unit};
    EXPECT_EQ(spoilsOf(globe.theatre(), result).captivesLost, 1);
    settleEncounter(globe.theatre(), result);
    EXPECT_EQ(stockOf(globe, "ashen-captive"), 1);
    EXPECT_EQ(stockOf(globe, "veil-body"), 1);
    EXPECT_THAT(wantedAlive(globe.theatre()), testing::IsEmpty());
}

TEST(Aftermath, TheWoundedAreReplacedUntilTheyHealAndVeteransGrow) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe);
    Aftermath::Veteran& hero = result.squad.back();
    const auto soldier = [&] { return *std::ranges::find(globe.home().soldiers(), hero.soldier, &Soldier::id); };
    const double aim = soldier().aim;
    hero.health = 0.5;
    hero.kills = 3;
    EXPECT_EQ(spoilsOf(globe.theatre(), result).survivors.back().promotion, globe.rules().ranks.find("corporal"));
    settleEncounter(globe.theatre(), result);
    EXPECT_EQ(soldier().fitAt, globe.geo().now() + globe.rules().campaign.healing / 2);
    EXPECT_GT(soldier().aim, aim);
    flyHome(globe);
    EXPECT_THAT(nextSquad(globe), testing::AllOf(testing::SizeIs(result.squad.size()), Not(Contains(hero.soldier))));
    globe.runUntil([&] { return globe.geo().now() >= soldier().fitAt; });
    EXPECT_THAT(nextSquad(globe), Contains(hero.soldier));
}

TEST(Aftermath, AUfoTakenOnTheGroundWasNotShotDown) {
    StagedGlobe globe;
    globe.start("terror", earth::Position::at(52, 12));
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened));
    Theatre& theatre = globe.theatre();
    theatre.encounter = {theatre.sites.at(0).id, globe.home().id()};
    settleEncounter(theatre, {.won = true});
    EXPECT_EQ(theatre.overmind.journal().tally().ufosLost, 1);
    EXPECT_EQ(theatre.ufosShotDown(), 0);
}

TEST(Aftermath, TheFinalAssaultWinsTheCampaignOrCanBeTriedAgain) {
    StagedGlobe globe;
    Aftermath result = arriveAt(globe, SiteKind::Finale);
    result.won = false;
    settleEncounter(globe.theatre(), result);
    EXPECT_EQ(globe.theatre().sites.size(), 1U);
    EXPECT_EQ(globe.theatre().blocs.all()[0].panic, globe.rules().campaign.finalePanic);
    flyHome(globe);
    settleEncounter(globe.theatre(), arriveAt(globe, SiteKind::Finale));
    EXPECT_EQ(globe.theatre().standing, Standing::Won);
}

/// Loses Berlin while an aircraft is on its way there, and returns what that did to the funds.
Money loseHangarWithADeliveryDue(StagedGlobe& globe) {
    Theatre& theatre = globe.theatre();
    theatre.placeBase("Madrid", earth::Position::at(40.4, -3.7));
    dispatch(globe.home(), globe.rules().craft.find("interceptor"), oneDay, Money{900}, theatre.now());
    const Money before = theatre.humans.ledger.funds();
    removeBase(theatre, globe.home().id());
    EXPECT_TRUE(test::succeeds(checkInvariants(theatre)));
    return theatre.humans.ledger.funds() - before;
}

TEST(Deliveries, ToALostHangarAreReroutedWithANotice) {
    StagedGlobe globe(
        R"(<base-plan id="new-base" list="append"><built facility="hangar" column="0" row="1"/></base-plan>)");
    EXPECT_EQ(loseHangarWithADeliveryDue(globe), Money{});
    EXPECT_EQ(globe.count(NoticeKind::DeliveryRerouted), 1);
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::Delivered));
    EXPECT_EQ(globe.home().aircraft().size(), 1U);
}

TEST(Deliveries, WithNowhereToGoAreRefundedWithANotice) {
    StagedGlobe globe;
    EXPECT_EQ(loseHangarWithADeliveryDue(globe), Money{900});
    EXPECT_EQ(globe.count(NoticeKind::DeliveryRefunded), 1);
}

TEST(Deliveries, NeverWriteOffASoldier) {
    StagedGlobe globe;
    Theatre& theatre = globe.theatre();
    theatre.placeBase("Madrid", earth::Position::at(40.4, -3.7));
    const Soldier soldier = theatre.humans.recruit(*theatre.setting.rules, rules::Role::Scout);
    dispatch(globe.home(), soldier, oneDay, {}, theatre.now());
    removeBase(theatre, globe.home().id());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::Delivered));
    EXPECT_TRUE(globe.theatre().humans.bases.ownerOf(soldier.id));
}

TEST(Recruits, TakeNoNameOfTheLivingTheTravellingOrTheFallen) {
    StagedGlobe globe;
    Theatre& theatre = globe.theatre();
    std::set<std::string> names;
    const auto next = [&] {
        Soldier soldier = theatre.humans.recruit(*theatre.setting.rules, rules::Role::Scout);
        EXPECT_TRUE(names.insert(soldier.name).second) << soldier.name;
        return soldier;
    };
    for (int round = 0; round < 60; ++round) {
        globe.home().addSoldier(next());
        dispatch(globe.home(), next(), oneDay, {}, theatre.now());
        theatre.humans.log.memorial.push_back({.name = next().name});
    }
}

TEST(Invariants, CatchANegativeCountAndAnIdOfNothing) {
    StagedGlobe overdrawn;
    EXPECT_TRUE(test::succeeds(checkInvariants(overdrawn.theatre())));
    overdrawn.home().changeStaff(rules::Staff::Engineer, -1000);
    EXPECT_FALSE(checkInvariants(overdrawn.theatre()));
    StagedGlobe stale;
    stale.home().soldiers()[0].aboard = CraftId{Side::Human, {99}};
    EXPECT_FALSE(checkInvariants(stale.theatre()));
}

} // namespace lw::geoscape::aftermath
