#include "support/results.hpp"
#include "support/ui/battle_host.hpp"
#include "ui/battlefield/battlefield.hpp"

namespace lw::ui::battlefield {
namespace {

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

Image pictureOf(Terrain& terrain, const battle::BattleView& view, FieldProjection projection) {
    Image picture(smallPicture.right, smallPicture.bottom);
    terrain.paint(picture, smallPicture, projection, projection.perMetre, view);
    return picture;
}

Image freshPictureOf(const battle::BattleView& view, FieldProjection projection) {
    Terrain terrain(view);
    return pictureOf(terrain, view, projection);
}

/// Of the green channel, which is allowed to be off by a rounding.
int pixelsThatDiffer(const Image& a, const Image& b) {
    int count = 0;
    for (int i = 0; i < a.width() * a.height(); ++i) {
        const auto green = [i](const Image& image) { return static_cast<int>((image.row(0)[i] >> 8U) & 0xFFU); };
        count += std::abs(green(a) - green(b)) > 2 ? 1 : 0;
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
        const FieldProjection projection = lensOn({64, 64});
        Terrain terrain(view);
        const Image before = pictureOf(terrain, view, projection);

        Random random(Seed{1}, "blasts");
        for (const Vec2 at : {Vec2{50, 55}, Vec2{64, 64}, Vec2{80, 74}}) {
            field.blast(at, 7, 1000, 0, random);
        }
        view.roomsSeen.assign(view.roomsSeen.size(), true);
        const Image after = pictureOf(terrain, view, projection);
        EXPECT_GT(pixelsThatDiffer(after, before), 500) << nameOf(site);
        EXPECT_EQ(pixelsThatDiffer(after, freshPictureOf(view, projection)), 0) << nameOf(site);
    }
}

TEST(Terrain, LooksDifferentInEveryBiome) {
    std::vector<Image> pictures;
    const battle::Battle battle = aBattleAt(rules::SiteKind::Crash);
    for (const earth::Biome biome : allOf<earth::Biome>()) {
        battle::BattleView view = battle.view();
        view.biome = biome;
        pictures.push_back(freshPictureOf(view, lensOn({64, 64}, 12)));
    }
    expectAllUnlike(pictures, 30'000);
}

TEST(Terrain, HidesWhatIsInARoomUntilItIsSeen) {
    const battle::Battle battle = aBattleAt(rules::SiteKind::Landing);
    battle::BattleView view = battle.view();
    Field field = *view.field;
    view.field = field;
    const Vec2 room = field.rooms.at(0).centre;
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

} // namespace
} // namespace lw::ui::battlefield
