/// Pilots, crippling fire, escorts in the odds, and the alarm at a base.
#include "geoscape/craft/odds.hpp"
#include "support/geoscape/staged_battle.hpp"
#include "support/geoscape/staged_operation.hpp"

namespace lw::geoscape::pilots {

using staged_operation::leipzig;

const Pilot* pilotOf(StagedGlobe& globe, std::uint32_t aircraft) {
    return globe.theatre().humans.aircrew.flying({Side::Human, {aircraft}});
}

const std::string easyPrey = R"(<craft id="scout" hull="40" nerve="1"/><air-weapon id="spark" damage="1"/>)";

TEST(Pilots, GainSkillByAKillWhichMakesThemBetterShots) {
    StagedGlobe globe(easyPrey);
    EXPECT_NE(pilotOf(globe, 1)->name, pilotOf(globe, 2)->name);
    const CraftId scout = globe.scoutAt(leipzig());
    globe.intercept(1, scout);
    globe.runUntil([&] { return globe.theatre().find(scout) == nullptr; });
    EXPECT_EQ(pilotOf(globe, 1)->kills, 1);
    EXPECT_DOUBLE_EQ(pilotOf(globe, 1)->skill, globe.rules().pilots.learning);
    EXPECT_GT(globe.aircraft(1).flight().handling.aim, globe.aircraft(2).flight().handling.aim);
    EXPECT_LT(globe.aircraft(1).flight().handling.hitByGuns, 1);
    EXPECT_EQ(globe.theatre().humans.log.air.dogfights, 1);
}

TEST(Pilots, WhoEjectFlyAgainOnlyIfTheyAreRescued) {
    for (const bool rescued : {true, false}) {
        StagedGlobe globe(R"(<campaign bail-out-chance="1"/>)");
        Theatre& theatre = globe.theatre();
        const std::string name = pilotOf(globe, 1)->name;
        theatre.humans.aircrew.onFightEnded(globe.aircraft(1).id(), true, 0.5);
        globe.aircraft(1).assign(MissionKind::Patrol, {.destination = leipzig()}, theatre);
        globe.aircraft(1).flight().damage = 1000;
        globe.aircraft(1).receive(&ICraftEvents::onCraftDestroyed, theatre);
        ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened, 1h));
        const Site site = theatre.sites.back();
        EXPECT_EQ(theatre.humans.aircrew.downAt(site.id)->name, name);
        if (rescued) {
            globe.home().board(globe.aircraft(3), theatre.now(), theatre.humans.armoury);
            globe.aircraft(3).assign(MissionKind::Deploy, {.destination = site.position, .site = site.id}, theatre);
            ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
            settleEncounter(globe.theatre(), {.won = true});
        }
        globe.theatre().humans.bases.commission(globe.home(), *globe.rules().craft.find("interceptor"), theatre);
        globe.runUntil([] { return false; }, 3 * oneDay, 1h);
        EXPECT_EQ(globe.count(rescued ? NoticeKind::PilotRescued : NoticeKind::PilotLost), 1);
        EXPECT_EQ(pilotOf(globe, 4)->name == name, rescued);
        EXPECT_EQ(theatre.humans.log.air.aircraftLost, 1);
    }
}

TEST(CripplingFire, BringsDownWholeWhatWouldHaveBeenBlownApart) {
    for (const bool cripples : {true, false}) {
        StagedGlobe globe(easyPrey + R"(<air-weapon id="missile" damage="500"/>)");
        globe.aircraft(1).flight().cripples = cripples;
        const CraftId scout = globe.scoutAt(leipzig());
        globe.intercept(1, scout);
        globe.runUntil([&] { return globe.theatre().find(scout) == nullptr; });
        ASSERT_EQ(globe.theatre().sites.size(), cripples ? 1 : 0);
        if (cripples) {
            EXPECT_EQ(globe.theatre().sites.back().damage, globe.rules().pilots.crippledWreckage);
            EXPECT_EQ(globe.theatre().sites.back().crew, globe.rules().craft.find("scout")->seats);
        }
    }
}

TEST(CripplingFire, MustDoHalfOfTheWork) {
    StagedGlobe globe(easyPrey + R"(<air-weapon id="missile" damage="500"/>)");
    globe.aircraft(1).flight().cripples = true;
    const CraftId scout = globe.scoutAt(leipzig());
    Flight& ufo = globe.theatre().find(scout)->flight();
    ufo.damage = 0.6 * ufo.type->hull;
    globe.intercept(1, scout);
    globe.runUntil([&] { return globe.theatre().find(scout) == nullptr; });
    EXPECT_EQ(globe.count(NoticeKind::UfoDestroyed), 1);
}

TEST(OddsOfAWing, FallWithEscortsAndWithCountermeasures) {
    StagedGlobe globe;
    const std::array<const Flight*, 2> pair{&globe.aircraft(1).flight(), &globe.aircraft(2).flight()};
    const rules::CraftType& prey = *globe.rules().craft.find("harvester");
    const std::array escorts{globe.rules().overmind.escort, globe.rules().overmind.escort};
    const double alone = oddsAgainst(pair, prey);
    EXPECT_LT(oddsAgainst(pair, prey, escorts, {}), alone - 0.3);
    EXPECT_LT(oddsAgainst(pair, prey, {}, {.hitByGuided = 0.3, .hitByGuns = 0.3}), alone - 0.3);
}

TEST(Escorts, AreSeenOverASiteBeyondTheRadarAndLeaveBeforeTheirWardDoes) {
    StagedGlobe globe(
        R"(<task id="terror" list="replace"><wave duty="land" craft="raider" escorts="1" stay-hours="12"/></task>)");
    globe.start("terror", staged_operation::lima());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::SiteOpened));
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::UfoDetected, 20min));
    EXPECT_EQ(globe.theatre().humans.contacts.all().at(0).type, globe.rules().overmind.escort);
    EXPECT_TRUE(globe.runUntil([&] { return globe.ufos().size() == 1; }, globe.rules().overmind.escortStays + 1h));
    EXPECT_EQ(globe.theatre().sites.size(), 1);
}

TEST(AssaultShip, RaisesOneAlarmBeforeItLandsEvenWithNoRadar) {
    StagedGlobe globe;
    globe.home().switchRadarOff(GameTime::max());
    globe.theatre().overmind.observeBase(berlin());
    globe.start("retaliation", berlin());
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::AssaultInbound));
    const GameTime alarm = globe.theatre().now();
    ASSERT_TRUE(globe.runUntilNotice(NoticeKind::BattleDue));
    EXPECT_GE(globe.theatre().now() - alarm, 15min);
    EXPECT_EQ(globe.count(NoticeKind::AssaultInbound), 1);
}

} // namespace lw::geoscape::pilots
