/// Windows and roofs, and siting in streets, in fog and near fires.
#include "battle/comms/safe_ground.hpp"
#include "battle/decision/height.hpp"
#include "battle/field/overlooks.hpp"
#include "battle/field/queries.hpp"
#include "battle/field/walks.hpp"
#include "battle/squad/positions.hpp"
#include "battle/squad/siting.hpp"
#include "battle/true_state/perception.hpp"
#include "support/battle/led_field.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// A house of two storeys from 40 to 49 each way. Its door faces west, and two upper windows face east.
struct Height : testing::Test {
    Height() {
        test::buildHouse(field, {40, 40}, {49, 49}, 2);
        field.place({40, 45}, Feature::Door);
        field.place({44, 42}, Feature::Stairs);
        field.place({49, 43, 1}, Feature::Window);
        field.place({49, 46, 1}, Feature::Window);
    }

    OverlookSearch searchFrom(Spot from, double walkM) const {
        return {.from = from,
                .mostWalkM = walkM,
                .mayEnter = [](Cell) { return true; },
                .target = street,
                .mostRangeM = daySightM};
    }

    /// A squad of six to the west of the house.
    void bringSquad() {
        arena.leadership.repertoire = {.assaults = true};
        field.rally = {32.5, 56.5};
        int y = 50;
        for (const Role role : {Role::Leader, Role::Breach, Role::Breach, Role::Cover, Role::Cover, Role::Cover}) {
            arena.soldierAs(role, {30, y += 2});
        }
    }

    bool firedFromAbove(Faction side) const {
        return std::ranges::any_of(arena.happened<ShotFired>(), [&](const ShotFired& shot) {
            return shot.from.level > 0 && arena[shot.agent].side == side;
        });
    }

    test::LedField arena;
    Field& field = arena.field;
    const Spot street{76.5, 45.5};
};

TEST_F(Height, AWalkGoesRoundByTheDoorAndUpTheStairs) {
    const Walks walks(field, {51.5, 46.5}, 60, [](Cell) { return true; });
    const std::vector<Cell> way = walks.wayBackFrom({48, 46, 1});
    EXPECT_THAT(way, testing::IsSupersetOf({Cell{40, 45}, Cell{44, 42}, Cell{44, 42, 1}}));
    EXPECT_THAT(way.size(), testing::AllOf(testing::Ge(28), testing::Le(38)));
    EXPECT_THAT(Walks(field, {51.5, 46.5}, 20, [](Cell) { return true; }).wayBackFrom({48, 46, 1}), IsEmpty());
}

TEST_F(Height, AWindowIsAnOverlookOnlyIfTheWayThereIsShortAndClearOfEnemies) {
    OverlookSearch search = searchFrom({38.5, 45.5}, 25);
    EXPECT_THAT(findOverlooks(field, search, 3), ElementsAre(Spot{48.5, 43.5, 1}, Spot{48.5, 46.5, 1}));
    EXPECT_THAT(findOverlooks(field, searchFrom({52.5, 45.5}, 25), 3), IsEmpty());
    arena.report(arena.dummy({45, 45}));
    const SquadControl control = arena.control();
    search.mayEnter = safeGround(control, street);
    EXPECT_THAT(findOverlooks(field, search, 3), IsEmpty());
}

TEST_F(Height, OneStandsToFireSteeplyDownOverASill) {
    EXPECT_TRUE(mustStandToFire(field, {48.5, 46.5, 1}, {57.5, 46.5}));
    EXPECT_FALSE(mustStandToFire(field, {48.5, 46.5, 1}, street));
}

TEST_F(Height, CoverTakesAWindowThatOverlooksTheTargetAndFiresFromIt) {
    bringSquad();
    Agent& enemy = arena.dummy(cellAt(street));
    enemy.body.health = enemy.profile.health = 1e6;
    arena.report(enemy);
    SquadControl control = arena.control();
    changePlan(control,
               {.manoeuvre = Manoeuvre::Assault, .reason = PlanReason::Ordered, .coverCentre = Spot{43.5, 52.5}});
    EXPECT_TRUE(arena.leadUntil([&] { return arena.tally.shotsFromAbove > 0; }, 90s));
    EXPECT_TRUE(firedFromAbove(Faction::Squad));
    EXPECT_EQ(arena.happened<SentAloft>().size(), 1);
}

TEST_F(Height, NobodyWhomThePlayerHasTakenIsSentToAWindow) {
    bringSquad();
    arena.report(arena.dummy(cellAt(street)));
    for (SquadMember* member : arena.boards[Faction::Squad].team(Role::Cover)) {
        member->takenOver = true;
    }
    SquadControl control = arena.control();
    control.plan = {.target = street, .coverCentre = Spot{43.5, 52.5}};
    manFiringLine(control, control.board.team(Role::Cover), Signal::MoveUp, 3);
    EXPECT_THAT(arena.happened<SentAloft>(), IsEmpty());
    control.board.team(Role::Cover).back()->takenOver = false;
    manFiringLine(control, control.board.team(Role::Cover), Signal::MoveUp, 3);
    EXPECT_EQ(arena.happened<SentAloft>().size(), 1);
}

TEST_F(Height, ARaidOnAnEnemyWhoProvesToBeDugInBecomesAnAssault) {
    bringSquad();
    arena.leadership.repertoire = {.assaults = true, .raids = true};
    const Agent& enemy = arena.dummy({110, 90});
    arena.report(enemy);
    arena.leadFor(1s);
    ASSERT_EQ(arena.leadership.plan.manoeuvre, Manoeuvre::Raid);
    arena.boards[Faction::Squad].report({enemy.id, enemy.body.position, arena.now, true});
    arena.leadFor(1s);
    EXPECT_EQ(arena.leadership.plan.manoeuvre, Manoeuvre::Assault);
}

TEST_F(Height, TheScoutWatchesFromUpstairs) {
    Agent& scout = arena.soldierAs(Role::Scout, {20, 45});
    scout.mind.tasking = {scout.body.position, street};
    scout.mind.inbox = {Signal::Rally, Signal::Scout};
    arena.run(2s);
    arena.timeUntil([&] { return scout.intent().path.empty() && !scout.body.step; });
    EXPECT_EQ(scout.body.position.level, 1);
    EXPECT_TRUE(isAtWindow(field, scout.body.position, street));
}

TEST_F(Height, AKeeperGoesUpToAWindowAndFires) {
    Agent& soldier = arena.soldier(cellAt(street));
    takeOver(arena, soldier).fire = rules::FireMode::Hold;
    Agent& keeper = arena.add(Faction::Aliens, "ashen", {45, 46}, "keeper");
    learn(keeper, {soldier.id, street, arena.now});
    arena.run(20s);
    EXPECT_TRUE(firedFromAbove(Faction::Aliens));
}

TEST_F(Height, AnEnemyAtAWindowIsAStrongPositionOnceAndOneDeeperInIsNone) {
    arena.soldierAs(Role::Leader, cellAt(street));
    arena.report(arena.dummy({44, 46, 1}));
    EXPECT_EQ(positionToAttack(arena.control()), std::nullopt);

    arena.report(arena.dummy({48, 46, 1}));
    SquadControl control = arena.control();
    const std::optional<EnemyGroup> position = positionToAttack(control);
    ASSERT_TRUE(position);
    EXPECT_EQ(position->centre, (Spot{48.5, 46.5, 1}));
    EXPECT_TRUE(isStrong(control, *position));
    EXPECT_TRUE(overlooks(field, position->centre, siteFiringLine(control, position->centre, 34)));

    noteAttackOn(control, position->centre);
    EXPECT_EQ(positionToAttack(control), std::nullopt);
}

TEST(Siting, AFiringLineIsWithinSightInFog) {
    test::LedField arena;
    arena.soldierAs(Role::Leader, {10, 60});
    const Spot target{90.5, 60.5};
    EXPECT_NEAR(distance(siteFiringLine(arena.control(), target, 34), target), 34, 1);
    arena.field.sky.sight = 0.4;
    const Spot line = siteFiringLine(arena.control(), target, 34);
    EXPECT_LT(distance(line, target), 0.4 * daySightM);
    EXPECT_LT(distance(siteBreachPoint(arena.control(), target, line), target), 0.4 * daySightM);
}

TEST(Siting, AFiringLineIsInTheSideStreetThatLeadsToTheTarget) {
    test::LedField arena;
    test::buildHouse(arena.field, {30, 30}, {56, 90}, 1);
    test::buildHouse(arena.field, {64, 30}, {90, 90}, 1);
    arena.soldierAs(Role::Leader, {20, 40});
    const Spot target{60.5, 60.5};
    EXPECT_TRUE(lineOfFire(arena.field, siteFiringLine(arena.control(), target, 22), target));
}

struct Blazes : testing::Test {
    Feature featureCalled(std::string_view id) const { return arena.field.types().features.find(id)->number; }

    test::LedField arena;
    const Spot threat{80.5, 21.5};
};

TEST_F(Blazes, ACarIsCoverUntilItBurnsAndAFuelDrumNeverIs) {
    arena.field.place({24, 20}, featureCalled("car"), Facing::South);
    const Ring ring{{22.5, 21.5}, 5};
    EXPECT_TRUE(hidePoint(arena.field, ring, threat));
    arena.field.ignite({24, 21});
    EXPECT_EQ(hidePoint(arena.field, ring, threat), std::nullopt);

    arena.field.place({24, 60}, featureCalled("fuel-drum"));
    EXPECT_EQ(hidePoint(arena.field, {{22.5, 60.5}, 5}, {80.5, 60.5}), std::nullopt);
}

TEST_F(Blazes, NobodyStaysByABurningCar) {
    arena.field.place({24, 20}, featureCalled("car"), Facing::South);
    const Agent& soldier = arena.soldier({23, 21});
    const Agent& civilian = arena.add(Faction::Civilians, "civilian", {26, 21}, "civilian-leader");
    arena.alarm(arena[civilian.id], Cause::Fire, threat, {});
    arena.run(1s);
    arena.field.ignite({24, 21});
    arena.run(16s);
    EXPECT_THAT(arena.happened<Exploded>(), testing::SizeIs(1));
    EXPECT_EQ(soldier.body.health, soldier.profile.health);
    EXPECT_EQ(civilian.body.health, civilian.profile.health);
}

TEST_F(Blazes, NobodyStaysOnABurningFloor) {
    test::buildHouse(arena.field, {40, 40}, {52, 52}, 2);
    const Agent& soldier = arena.soldier({45, 45, 1});
    arena.field.ignite({46, 45, 1});
    arena.run(3s);
    EXPECT_FALSE(within(soldier.body.position, Vec2{46.5, 45.5}, 1.9));
    EXPECT_EQ(soldier.body.health, soldier.profile.health);
}

} // namespace
} // namespace lw::battle
