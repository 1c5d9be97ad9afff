#include "battle/true_state/perception.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::StagedField;

struct Sensing : testing::Test {
    double rate() const {
        Obstacle last;
        return detectionRate(arena.field, soldier, alien, arena.now, last);
    }
    void moveAlien(Spot to) { alien.body.position = alien.body.previous = to; }

    StagedField arena;
    Agent& soldier = arena.soldier({20, 60});
    Agent& alien = arena.dummy({40, 60});
};

TEST_F(Sensing, SightHasARangeAFieldOfViewAndALine) {
    EXPECT_GT(rate(), 0);
    moveAlien({80.5, 60.5});
    EXPECT_EQ(rate(), 0);
    moveAlien({20.5, 40.5});
    EXPECT_EQ(rate(), 0);
    moveAlien({40.5, 60.5});
    test::build(arena.field, Feature::Tree, {30, 60}, {30, 60});
    EXPECT_EQ(rate(), 0);
}

TEST_F(Sensing, DetectionIsSlowerForTheStillTheLowTheFarAndInTheDark) {
    alien.body.previous.y -= 0.4;
    std::vector<double> rates{rate()};
    moveAlien(alien.body.position);
    rates.push_back(rate());
    alien.body.stance = BodyPosture::Prone;
    rates.push_back(rate());
    moveAlien({48.5, 60.5});
    rates.push_back(rate());
    arena.field.night = true;
    rates.push_back(rate());
    EXPECT_EQ(std::ranges::adjacent_find(rates, std::less_equal{}), rates.end());
    EXPECT_GT(rates.back(), 0);
}

TEST_F(Sensing, NightShortensSightExceptOfAMuzzleFlash) {
    moveAlien({65.5, 60.5});
    arena.field.night = true;
    EXPECT_EQ(rate(), 0);
    alien.arms.firedAt = arena.now;
    EXPECT_GT(rate(), 0);
}

TEST_F(Sensing, GunfireIsHeardThroughAWallAndThenForgotten) {
    test::build(arena.field, Feature::Wall, {30, 0}, {30, usualField - 1});
    arena.run(5s);
    EXPECT_EQ(soldier.senses.known(alien.id), nullptr);
    hearGunfire(arena, alien);
    arena.run(20s);
    ASSERT_NE(soldier.senses.known(alien.id), nullptr);
    EXPECT_FALSE(soldier.senses.known(alien.id)->visible);
    arena.run(15s);
    EXPECT_EQ(soldier.senses.known(alien.id), nullptr);
}

TEST_F(Sensing, MemoryKeepsTheLastKnownPositionAndNotTheTrueOne) {
    soldier.intent().fire = rules::FireMode::Hold;
    arena.run(5s);
    moveAlien({120.5, 120.5});
    arena.run(5s);
    EXPECT_EQ(soldier.senses.known(alien.id)->last.position, (Spot{40.5, 60.5}));
}

/// A soldier who sees an alien, and a mate behind who does not.
struct Contacts : Sensing {
    Contacts() {
        soldier.intent().fire = rules::FireMode::Hold;
        mate.intent().fire = rules::FireMode::Hold;
        mate.body.facing = mate.body.heading = {-1, 0};
    }
    bool boardKnows() const { return !arena.boards[Faction::Squad].sightings().empty(); }

    Agent& mate = arena.soldier({10, 60});
};

TEST_F(Contacts, AreGesturedByTheUndetected) {
    arena.run(6s);
    EXPECT_TRUE(soldier.mind.said.gesture);
    EXPECT_NE(mate.senses.known(alien.id), nullptr);
    EXPECT_TRUE(boardKnows());
}

TEST_F(Contacts, StayOffTheBlackboardIfNobodySeesTheGesture) {
    test::build(arena.field, Feature::Wall, {15, 0}, {15, usualField - 1});
    arena.run(6s);
    EXPECT_NE(soldier.senses.known(alien.id), nullptr);
    EXPECT_EQ(mate.senses.known(alien.id), nullptr);
    EXPECT_FALSE(boardKnows());

    soldier.body.firedOnAt = arena.now;
    arena.run(3s);
    EXPECT_NE(mate.senses.known(alien.id), nullptr);
    EXPECT_TRUE(boardKnows());
}

TEST(CallOuts, AMateWithinEarshotCoversOneWhoReloads) {
    StagedField arena;
    Agent& loader = arena.soldier({20, 60});
    const Agent& near = arena.soldier({20, 70});
    const Agent& far = arena.soldier({40, 90});
    arena.dummy({50, 66}).body.health = 1e6;
    arena[far.id].body.heading = {0, -1};
    arena.timeUntil([&] { return test::doingOf(near) == "shooting" && test::doingOf(far) == "shooting"; });
    for (Agent& each : arena.agents) {
        each.mind.tasks[Layer::Danger].run.stop();
    }
    arena.run(tickLength);
    loader.arms.rounds = 0;
    loader.arms.readyAt = {};
    arena.run(500ms);
    EXPECT_EQ(loader.mind.said.signal, Signal::Reloading);
    EXPECT_EQ(near.mind.said.signal, Signal::Covering);
    EXPECT_NE(far.mind.said.signal, Signal::Covering);
}

} // namespace
} // namespace lw::battle
