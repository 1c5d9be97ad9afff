#include "support/results.hpp"
#include "support/ui/staged_scene.hpp"
#include "ui/battlefield/fire_and_smoke.hpp"
#include "ui/battlefield/lighting.hpp"
#include "ui/battlefield/viewpoint.hpp"
#include "ui/battlefield/weather.hpp"
#include "ui/battlefield/words.hpp"

namespace lw::ui::battlefield {
namespace {

/// Its green, of which 128 leaves the terrain as it is.
Pixel brightnessOf(Cell cell, const FieldScene& scene, Lighting& lighting) {
    SightMap sight;
    sight.follow(scene);
    const LevelLights& lights = lighting.lightsFor(scene, sight, CellBox::of(*scene.view.field));
    return (lights[static_cast<std::size_t>(cell.level)].row(cell.y)[cell.x] >> 8U) & 0xFFU;
}

Pixel brightnessOf(Cell cell, const FieldScene& scene) {
    Lighting lighting;
    return brightnessOf(cell, scene, lighting);
}

TEST(Lighting, DimsWhatNobodySeesAndDarkensTheNightOnAFieldOfAnySize) {
    for (const int side : {battle::smallestField, battle::largestField}) {
        test::StagedScene scene(test::shippedRules().battle, side);
        scene.addSoldier({side - 6, side - 6});
        EXPECT_GT(brightnessOf({side - 10, side - 10}, scene), 120U);
        const Pixel unseenByDay = brightnessOf({5, 5}, scene);
        EXPECT_LT(unseenByDay, 95U);
        scene.field.night = true;
        EXPECT_LT(brightnessOf({5, 5}, scene), unseenByDay - 30);
    }
}

TEST(Lighting, LightsOnlyTheStoreyThatASoldierIsOn) {
    test::StagedScene scene;
    scene.buildHouse({20, 20}, 2);
    scene.addSoldier({25, 25, 1});
    EXPECT_GT(brightnessOf({23, 23, 1}, scene), 120U);
    EXPECT_LT(brightnessOf({23, 23, 0}, scene), 95U);
}

TEST(Lighting, LightsTheGroundRoundALampUntilItIsBroken) {
    test::StagedScene scene;
    const auto& features = scene.rules.terrainTypes.features;
    const auto lamp = std::ranges::find_if(features, [](const auto& each) { return each.traits.lightM >= 5; });
    ASSERT_NE(lamp, features.end());
    scene.field.night = true;
    scene.field.place({30, 30}, lamp->number);
    Lighting lighting;
    const Pixel dark = brightnessOf({5, 5}, scene, lighting);
    EXPECT_GT(brightnessOf({32, 30}, scene, lighting), dark + 40);
    scene.field.breakFeature({30, 30});
    EXPECT_EQ(brightnessOf({32, 30}, scene, lighting), dark);
}

/// The whole of a small field, flat and dark grey.
class OverTheField : public testing::Test {
protected:
    static constexpr int side = 8 * battle::smallestField;

    Image inWeather(rules::Weather weather) {
        scene.field.sky.weather = weather;
        Image picture = bare;
        Canvas canvas(picture, 1);
        SightMap sight;
        sight.follow(scene);
        WeatherLayer().paint(canvas, {{}, 8}, scene, sight, relief);
        return picture;
    }

    int pixelsOfFire() {
        Image picture = bare;
        paintFireAndSmoke(Brush(picture, {0, 0, side, side}, {{}, 8}), scene, relief, CellBox::of(scene.field));
        return test::pixelsUnlike(picture, bare);
    }

    test::StagedScene scene;
    const Image bare{side, side, 0x303030};
    const Relief relief{side, side};
};

TEST_F(OverTheField, ShowsEachWeatherDifferently) {
    std::vector<Image> pictures;
    for (const rules::Weather weather : allOf<rules::Weather>()) {
        const Image picture = inWeather(weather);
        EXPECT_EQ(picture == bare, weather == rules::Weather::Clear);
        for (const Image& other : pictures) {
            EXPECT_GT(test::pixelsUnlike(picture, other), 2000) << nameOf(weather);
        }
        pictures.push_back(picture);
    }
}

TEST_F(OverTheField, ThinsTheFogWhereTheSquadCanSee) {
    const auto fog = [&] { return inWeather(rules::Weather::Fog).row(side / 2)[side / 2] & 0xFFU; };
    const Pixel unseen = fog();
    scene.addSoldier({30, 30});
    EXPECT_LT(fog(), unseen - 20);
}

TEST_F(OverTheField, KeepsRainOutOfRooms) {
    CellBox::of(scene.field).forEach(0, [&](Cell cell) { scene.field.reshape(cell).room = 1; });
    EXPECT_TRUE(inWeather(rules::Weather::Rain) == bare);
}

TEST_F(OverTheField, LeavesOutAFireOnAFloorThatIsCutAway) {
    const std::uint8_t house = scene.buildHouse({20, 20}, 2);
    scene.field.reshape({25, 25, 1}).fire = 10;
    EXPECT_GT(pixelsOfFire(), 50);
    scene.cutaway.cut(house, 0);
    EXPECT_EQ(pixelsOfFire(), 0);
}

TEST(WeatherWords, NameOnlyWhatTheWeatherChanges) {
    EXPECT_EQ(describeSky({}).english(), "Clear");
    EXPECT_EQ(describeSky({rules::Weather::Rain, 0.8, 1, 0.25}).english(), "Rain: sight 80%, fire 25%");
}

constexpr Rect pane{0, 50, 1000, 600};

Viewpoint aViewpointOn(Rect areaM, int fieldSideM = battle::usualField) {
    Viewpoint viewpoint;
    viewpoint.fill(pane, 1.25F, fieldSideM);
    viewpoint.frame(areaM);
    viewpoint.arrive();
    return viewpoint;
}

void letItSettle(Viewpoint& viewpoint) {
    for (int frame = 0; viewpoint.glide(16ms); ++frame) {
        ASSERT_LT(frame, 1000) << "it would keep the program awake";
    }
}

TEST(Viewpoint, ZoomsAboutThePointerAndComesToRest) {
    constexpr Point pointer{800, 200};
    Viewpoint viewpoint = aViewpointOn({40, 40, 40, 40});
    const FieldProjection before = viewpoint.projection();
    viewpoint.zoom(3, pointer);
    letItSettle(viewpoint);
    EXPECT_GT(viewpoint.projection().perMetre, 1.9F * before.perMetre);
    EXPECT_EQ(viewpoint.pixelProjection().perMetre, viewpoint.restingPixelsPerMetre());
    EXPECT_LT(length(viewpoint.projection().metresAt(pointer) - before.metresAt(pointer)), 0.2F);
}

TEST(Viewpoint, CannotLoseAFieldOfAnySize) {
    for (const int side : {battle::smallestField, battle::usualField, battle::largestField}) {
        const Rect fieldM{0, 0, static_cast<float>(side), static_cast<float>(side)};
        Viewpoint viewpoint = aViewpointOn({0, 0, 10, 10}, side);
        for (const float way : {-1e6F, 1e6F}) {
            viewpoint.drag({way, way});
            viewpoint.zoom(static_cast<int>(way), pane.corner());
            letItSettle(viewpoint);
            EXPECT_TRUE(fieldM.contains(viewpoint.projection().metresAt(pane.centre()))) << side;
        }
        viewpoint.showWholeField();
        letItSettle(viewpoint);
        EXPECT_THAT(fieldM.h * viewpoint.projection().perMetre,
                    testing::AllOf(testing::Le(pane.h), testing::Gt(0.75F * pane.h)));
    }
}

} // namespace
} // namespace lw::ui::battlefield
