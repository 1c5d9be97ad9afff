#include "support/results.hpp"
#include "support/ui/battle_host.hpp"
#include "support/ui/staged_scene.hpp"
#include "ui/battlefield/battlefield.hpp"

namespace lw::ui::battlefield {
namespace {

using battle::Feature;
using battle::Field;
using battle::Spot;

constexpr PixelBox smallPicture{0, 0, 400, 300};

battle::Battle aBattleAt(rules::SiteKind site, earth::Biome biome = earth::Biome::Forest, bool night = false) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    battle::BattleSetup setup = battle::setupFor(rules, site, {1});
    setup.biome = biome;
    setup.night = night;
    return {rules, setup};
}

FieldProjection lensOn(Vec2 place, float perMetre = 8) {
    const Point origin = Point{200, 150} - pointOf(place) * perMetre;
    return {{std::min(0.0F, std::round(origin.x)), std::min(0.0F, std::round(origin.y))}, perMetre};
}

Cutaway cutAt(int level) {
    Cutaway cutaway;
    cutaway.cap(level);
    return cutaway;
}

Image pictureOf(Terrain& terrain, const battle::BattleView& view, FieldProjection projection, int cut = 0) {
    LevelLights lights;
    lights.fill({view.field->side(), view.field->side(), plainLight});
    Image picture(smallPicture.right, smallPicture.bottom);
    terrain.paint(picture, smallPicture, projection, projection.perMetre, view, cutAt(cut), lights);
    return picture;
}

Image freshPictureOf(const battle::BattleView& view, FieldProjection projection, int cut = 0) {
    Terrain terrain;
    return pictureOf(terrain, view, projection, cut);
}

/// In any channel, which is allowed to be off by a rounding.
int pixelsThatDiffer(const Image& a, const Image& b) {
    int count = 0;
    for (int i = 0; i < a.width() * a.height(); ++i) {
        const auto differs = [&](unsigned shift) {
            const auto channel = [&](const Image& image) {
                return static_cast<int>((image.row(0)[i] >> shift) & 0xFFU);
            };
            return std::abs(channel(a) - channel(b)) > 2;
        };
        count += differs(0) || differs(8) || differs(16) ? 1 : 0;
    }
    return count;
}

void expectAllUnlike(const std::vector<Image>& pictures, int byPixels) {
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_GT(pixelsThatDiffer(pictures[i], pictures[j]), byPixels) << i << " and " << j;
        }
    }
}

TEST(Terrain, RepaintsWhatChangesAsIfItWerePaintedAfresh) {
    for (const rules::SiteKind site : {rules::SiteKind::Landing, rules::SiteKind::Terror, rules::SiteKind::Base}) {
        const battle::Battle battle = aBattleAt(site);
        battle::BattleView view = battle.view();
        Field field = *view.field;
        view.field = field;
        const Spot middle = onLevel(field.objective, 0);
        const FieldProjection projection = lensOn(middle);
        Terrain terrain;
        const Image before = pictureOf(terrain, view, projection);

        Random random(Seed{1}, "blasts");
        for (const Vec2 offset : {Vec2{-14, -9}, Vec2{}, Vec2{16, 10}}) {
            field.blast(field.clamped(middle + offset), 7, 1000, 0, random);
        }
        view.roomsSeen.assign(view.roomsSeen.size(), true);
        const Image after = pictureOf(terrain, view, projection);
        EXPECT_GT(pixelsThatDiffer(after, before), 500) << nameOf(site);
        EXPECT_EQ(pixelsThatDiffer(after, freshPictureOf(view, projection)), 0) << nameOf(site);
    }
}

TEST(Terrain, LooksDifferentInEveryBiome) {
    std::vector<Image> pictures;
    test::StagedScene scene;
    for (const earth::Biome biome : allOf<earth::Biome>()) {
        scene.view.biome = biome;
        pictures.push_back(freshPictureOf(scene.view, lensOn({32, 32}, 12)));
    }
    expectAllUnlike(pictures, 30'000);
}

TEST(Terrain, HidesWhatIsInARoomUntilItIsSeen) {
    const battle::Battle battle = aBattleAt(rules::SiteKind::Landing);
    battle::BattleView view = battle.view();
    Field field = *view.field;
    view.field = field;
    const Spot room = field.rooms.at(0).centre;
    const auto furnitureShows = [&] {
        field.reshape(cellAt(room)).feature = Feature::None;
        const Image bare = freshPictureOf(view, lensOn(room));
        field.reshape(cellAt(room)).feature = Feature::Console;
        return pixelsThatDiffer(bare, freshPictureOf(view, lensOn(room))) > 0;
    };
    EXPECT_FALSE(furnitureShows());
    view.roomsSeen[0] = true;
    EXPECT_TRUE(furnitureShows());
}

TEST(Terrain, ShowsTheStoreyAtWhichAHouseIsCutAndNoneAbove) {
    test::StagedScene scene;
    scene.buildHouse({27, 27}, 3);
    const auto crateShows = [&](int level, int cut) {
        const Image bare = freshPictureOf(scene.view, lensOn({32, 30}, 16), cut);
        scene.field.reshape({32, 30, level}).feature = Feature::Crate;
        const Image furnished = freshPictureOf(scene.view, lensOn({32, 30}, 16), cut);
        scene.field.reshape({32, 30, level}).feature = Feature::None;
        return pixelsThatDiffer(bare, furnished) > 0;
    };
    for (int level = 0; level < 3; ++level) {
        for (int cut = 0; cut < 3; ++cut) {
            EXPECT_EQ(crateShows(level, cut), level == cut) << level << " cut at " << cut;
        }
    }
}

TEST(Terrain, DrawsEveryShippedFeature) {
    const test::StagedScene scene;
    const Image bare = freshPictureOf(scene.view, lensOn({32, 32}, 12), Cutaway::whole);
    for (const rules::FeatureRule& feature : scene.rules.terrainTypes.features) {
        test::StagedScene with;
        // Some are drawn only where they join another, and some only over a landmark.
        with.field.place({30, 30}, feature.number);
        with.field.place({31, 30}, feature.number);
        with.field.landmarks.push_back({.centre = {30.5, 30.5}, .halfSize = {4, 2}});
        const Image picture = freshPictureOf(with.view, lensOn({32, 32}, 12), Cutaway::whole);
        EXPECT_EQ(pixelsThatDiffer(bare, picture) > 0, feature.number != Feature::None) << feature.id;
    }
}

} // namespace
} // namespace lw::ui::battlefield
