/// Weather, lamps, fuel, and things that take several cells.
#include "battle/true_state/perception.hpp"
#include "support/battle/arena.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

Sky skyOf(rules::Weather weather) {
    const rules::WeatherRule& rule = test::battleRules().ruleOf(weather);
    return {weather, rule.sight, rule.hearing, rule.fire};
}

Feature featureCalled(std::string_view id) {
    return test::battleRules().terrainTypes.features.find(id)->number;
}

bool notices(const test::StagedField& arena, const Agent& viewer, const Agent& seen) {
    Obstacle none;
    return detectionRate(arena.field, viewer, seen, arena.now, none) > 0;
}

TEST(Weather, FogHidesWhatClearAirShows) {
    test::StagedField arena;
    const Agent& soldier = arena.soldier({10, 10});
    const Agent& far = arena.dummy({50, 10});
    const Agent& near = arena.dummy({30, 11});
    EXPECT_TRUE(notices(arena, soldier, far));
    arena.field.sky = skyOf(rules::Weather::Fog);
    EXPECT_FALSE(notices(arena, soldier, far));
    EXPECT_TRUE(notices(arena, soldier, near));
}

TEST(Weather, RainDrownsDistantGunfire) {
    for (const auto weather : {rules::Weather::Clear, rules::Weather::Rain}) {
        test::StagedField arena;
        arena.field.sky = skyOf(weather);
        const Agent& soldier = arena.soldier({10, 10});
        const Agent& alien = arena.dummy({65, 10});
        hearGunfire(arena, alien);
        EXPECT_EQ(soldier.senses.known(alien.id) != nullptr, weather == rules::Weather::Clear);
    }
}

TEST(Weather, AFieldOfCropsBurnsFarLessInRainThanInADustStorm) {
    const auto cellsBurnt = [](rules::Weather weather) {
        Field field = test::bareField();
        Random random({1}, "fire");
        field.sky = skyOf(weather);
        test::build(field, Feature::Crop, {20, 20}, {59, 59});
        forCellsWithin(field, {40, 40}, 2, [&](Cell cell) { field.ignite(cell); });
        for (int second = 0; second < 90; ++second) {
            field.updateSmokeAndFire(random);
        }
        int burnt = 0;
        forCellsWithin(field, {40, 40}, 30, [&](Cell cell) { burnt += field[cell].sooty ? 1 : 0; });
        return burnt;
    };
    EXPECT_GT(cellsBurnt(rules::Weather::Dust), 4 * cellsBurnt(rules::Weather::Rain));
}

TEST(StreetLamps, ShowWhoStandsUnderThemUntilTheyAreBroken) {
    test::StagedField arena;
    arena.field.night = true;
    const Agent& soldier = arena.soldier({10, 10});
    const Agent& alien = arena.dummy({58, 10});
    EXPECT_FALSE(notices(arena, soldier, alien));
    arena.field.place({58, 12}, featureCalled("street-lamp"));
    EXPECT_TRUE(notices(arena, soldier, alien));
    arena.field.breakFeature({58, 12});
    EXPECT_FALSE(notices(arena, soldier, alien));
}

TEST(Cars, BurnForAMomentAndThenExplodeAsOneThing) {
    test::StagedField arena;
    const Feature car = featureCalled("car");
    arena.field.place({20, 20}, car, Facing::South);
    const Agent& beside = arena.dummy({22, 21});
    const Agent& away = arena.dummy({40, 21});
    arena.field.breakFeature({20, 20});
    arena.field.breakFeature({21, 23});
    arena.run(1s);
    EXPECT_EQ(beside.body.health, beside.profile.health);
    arena.run(3s);
    EXPECT_EQ(test::allOfKind<Exploded>(arena.events).size(), 1);
    EXPECT_LT(beside.body.health, beside.profile.health);
    EXPECT_EQ(away.body.health, away.profile.health);
    forCellsWithin(arena.field, {21, 22}, 4, [&](Cell cell) { EXPECT_NE(arena.field[cell].feature, car); });
}

} // namespace
} // namespace lw::battle
