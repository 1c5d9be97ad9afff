#include "ui/kit/paint/compositing.hpp"

#include "ui/kit/paint/bands.hpp"
#include "ui/kit/paint/vectorised.hpp"

#include <cmath>
#include <numbers>

namespace lw::ui {
namespace {

/// `blend`, for all four bytes.
constexpr Pixel blendWithOpacity(Pixel under, Pixel over, std::uint32_t weight) {
    const auto pair = [&](Pixel low, Pixel high) {
        return (high & 0xFF00FFU) * weight + (low & 0xFF00FFU) * (256 - weight);
    };
    return (pair(under, over) >> 8U & 0xFF00FFU) | (pair(under >> 8U, over >> 8U) & 0xFF00FF00U);
}

constexpr Pixel halfway(Pixel a, Pixel b) {
    return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1U);
}

/// Puts a pixel between each two. `count` are doubled, and one more is read.
LW_VECTORISED void doubleRow(const Pixel* __restrict from, Pixel* __restrict to, std::size_t count) {
    for (std::size_t x = 0; x < count; ++x) {
        to[2 * x] = from[x];
        to[2 * x + 1] = halfway(from[x], from[x + 1]);
    }
}

/// Clear beyond the columns from `left` to before `right`.
Pixel sampleOf(const Image& image, Point at, int left, int right) {
    const int x = static_cast<int>(std::floor(at.x));
    const int y = static_cast<int>(std::floor(at.y));
    const auto pixel = [&](int column, int row) {
        return column >= left && column < right && row >= 0 && row < image.height() ? image.row(row)[column] : 0;
    };
    const std::uint32_t across = weightOf(at.x - static_cast<float>(x));
    return blendWithOpacity(blendWithOpacity(pixel(x, y), pixel(x + 1, y), across),
                            blendWithOpacity(pixel(x, y + 1), pixel(x + 1, y + 1), across),
                            weightOf(at.y - static_cast<float>(y)));
}

Pixel laidOver(Pixel under, Pixel sprite, Colour light) {
    const std::uint32_t strength = weightOf(light.opacity);
    const std::uint32_t through = 255 - (sprite >> 24U) * strength / 256;
    Pixel sum = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        const auto part = [&](Pixel pixel) { return pixel >> shift & 0xFFU; };
        sum |= std::min(255U, (part(under) * through + part(sprite) * part(light.rgb) * strength / 256) / 255) << shift;
    }
    return sum;
}

/// Calls `paint(pixel, middle)` for each pixel of `box` that may be painted.
void forEachPixel(Canvas& canvas, PixelBox box, const auto& paint) {
    box = box.within(canvas.writable());
    for (int y = box.top; y < box.bottom; ++y) {
        Pixel* row = canvas.target().row(y);
        for (int x = box.left; x < box.right; ++x) {
            paint(row[x], Point{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F});
        }
    }
}

} // namespace

LW_VECTORISED void blendRow(std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight) {
    for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = blend(upper[i], lower[i], weight);
    }
}

void paintPicture(Canvas& canvas, const Image& picture, PixelBox place, float radius, float opacity) {
    const PixelBox box = place.within(canvas.writable());
    const float round = radius * canvas.scale();
    const auto intoCorner = [&](int at, int low, int high) {
        return std::max(0.0F, round - 0.5F - static_cast<float>(std::min(at - low, high - 1 - at)));
    };
    for (int y = box.top; y < box.bottom && box.left < box.right; ++y) {
        const Pixel* from = picture.row(y - place.top) + (box.left - place.left);
        Pixel* row = canvas.target().row(y);
        const float down = intoCorner(y, place.top, place.bottom);
        if (down == 0) {
            blendRow({row + box.left, row + box.right}, row + box.left, from, weightOf(opacity));
            continue;
        }
        for (int x = box.left; x < box.right; ++x) {
            const float cover = std::min(1.0F, round + 0.5F - length({intoCorner(x, place.left, place.right), down}));
            row[x] = blend(row[x], from[x - box.left], weightOf(cover * opacity));
        }
    }
}

void paintDoubled(Canvas& canvas, const Image& picture, int times) {
    const PixelBox seen = canvas.writable();
    const auto width = static_cast<std::size_t>(picture.width());
    inBands(seen.top, seen.bottom, [&](int top, int bottom) {
        std::vector<Pixel> row((width << times) + 1);
        std::vector<Pixel> wider(row.size());
        for (int y = top; y < bottom; ++y) {
            const Pixel* upper = picture.row(y >> times);
            const auto down = static_cast<std::uint32_t>((y << 8 >> times) & 0xFF);
            blendRow({row.data(), width}, upper, upper + width, down);
            for (int step = 0; step < times; ++step) {
                doubleRow(row.data(), wider.data(), width << step);
                row.swap(wider);
            }
            std::copy(row.begin() + seen.left, row.begin() + seen.right, canvas.target().row(y) + seen.left);
        }
    });
}

void paintSprite(Canvas& canvas, const Image& sprite, Point centre, const SpriteLook& look) {
    const int width = sprite.width() / look.frames;
    const Point half = Point{static_cast<float>(width), static_cast<float>(sprite.height())} * 0.5F;
    const auto angle = static_cast<float>(look.turn.value * std::numbers::pi / 180);
    const Point across{std::cos(angle) / look.size, std::sin(angle) / look.size};
    const Point reach = (angle == 0 ? half : Point{length(half), length(half)}) * (2 * look.size / canvas.scale());
    const Point middle = centre * canvas.scale();
    const int left = look.frame * width;
    forEachPixel(canvas, canvas.toPixels(Rect::around(centre, reach.x + 2, reach.y + 2)), [&](Pixel& pixel, Point at) {
        const Point offset = at - middle;
        const float x = (offset.x * across.x + offset.y * across.y) * (look.mirrored ? -1.0F : 1.0F);
        const Point source =
            Point{x + static_cast<float>(left), offset.y * across.x - offset.x * across.y} + half - Point{0.5F, 0.5F};
        if (const Pixel over = sampleOf(sprite, source, left, left + width); over != 0) {
            pixel = laidOver(pixel, over, look.light);
        }
    });
}

void paintSoftDisc(Canvas& canvas, Point centre, float radius, Colour colour) {
    const Point middle = centre * canvas.scale();
    const float perPixel = 1 / std::max(0.5F, radius * canvas.scale());
    forEachPixel(canvas, canvas.toPixels(Rect::around(centre, 2 * radius + 2, 2 * radius + 2)),
                 [&](Pixel& pixel, Point at) {
                     const Point offset = (at - middle) * perPixel;
                     const float share = std::max(0.0F, 1 - offset.x * offset.x - offset.y * offset.y);
                     pixel = blend(pixel, colour.rgb, weightOf(share * share * colour.opacity));
                 });
}

void paintFade(Canvas& canvas, Rect area, Side solid, Colour colour) {
    const PixelBox box = canvas.toPixels(area);
    const int steps = solid == Side::Left ? box.right - box.left : box.bottom - box.top;
    std::vector<std::uint32_t> weights;
    for (int step = 0; step < steps; ++step) {
        const float far = (static_cast<float>(step) + 0.5F) / static_cast<float>(steps);
        const float share = solid == Side::Bottom ? far : 1 - far;
        weights.push_back(weightOf(share * share * (3 - 2 * share) * colour.opacity));
    }
    forEachPixel(canvas, box, [&](Pixel& pixel, Point at) {
        const int step = solid == Side::Left ? static_cast<int>(at.x) - box.left : static_cast<int>(at.y) - box.top;
        pixel = blend(pixel, colour.rgb, weights[static_cast<std::size_t>(step)]);
    });
}

} // namespace lw::ui
