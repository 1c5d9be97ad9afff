#include "ui/portraits/portrait.hpp"

#include "ui/portraits/accessories.hpp"
#include "ui/portraits/body.hpp"
#include "ui/portraits/close_hair.hpp"
#include "ui/portraits/expression.hpp"
#include "ui/portraits/hair_styles.hpp"
#include "ui/portraits/head.hpp"
#include "ui/portraits/lighting.hpp"
#include "ui/portraits/scars.hpp"

namespace lw::ui::portraits {
namespace {

/// Samples beyond each edge of the picture, as a share of its side, which turning may bring into view.
constexpr float spareShare = 0.045F;

/// The picture's square within the grid.
struct Framing {
    Grid grid;
    int spare = 0;
    int shown = 0;
};

Framing framingFor(const Features& face, int sidePixels, bool closeUp) {
    // Edges are smoothed as they are painted, so only small pictures need several samples to a pixel.
    const int shown = std::max(sidePixels * 4 / 3, closeUp ? sidePixels + 26 : std::min(sidePixels * 2, 200));
    const int spare = static_cast<int>(spareShare * static_cast<float>(shown));
    const float span = closeUp ? face.skull.chin + 12.6F : 33.6F;
    const float step = span / static_cast<float>(shown);
    const float margin = step * (static_cast<float>(spare) - 0.5F);
    return {{{-span / 2 - margin, (closeUp ? -10.6F : -13.5F) - margin}, step, shown + 2 * spare}, spare, shown};
}

/// It is lightest behind the head, so that dark hair stands out.
Raster<Rgb> paintBackdrop(const Grid& grid, const Features& face) {
    constexpr std::array<Pixel, 6> tints{0x44586C, 0x405C66, 0x4C566C, 0x4A5C60, 0x545C66, 0x3E5470};
    const Rgb tint = linear(Dice(face.looks.face, "backdrop").pick(tints)) * (1.05F + 0.15F * face.complexion.darkness);
    Raster<Rgb> picture(grid.side, grid.side);
    for (int y = 0; y < grid.side; ++y) {
        for (int x = 0; x < grid.side; ++x) {
            const Point at = grid.corner + Point{static_cast<float>(x), static_cast<float>(y)} * grid.step;
            const float brushwork = mottle(Point{at.x + 0.6F * at.y, 0.4F * at.y} * 0.3F + face.grain);
            picture.row(y)[x] = mix(linear(0x121B28), tint, mound(at, {3, 1}, {29, 29}) * (1 + 0.1F * brushwork));
        }
    }
    return picture;
}

/// Shrinks `count` cells of each row from `first` to `side`, by area, and swaps the axes.
Raster<Rgb> shrunkAcross(const Raster<Rgb>& source, int first, int count, int side) {
    Raster<Rgb> result(source.height(), side);
    const float ratio = static_cast<float>(count) / static_cast<float>(side);
    for (int x = 0; x < side; ++x) {
        const float from = static_cast<float>(x) * ratio;
        const float to = std::min(from + ratio, static_cast<float>(count));
        for (int i = static_cast<int>(from); static_cast<float>(i) < to; ++i) {
            const float share =
                (std::min(to, static_cast<float>(i + 1)) - std::max(from, static_cast<float>(i))) / ratio;
            for (int y = 0; y < source.height(); ++y) {
                result.row(x)[y] = result.row(x)[y] + source.row(y)[first + i] * share;
            }
        }
    }
    return result;
}

/// Applies the gamma, and rolls the highlights off so that pale skin keeps its form.
Rgb developed(Rgb light, const Features& face, bool fallen) {
    // The exposure suits the skin, as a photographer's would, so that neither pale nor dark loses its form.
    light = light * mix(0.87F, 1.28F, face.complexion.darkness);
    if (fallen) {
        // A red filter keeps every skin apart from the blue backdrop.
        light = Rgb{0.8F, 0.8F, 0.8F} * (0.85F * light.r + 0.15F * light.g);
    }
    const auto channel = [](float value) { return std::sqrt(softMin(positive(value), 1, 0.7F)); };
    return {channel(light.r), channel(light.g), channel(light.b)};
}

/// Sharpens a little, which gives back the eyes and mouth that shrinking blurs.
Image sharpenedPixels(const Raster<Rgb>& picture, float strength) {
    const int side = picture.width();
    Image image(side, side);
    const auto byte = [](float value) { return static_cast<Pixel>(saturate(value) * 255.9F); };
    for (int y = 0; y < side; ++y) {
        const Rgb* row = picture.row(y);
        for (int x = 0; x < side; ++x) {
            const Rgb around = row[std::max(x - 1, 0)] + row[std::min(x + 1, side - 1)] +
                               picture.row(std::max(y - 1, 0))[x] + picture.row(std::min(y + 1, side - 1))[x];
            const Rgb colour = mix(row[x], around * 0.25F, -strength);
            image.row(y)[x] = byte(colour.r) << 16U | byte(colour.g) << 8U | byte(colour.b);
        }
    }
    return image;
}

Raster<Rgb> paintSitter(const Sitter& sitter, const Features& face, const Grid& grid) {
    Layer behind(grid, hairExtent, {face.tilt});
    Layer body(grid, bodyExtent, {0, 0.3F, 2.6F});
    Layer ears(grid, hairExtent, {face.tilt, 1, 3.5F, true});
    Layer head(grid, headExtent, {face.tilt});
    Layer eyewear(grid, eyewearExtent, {face.tilt, 1, 3.9F});
    // Hair stands well off the sides of the head, and would slide away from them if it turned about the same height.
    Layer front(grid, hairExtent, {face.tilt, 1.2F, 5.5F, true});

    paintBody(body, face, sitter.armour);
    paintHead(head, face);
    paintEyes(head, face);
    paintBrows(head, face);
    paintMouth(head, face);
    paintScalp(head, face);
    paintBeard(head, face);
    paintScars(head, face, sitter.scars);
    if (!sitter.scars[rules::Scar::Eyepatch]) {
        paintGlasses(eyewear, face);
    }
    if (face.looks.hair == rules::HairStyle::Scarf) {
        paintScarf(front, face);
    } else {
        paintHair(behind, ears, front, face);
        paintEars(ears, face);
    }

    Raster<Rgb> picture = paintBackdrop(grid, face);
    lightLayers(picture, std::array<const Layer*, 6>{&behind, &body, &ears, &head, &eyewear, &front}, face.turn);
    return picture;
}

Image paintFramed(const Sitter& sitter, int side, bool closeUp) {
    const Features face = featuresOf(sitter.looks);
    const auto [grid, spare, shown] = framingFor(face, side, closeUp);
    Raster<Rgb> picture = paintSitter(sitter, face, grid);
    for (int y = 0; y < grid.side; ++y) {
        for (Rgb& light : std::span(picture.row(y), static_cast<std::size_t>(grid.side))) {
            light = developed(light, face, sitter.fallen);
        }
    }
    return sharpenedPixels(shrunkAcross(shrunkAcross(picture, spare, shown, side), spare, shown, side),
                           side < 64 ? 0.55F : 0.35F);
}

} // namespace
} // namespace lw::ui::portraits

namespace lw::ui {

Image paintPortrait(const Sitter& sitter, int sidePixels, bool closeUp) {
    return sidePixels > 0 ? portraits::paintFramed(sitter, sidePixels, closeUp) : Image{};
}

} // namespace lw::ui
