#include "support/results.hpp"
#include "support/ui/battle_host.hpp"
#include "ui/battlefield/battlefield.hpp"
#include "ui/battlefield/figure_layer.hpp"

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

/// What the light makes of a grey of 128 on a cell.
Pixel lightOn(Cell cell, const FieldScene& scene) {
    Image picture(battle::fieldSide, battle::fieldSide, 0x808080);
    Lighting().apply(picture, {0, 0, picture.width(), picture.height()}, {}, scene);
    return (picture.row(cell.y)[cell.x] >> 8U) & 0xFFU;
}

Image portraitOf(const rules::UnitRule& unit, battle::Faction side, battle::BodyPosture stance, Vec2 facing = {1, 0}) {
    FieldScene scene;
    scene.view.others = {
        {.side = side, .unit = unit, .position = {2, 3}, .previous = {2, 3}, .facing = facing, .stance = stance}};
    Image picture(80, 100, 0x808080);
    Brush brush(picture, {0, 0, 80, 100}, {{}, 20});
    paintFigures(brush, scene, 1);
    return picture;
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

TEST(Lighting, DimsWhatNobodySeesAndDarkensTheNight) {
    const battle::Battle day = aBattleAt(rules::SiteKind::Landing, earth::Biome::Desert);
    const battle::Battle night = aBattleAt(rules::SiteKind::Landing, earth::Biome::Desert, true);
    const FieldScene byDay{day.view()};
    const Cell near = cellAt(byDay.view.soldiers[0].figure.position);
    const Cell far{battle::fieldSide - near.x, battle::fieldSide - near.y};
    EXPECT_GT(lightOn(near, byDay), 120U);
    EXPECT_LT(lightOn(far, byDay), 90U);
    EXPECT_LT(lightOn(far, {night.view()}), lightOn(far, byDay));
}

TEST(Figures, DrawsEveryShippedAlienDifferently) {
    std::vector<Image> portraits;
    for (const rules::UnitRule& unit : test::shippedRules().battle.units) {
        if (!unit.counter.empty()) {
            portraits.push_back(portraitOf(unit, battle::Faction::Aliens, battle::BodyPosture::Stand));
        }
    }
    EXPECT_GE(portraits.size(), 5U);
    expectAllUnlike(portraits, 200);
}

TEST(Figures, DrawsAModsAlienByHowItFightsInColoursOfItsOwn) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <unit id="tick" name="Tick" character="beast" weapon="barbs" health="20" run-mps="6" radius-m="0.35"/>
        <unit id="twin" name="Twin" character="guard" health="20" radius-m="0.35" physique="crawler"/>)"));
    const auto portrait = [&](std::string_view id) {
        return portraitOf(*modded->battle.units.find(id), battle::Faction::Aliens, battle::BodyPosture::Stand);
    };
    EXPECT_EQ(modded->battle.units.find("tick")->physique, rules::Physique::Crawler);
    expectAllUnlike({portrait("tick"), portrait("ashen")}, 200);
    // The same shape, so only its coloured parts can differ.
    expectAllUnlike({portrait("tick"), portrait("burr")}, 100);
    EXPECT_EQ(pixelsThatDiffer(portrait("twin"), portrait("burr")), 0);
}

TEST(Figures, ShowsStanceAndFacing) {
    using enum battle::BodyPosture;
    const rules::UnitRule& unit = test::shippedRules().battle.unitOf(battle::Role::Cover);
    constexpr battle::Faction squad = battle::Faction::Squad;
    expectAllUnlike({portraitOf(unit, squad, Stand), portraitOf(unit, squad, Crouch), portraitOf(unit, squad, Prone),
                     portraitOf(unit, squad, Stand, {-1, 0})},
                    200);
}

Viewpoint aViewpointOn(Rect areaM) {
    Viewpoint viewpoint;
    viewpoint.fill({0, 50, 1000, 600}, 1.25F);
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

TEST(Viewpoint, CannotLoseTheField) {
    Viewpoint viewpoint = aViewpointOn({0, 0, 10, 10});
    for (const float way : {-1e6F, 1e6F}) {
        viewpoint.drag({way, way});
        viewpoint.zoom(static_cast<int>(way), {0, 50});
        letItSettle(viewpoint);
        EXPECT_TRUE(wholeFieldM.contains(viewpoint.projection().metresAt({500, 350})));
    }
}

} // namespace
} // namespace lw::ui::battlefield
