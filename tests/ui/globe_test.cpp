#include "core/files.hpp"
#include "core/random.hpp"
#include "support/geoscape/shipped_atlas.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"
#include "ui/globe/arcs.hpp"
#include "ui/globe/camera.hpp"
#include "ui/globe/earth_surface.hpp"
#include "ui/globe/ground_below.hpp"
#include "ui/globe/label_space.hpp"
#include "ui/kit/paint/surface.hpp"

#include <SDL_image.h>

namespace lw::ui {
namespace {

using earth::Position;

Projection viewOf(double latitude, double longitude) {
    return Projection::of({{latitude}, {longitude}}, {100, 100}, 90);
}

Camera framedCamera() {
    Camera camera;
    camera.setFrame({0, 0, 1000, 700});
    return camera;
}

void bringToRest(Camera& camera) {
    for (int frames = 0; camera.advance(16ms); ++frames) {
        ASSERT_LT(frames, 200);
    }
}

/// The greatest and the mean difference of a colour's level, out of 255.
std::pair<int, double> differenceOf(const Image& one, const Image& other) {
    const auto levelsOf = [](const Image& image) {
        return std::as_bytes(std::span(image.row(0), image.row(image.height())));
    };
    int worst = 0;
    double sum = 0;
    for (std::size_t i = 0; i < levelsOf(one).size(); ++i) {
        const int difference = std::abs(static_cast<int>(levelsOf(one)[i]) - static_cast<int>(levelsOf(other)[i]));
        worst = std::max(worst, difference);
        sum += difference;
    }
    return {worst, sum / (3.0 * one.width() * one.height())};
}

TEST(Projection, FindsThePlaceThatItDrew) {
    for (const Projection& view : {viewOf(40, 170), viewOf(90, 0), viewOf(10, -179)}) {
        const Position place = Position::at(55, -175);
        EXPECT_LT(distance(view.placeAt(view.pointOf(place).value()).value(), place).value, 0.1);
    }
    EXPECT_FALSE(viewOf(0, 0).pointOf(Position::at(0, 120)));
    EXPECT_FALSE(viewOf(0, 0).placeAt({10, 10}));
}

TEST(Projection, HasNorthUpAndEastToTheRight) {
    const Point point = viewOf(0, 0).pointOf(Position::at(10, 10)).value();
    EXPECT_GT(point.x, 100);
    EXPECT_LT(point.y, 100);
}

TEST(Camera, ZoomsToThePointer) {
    Camera camera = framedCamera();
    const Point pointer{640, 220};
    const Position place = camera.projection().placeAt(pointer).value();
    camera.zoomBy(4, pointer);
    bringToRest(camera);
    EXPECT_EQ(camera.zoom(), 4);
    EXPECT_LT(length(camera.projection().pointOf(place).value() - pointer), 1);
}

TEST(Camera, GlidesTheShortWayOverTheDateLine) {
    Camera camera = framedCamera();
    camera.jumpTo({{0}, {170}});
    camera.glideTo(Position::at(0, -170));
    camera.advance(50ms);
    EXPECT_LT(distance(Position::at(camera.facing()), Position::at(0, 180)).value, 1100);
    bringToRest(camera);
    EXPECT_LT(distance(Position::at(camera.facing()), Position::at(0, -170)).value, 1);
}

TEST(Arcs, AreUnbrokenOverAPoleAndTheDateLine) {
    EXPECT_EQ(strokesOfRoute(viewOf(90, 0), Position::at(60, 0), Position::at(60, 180)).size(), 1);
    EXPECT_EQ(strokesOfRoute(viewOf(0, 180), Position::at(5, 150), Position::at(-5, -150)).size(), 1);
    EXPECT_EQ(strokesOfRing(viewOf(80, 180), {Position::at(85, 179), Km{2000}}).size(), 1);
}

TEST(Arcs, EndAtTheHorizon) {
    const Strokes strokes = strokesOfRoute(viewOf(0, 0), Position::at(0, 0), Position::at(0, 150));
    EXPECT_NEAR(strokes.at(0).back().x, 190, 0.1);
}

TEST(LabelSpace, MakesTheLaterLabelYield) {
    LabelSpace room({0, 0, 200, 30});
    EXPECT_GT(room.placeBeside({100, 15}, 5, 60, 14).value().x, 100);
    EXPECT_LT(room.placeBeside({100, 15}, 5, 60, 14).value().x, 100);
    EXPECT_FALSE(room.placeBeside({100, 15}, 5, 60, 14));
}

TEST(LabelSpace, KeepsThoseThatPointTheSameWayApartAndOffWhatIsTaken) {
    const Rect card{600, 150, 200, 100};
    LabelSpace room({0, 0, 800, 400});
    room.reserve(card);
    std::vector<Rect> placed{card};
    for (int i = 0; i < 4; ++i) {
        const Rect area = room.placeTowards({5000, 200}, 90, 18).value();
        EXPECT_GT(area.x, 600);
        EXPECT_TRUE(std::ranges::none_of(placed, [&](Rect other) { return other.overlaps(area); }));
        placed.push_back(area);
    }
}

TEST(EarthSurface, TakesATransparentColourForNoLight) {
    const test::ScratchFolder folder;
    const Surface night(SDL_CreateRGBSurfaceWithFormat(0, 4, 2, 8, SDL_PIXELFORMAT_INDEX8));
    const std::array<SDL_Color, 2> colours{{{0, 0, 0, 0}, {255, 255, 255, 255}}};
    SDL_SetPaletteColors(night->format->palette, colours.data(), 0, 2);
    const SDL_Rect north{0, 0, 4, 1};
    SDL_FillRect(night.get(), &north, 1);
    ASSERT_EQ(IMG_SavePNG(night.get(), (folder / "night.png").c_str()), 0);

    const EarthSurface surface = test::must(EarthSurface::load(dataFolder() / "earth/day.jpg", folder / "night.png"));
    EXPECT_EQ(surface.texels().row(0)[1] >> 24U, 255U);
    EXPECT_EQ(surface.texels().row(surface.texels().height() - 1)[1] >> 24U, 0U);
}

TEST(EarthSurface, ShowsTheRightGroundInTheRightLight) {
    const EarthSurface surface =
        test::must(EarthSurface::load(dataFolder() / "earth/day.jpg", dataFolder() / "earth/night.jpg"));
    const auto middle = [&](double latitude, double longitude, Position sun) {
        Image image(200, 200);
        surface.paint(image, viewOf(latitude, longitude), {sun});
        const Pixel pixel = image.row(100)[100];
        return std::pair(pixel >> 16U, pixel & 0xFFU);
    };
    const auto [sandRed, sandBlue] = middle(24, 10, Position::at(0, 0));
    const auto [seaRed, seaBlue] = middle(0, 180, Position::at(0, 120));
    EXPECT_GT(sandRed, std::max(sandBlue, 180U));
    EXPECT_GT(seaBlue, 2 * seaRed);
    EXPECT_LT(middle(24, 10, Position::at(0, 180)).first, 60);
    EXPECT_GT(middle(-90, 0, Position::at(-23, 0)).first, 200);
}

TEST(GroundBelow, HasTheCourseToTheRightAndTheCoastWhereItIs) {
    const EarthSurface surface =
        test::must(EarthSurface::load(dataFolder() / "earth/day.jpg", dataFolder() / "earth/night.jpg"));
    // Flying south over the coast of Libya, the sea lies behind and the desert ahead.
    const GroundMap map(Position::at(31, 16.5), Degrees{180}, Km{5});
    const Point east = map.offsetOf(Position::at(31, 18));
    EXPECT_NEAR(east.y, -143.0 / 5, 1);
    EXPECT_LT(earth::distance(map.placeAt(east), Position::at(31, 18)), Km{1});

    const auto redness = [](Pixel pixel) {
        return static_cast<int>(pixel >> 16U & 255U) - static_cast<int>(pixel & 255U);
    };
    const Image day = paintGroundBelow(surface, map, 1, 120, 8);
    EXPECT_LT(redness(day.row(4)[10]), -20);
    EXPECT_GT(redness(day.row(4)[110]), 0);
    EXPECT_LT(paintGroundBelow(surface, map, 0, 120, 8).row(4)[110] >> 16U, (day.row(4)[110] >> 16U) / 2);
}

TEST(EarthSurface, PaintsOnTheFastPathWhatThePlainOneDoes) {
    const earth::Atlas& atlas = test::shippedAtlas();
    EarthSurface surface =
        test::must(EarthSurface::load(dataFolder() / "earth/day.jpg", dataFolder() / "earth/night.jpg"));
    surface.mapCountriesOnce(atlas);
    Random random(Seed{}, "views");
    for (int i = 0; i < 12; ++i) {
        const auto anywhere = [&] {
            const double latitude = random.between(-90, 90);
            return Position::at(latitude, random.between(-180, 180));
        };
        const EarthSurface::Layers layers{
            anywhere(), {{anywhere(), Km{6000}}}, {i % 2 == 0 ? 0 : atlas.countries().size(), {0xFF0000, 128, true}}};
        const Projection view =
            Projection::of(anywhere().latLon(), {170, 99}, 90 * std::pow(1.4F, static_cast<float>(i)));
        Image plain(333, 211);
        Image fast(333, 211);
        surface.paint(plain, view, layers, PaintPath::Plain);
        surface.paint(fast, view, layers, PaintPath::Fast);
        const auto [worst, mean] = differenceOf(plain, fast);
        EXPECT_LE(worst, 8) << "view " << i;
        EXPECT_LT(mean, 0.1) << "view " << i;
        EXPECT_NE(plain.row(99)[170], 0);
    }
}

TEST(EarthSurface, TintsOnlyTheCountriesThatAreAskedFor) {
    const earth::Atlas& atlas = test::shippedAtlas();
    EarthSurface surface =
        test::must(EarthSurface::load(dataFolder() / "earth/day.jpg", dataFolder() / "earth/night.jpg"));
    surface.mapCountriesOnce(atlas);
    EarthSurface::Layers layers{.tints = std::vector<CountryTint>(atlas.countries().size())};
    layers.tints.at(static_cast<std::size_t>(atlas.countryAt(Position::at(-10, -52)) - atlas.countries().data())) = {
        0xFF00FF, 255};
    const auto isTinted = [&](double latitude, double longitude) {
        Image image(200, 200);
        surface.paint(image, viewOf(latitude, longitude), layers);
        return (image.row(100)[100] & 0xF0F0F0U) == 0xF000F0;
    };
    EXPECT_TRUE(isTinted(-10, -52));
    EXPECT_FALSE(isTinted(-35, -65));
    EXPECT_FALSE(isTinted(-20, -30));
}

TEST(EarthSurface, RefusesAPictureThatIsCutShort) {
    const test::ScratchFolder folder;
    folder.write("day.jpg", test::must(readFile(dataFolder() / "earth" / "day.jpg", 16 * mebibyte)).substr(0, 9000));
    EXPECT_THAT(test::errorOf(EarthSurface::load(folder / "day.jpg", dataFolder() / "earth/night.jpg")),
                testing::HasSubstr("day.jpg: the picture is damaged"));
}

} // namespace
} // namespace lw::ui
