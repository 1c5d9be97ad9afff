#include "battle/true_state/harm.hpp"
#include "rules/xml/element.hpp"
#include "rules/xml/parser.hpp"
#include "support/battle/arena.hpp"
#include "support/results.hpp"

namespace lw::battle {
namespace {

using rules::Gear;
using rules::Slot;
using testing::HasSubstr;

Gear gearIn(Slot slot, std::string_view weapon) {
    return {slot, test::battleRules().weapons.find(weapon)};
}

Result<Gear> gearFrom(const std::string& attributes) {
    std::vector<Error> problems;
    rules::Node node = test::must(rules::parseXml("<gear " + attributes + "/>", "item.xml", "gear", problems));
    const rules::Element element(node, problems);
    const Gear gear = rules::readGear(element, test::battleRules());
    element.rejectUnasked();
    return problems.empty() ? Result<Gear>(gear) : tl::unexpected(problems.front());
}

/// At the cove, with this kit for the first Cover.
Battle battleWith(const Kit& kit) {
    BattleSetup setup = test::scenarioSetup("cove", 1);
    setup.squad.at(test::firstCover.number - 1).kit = kit;
    return {test::battleRules(), setup};
}

SquadMemberView firstCoverIn(const Battle& battle) {
    return battle.view().soldiers.at(test::firstCover.number - 1);
}

/// What a soldier deals in five minutes to an Ashen that crouches in the open and cannot die.
double damageInOneTrial(std::string_view weapon, int rangeM, std::uint64_t seed) {
    test::StagedField arena(seed);
    Agent& soldier = arena.soldier({20, 20});
    soldier.profile.equip(gearIn(Slot::Weapon, weapon));
    soldier.arms.ordnance = {};
    Agent& alien = arena.dummy({20 + rangeM, 20});
    alien.intent().stance = BodyPosture::Crouch;
    alien.body.health = alien.profile.health = 1e6;
    alien.profile.nerve = 1;
    arena.run(5min);
    return alien.profile.health - alien.body.health;
}

/// Summed over enough trials that luck moves it by only a few percent.
double damageWith(std::string_view weapon, int rangeM = 25) {
    double sum = 0;
    for (std::uint64_t seed = 1; seed <= 16; ++seed) {
        sum += damageInOneTrial(weapon, rangeM, seed);
    }
    return sum;
}

/// What one hit of 30 from ahead takes from a unit.
double harmTo(test::StagedField& arena, std::string_view unit, double pierce = 0) {
    Agent& soldier = arena.soldier({20, 20});
    Agent& alien = arena.dummy({30, 20}, unit);
    wound(arena, alien, 30, soldier.body.position, soldier, pierce);
    return alien.profile.health - alien.body.health;
}

test::StagedField arenaKnowing(std::string_view unit) {
    test::StagedField arena;
    arena.alienProgress.studied = {arena.rules->units.find(unit)};
    return arena;
}

TEST(Gear, IsReadWithItsFigures) {
    const Gear gear = test::must(gearFrom(R"(slot="armour" front-armour="9" pace="0.9")"));
    EXPECT_EQ(gear.slot, Slot::Armour);
    EXPECT_EQ(gear.frontArmour, 9);
    EXPECT_EQ(gear.pace, 0.9);
    EXPECT_EQ(gear.damage, 1);
    EXPECT_EQ(test::must(gearFrom(R"(aim="0.1")")).slot, Slot::Gadget);
    EXPECT_EQ(test::must(gearFrom(R"(slot="smoke" weapon="smoke-grenade")")).weapon->id, "smoke-grenade");
}

TEST(Gear, IsRefusedIfItDoesNotSuitItsSlot) {
    for (const char* misfit :
         {R"(slot="weapon" weapon="rocket")", R"(slot="grenade" weapon="smoke-grenade")",
          R"(slot="smoke" weapon="grenade")", R"(slot="rocket" weapon="rifle")", R"(slot="armour" weapon="rifle")"}) {
        EXPECT_THAT(test::errorOf(gearFrom(misfit)), HasSubstr("does not suit")) << misfit;
    }
    EXPECT_THAT(test::errorOf(gearFrom(R"(slot="weapon")")), HasSubstr("weapon"));
    EXPECT_THAT(test::errorOf(gearFrom(R"(slot="baton")")), HasSubstr("stun-damage"));
}

TEST(Kit, IsAllThatASoldierCarries) {
    const SquadMemberView soldier = firstCoverIn(battleWith(
        {{gearIn(Slot::Weapon, "coil-lance")}, {gearIn(Slot::Rocket, "star-rocket"), 3}, {{Slot::Medkit}, 4}}));
    EXPECT_EQ(soldier.figure.weapon->id, "coil-lance");
    EXPECT_EQ(soldier.rounds, soldier.figure.weapon->magazine);
    EXPECT_THAT(soldier.ordnance.values, testing::ElementsAre(0, 0, 3));
    EXPECT_EQ(soldier.ordnanceKinds[Ordnance::Rocket]->id, "star-rocket");
    EXPECT_EQ(soldier.medkits, 4);
}

TEST(Kit, WithNoWeaponLeavesTheSidearmAndNoBaton) {
    Battle battle = battleWith({{gearIn(Slot::Weapon, "rifle"), 0}});
    EXPECT_EQ(firstCoverIn(battle).figure.weapon->id, "pistol");
    ASSERT_TRUE(test::runUntil(battle, [&] { return !battle.view().others.empty(); }));
    EXPECT_EQ(test::problemOf(battle.check(order::Stun{test::firstCover, battle.view().others.front().id})),
              OrderProblem::NoBaton);
}

TEST(Kit, AddsAndScalesWithinWhatABodyCanDo) {
    Profile profile = profileOf(test::battleRules().unitOf(Role::Cover)).stripped();
    profile.equip({.slot = Slot::Armour, .frontArmour = 12, .health = 20, .pace = 0.5});
    profile.equip({.frontArmour = 1, .nightSightM = 50, .aim = 0.9}, 3);
    EXPECT_EQ(profile.frontArmour, 13);
    EXPECT_EQ(profile.rearArmour, 0);
    EXPECT_EQ(profile.health, 120);
    EXPECT_EQ(profile.runMps, 2);
    EXPECT_EQ(profile.nightSightM, 55);
    EXPECT_EQ(profile.aim, 1);
}

TEST(Kit, WithABetterMedkitRestoresMore) {
    const auto restoredBy = [](double aid) {
        test::StagedField arena;
        Agent& medic = arena.soldier({20, 20});
        Agent& patient = arena.soldier({21, 20});
        medic.profile.equip({.slot = Slot::Medkit, .aid = aid});
        patient.body.health = 10;
        bindWounds(arena, medic, patient);
        return patient.body.health - 10;
    };
    EXPECT_GT(restoredBy(1), 0);
    EXPECT_EQ(restoredBy(3), 3 * restoredBy(1));
}

TEST(Kit, IsAccountedForInTheResult) {
    Battle battle = battleWith({{gearIn(Slot::Smoke, "smoke-grenade"), 5}});
    for (int thrown = 0; thrown < 2; ++thrown) {
        const Spot ahead = firstCoverIn(battle).figure.position + Spot{6, -4};
        ASSERT_TRUE(test::succeeds(battle.apply(order::Throw{test::firstCover, Ordnance::Smoke, ahead})));
        test::runFor(battle, 3s);
    }
    ASSERT_TRUE(test::succeeds(battle.apply(order::Abort{})));
    test::fightOut(battle);
    const BattleResult result = battle.result();
    EXPECT_THAT(result.soldiers.at(test::firstCover.number - 1).used.values,
                testing::ElementsAre(0, 0, 0, 2, 0, 0, 0, 0));
}

TEST(Results, ListTheSlainOnlyOfAFieldThatIsHeld) {
    Battle won = test::aScenario("long-grass");
    ASSERT_TRUE(test::runUntil(
        won, [&] { return std::ranges::count(won.view().others, Status::Dead, &AgentView::status) > 0; }));
    Battle left = won;
    ASSERT_TRUE(test::succeeds(left.apply(order::Abort{})));
    test::fightOut(won);
    test::fightOut(left);
    ASSERT_EQ(won.result().outcome, BattleOutcome::Won);
    EXPECT_EQ(won.result().slain.size(), won.result().aliensDead);
    EXPECT_GT(left.result().aliensDead, 0);
    EXPECT_THAT(left.result().slain, testing::IsEmpty());
}

TEST(Weapons, GrowByAboutAThirdAndThenFourFifths) {
    using Family = std::array<std::string_view, 3>;
    for (const auto& [first, second, third] :
         {Family{"rifle", "coil-rifle", "ember-rifle"}, Family{"carbine", "coil-carbine", "ember-carbine"},
          Family{"marksman-rifle", "coil-lance", "ember-needle"},
          Family{"machine-gun", "coil-repeater", "ember-cannon"}}) {
        EXPECT_NEAR(damageWith(second) / damageWith(first), 1.35, 0.2) << second;
        EXPECT_NEAR(damageWith(third) / damageWith(first), 1.8, 0.3) << third;
    }
}

TEST(Weapons, EachHaveARangeAtWhichTheyAreBest) {
    EXPECT_GT(damageWith("shotgun", 8), 1.2 * damageWith("rifle", 8));
    EXPECT_EQ(damageWith("shotgun"), 0);
    EXPECT_GT(damageWith("marksman-rifle", 45), 1.2 * damageWith("rifle", 45));
    EXPECT_LT(damageWith("marksman-rifle", 8), 0.8 * damageWith("rifle", 8));
    EXPECT_LT(damageWith("pistol"), 0.5 * damageWith("rifle"));
}

TEST(Weapons, ThatPierceIgnoreTheirShareOfArmour) {
    test::StagedField arena;
    const double armour = arena.rules->units.find("bulwark")->frontArmour;
    EXPECT_EQ(harmTo(arena, "bulwark"), 30 - armour);
    EXPECT_EQ(harmTo(arena, "bulwark", 0.5), 30 - armour / 2);
}

TEST(AlienGear, IsOnEveryAlienAndNobodyElse) {
    test::StagedField arena;
    arena.alienProgress.gear = {.frontArmour = 10, .health = 25, .damage = 2};
    Agent& soldier = arena.soldier({20, 20});
    Agent& alien = arena.dummy({30, 20});
    EXPECT_EQ(alien.body.health, alien.unit->health + 25);
    EXPECT_EQ(harmTo(arena, "ashen"), 30 - alien.unit->frontArmour - 10);
    wound(arena, soldier, 20, alien.body.position, alien);
    EXPECT_EQ(soldier.body.health, soldier.unit->health - 40 + soldier.unit->frontArmour);
}

TEST(Study, MakesEveryShippedAlienEasierToHurt) {
    for (const rules::UnitRule& unit : test::battleRules().units) {
        if (!unit.counter.empty()) {
            test::StagedField ignorant = arenaKnowing("civilian");
            test::StagedField knowing = arenaKnowing(unit.id);
            EXPECT_GT(harmTo(knowing, unit.id), 1.1 * harmTo(ignorant, unit.id)) << unit.id;
        }
    }
}

TEST(Study, ShowsInWholeBattlesAsFewerHitsForEachKill) {
    const rules::BattleRules& rules = test::battleRules();
    const auto hitsForAKill = [&](const std::vector<Ref<rules::UnitRule>>& studied) {
        double hits = 0;
        int kills = 0;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            BattleSetup setup = setupFor(rules, rules::SiteKind::Landing, {seed});
            setup.studied = studied;
            Battle battle(rules, setup);
            test::fightOut(battle);
            hits += battle.result().hits;
            kills += battle.result().aliensDead;
        }
        return hits / kills;
    };
    EXPECT_LT(hitsForAKill({rules.units.begin(), rules.units.end()}), 0.9 * hitsForAKill({}));
}

TEST(Study, KeepsAKnitsWoundsOpen) {
    test::StagedField arena = arenaKnowing("knit");
    Agent& knit = arena.dummy({30, 20}, "knit");
    knit.body.health = 10;
    arena.run(10s);
    EXPECT_EQ(knit.body.health, 10);
}

TEST(Study, ShowsAVeilSooner) {
    const auto timeToSee = [](test::StagedField arena) {
        arena.soldier({20, 20});
        const Agent& veil = arena.dummy({40, 20}, "veil");
        return arena.timeUntil([&] { return arena.squadSees(veil); });
    };
    EXPECT_LT(3 * timeToSee(arenaKnowing("veil")), timeToSee(test::StagedField()));
}

TEST(Study, StopsABurrTurningItsKills) {
    test::StagedField arena = arenaKnowing("burr");
    Agent& soldier = arena.soldier({20, 20});
    Agent& burr = arena.dummy({21, 20}, "burr");
    wound(arena, soldier, 110, burr.body.position, burr);
    EXPECT_EQ(soldier.body.status, Status::Down);
    EXPECT_THAT(arena.arrivals, testing::IsEmpty());
}

} // namespace
} // namespace lw::battle
