#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <gmock/gmock.h>

#include <array>
#include <numbers>

namespace lw::ui {
namespace {

constexpr Colour white{0xFFFFFF};

/// How many pixels' worth of paint a drawing puts on a black square of 100.
double paintUsedBy(const std::function<void(Canvas&)>& draw, float scale = 1) {
    Image image(100, 100);
    Canvas canvas(image, scale);
    draw(canvas);
    double sum = 0;
    for (const Pixel pixel : std::span(image.row(0), std::size_t{100} * 100)) {
        sum += (pixel & 0xFFU) / 255.0;
    }
    return sum;
}

TEST(Canvas, ShapesCoverTheirTrueArea) {
    constexpr double pi = std::numbers::pi;
    const std::array<Point, 4> dart{{{10, 10}, {90, 50}, {10, 90}, {40, 50}}};
    EXPECT_NEAR(paintUsedBy([](Canvas& c) { c.fill({10, 10, 41, 30}, white, 8); }), 41 * 30 - (4 - pi) * 64, 3);
    EXPECT_NEAR(paintUsedBy([](Canvas& c) { c.outline({10, 10, 40, 30}, white); }), 40 * 30 - 38 * 28, 0.1);
    EXPECT_NEAR(paintUsedBy([](Canvas& c) { c.disc({50.3F, 49.6F}, 30, white); }), pi * 900, 3);
    EXPECT_NEAR(paintUsedBy([](Canvas& c) { c.ring({50, 50}, 30, white, 2); }), 2 * pi * 30 * 2, 3);
    EXPECT_NEAR(paintUsedBy([](Canvas& c) { c.line({10, 10}, {40, 50}, white, 2); }), 100, 2);
    EXPECT_NEAR(paintUsedBy([&](Canvas& c) { c.polygon(dart, white); }), 2000, 3);
}

TEST(Canvas, ScalesLayoutUnitsToPixels) {
    EXPECT_EQ(paintUsedBy([](Canvas& c) { c.fill({5, 5, 10, 10}, white); }, 2), 400);
}

TEST(Canvas, PaintsInSharesWhatItPaintsWhole) {
    const auto draw = [](Canvas canvas) {
        canvas.fill({5, 5, 60, 70}, white.faded(0.3F), 9);
        canvas.ring({50, 50}, 33, white.faded(0.5F), 3);
        canvas.line({3, 97}, {40, 2}, white.faded(0.5F), 2.5F);
        canvas.line({3, 20}, {97, 70}, white.faded(0.5F), 2.5F);
    };
    Image whole(100, 100);
    draw(Canvas(whole, 1));
    Image inParts(100, 100);
    const Canvas canvas(inParts, 1);
    inShares(0, 37, [&](int top, int bottom) { draw(canvas.onlyRows(top, bottom)); });
    EXPECT_NE(inParts, whole);
    inShares(37, 100, [&](int top, int bottom) { draw(canvas.onlyRows(top, bottom)); });
    EXPECT_EQ(inParts, whole);
}

TEST(Image, OverBorrowedMemoryWritesThereButItsCopyDoesNot) {
    std::array<Pixel, 4> memory{};
    Image borrowed = Image::over(memory.data(), 2, 2);
    borrowed.row(1)[0] = 7;
    Image copy = borrowed;
    copy.row(0)[0] = 9;
    EXPECT_THAT(memory, testing::ElementsAre(0, 0, 7, 0));
    EXPECT_EQ(copy.row(1)[0], 7U);
}

TEST(Canvas, PaintsOnlyInsideTheClip) {
    const auto floodClipped = [](Canvas& c) {
        const ClipScope clip(c, {90, 90, 500, 500});
        c.disc({0, 0}, 1e5F, white);
        c.line({-1e9F, -1e9F}, {1e9F, 1e9F}, white, 3);
        c.stamp(Mask(300, 300, 255), {-50, -50}, white);
    };
    EXPECT_EQ(paintUsedBy(floodClipped), 100);
}

} // namespace
} // namespace lw::ui
