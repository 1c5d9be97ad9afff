#include "ui/portraits/accessories.hpp"

#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {

void paintScarf(Layer& layer, const Features& face) {
    constexpr std::array<Pixel, 7> dyes{0x646A4C, 0x3E5C66, 0x703E46, 0x988870, 0x465270, 0x5C4E62, 0x80603E};
    Dice dice(face.looks.face, "scarf");
    const Rgb dye = linear(dice.pick(dyes));
    const float wrap = dice.sign();
    const Skull& skull = face.skull;
    layer.paint({-12, -13, 24, 33}, [&](Point at, Sample& sample) {
        const float width = skull.width + 1.1F - 1.1F * bell(at.y - 8.5F, 8) + 3.2F * rise(at.y, 9, 15);
        const float round = 1 - squared(at.x / width) - squared(positive(-at.y - 2) / 9.7F) -
                            squared(positive(at.y - 11.5F + 0.12F * wrap * at.x) / 6.5F);
        if (round < -0.1F) {
            return;
        }
        const float narrowing = mix(1.0F, skull.jawWidth / skull.width + 0.15F, rise(at.y, 1, 9));
        const Point radii{(skull.width - 0.7F) * narrowing, (skull.chin + 6.3F) / 2};
        const float outside = (ellipseRadius(at, {0, skull.chin - radii.y}, radii) - 1) * 7;
        // A darker cap shows under the scarf, across the forehead.
        const float band = -5.3F + 0.03F * at.x * at.x - at.y;
        const float phase =
            outside * 0.55F + wrap * at.x * 0.15F * rise(at.y, 0, 12) + 0.45F * mottle(at * 0.25F + face.grain);
        const float folds = ripple(phase + 0.13F * ripple(phase)) * (0.55F + 0.45F * rise(at.y, -4, 10));
        const float cloth = layer.coverOf(outside);
        sample.cover = layer.coverOf(round * width / 2 + 0.08F * folds) * std::max(cloth, layer.coverOf(band));
        sample.height = (faceDepth - 0.2F - 1.2F * rise(at.y, 6, 15)) *
                            mix(std::sqrt(positive(round) + 0.01F), round, 0.6F * rise(at.y, 8, 14)) +
                        cloth * (0.2F * folds + 0.3F * roundedEdge(outside, 0.5F));
        sample.colour = dye * (mix(0.3F, 1.0F, cloth) * (0.92F + 0.14F * folds + 0.05F * mottle(at * 5)));
        sample.gloss = 0.12F;
    });
}

void paintGlasses(Layer& layer, const Features& face) {
    constexpr std::array<Pixel, 4> frames{0x1C1A1C, 0x48281C, 0x706044, 0x44484C};
    Dice dice(face.looks.face, "glasses");
    if (!dice.chance(0.05F + 0.12F * face.wear)) {
        return;
    }
    const Rgb colour = linear(dice.pick(frames));
    const float thickness = colour.brightness() > 0.1F ? 0.1F : 0.17F;
    const Point half{face.eyes.spacing - 0.8F, dice.between(1.45F, 1.85F)};
    const float corner = dice.between(0.8F, 1.45F);
    layer.paintBothSides({0, -2.5F, 8, 5.5F}, [&](Point at, float side, Sample& sample) {
        const Point lens = at - Point{face.eyes.spacing + 0.1F, 0.3F};
        const Point beyond{std::abs(lens.x) + 0.1F * lens.y - half.x + corner, std::abs(lens.y) - half.y + corner};
        const float outside =
            length({positive(beyond.x), positive(beyond.y)}) + std::min(std::max(beyond.x, beyond.y), 0.0F) - corner;
        const float bridge = distanceToSegment(at, {0, -0.5F}, {0.85F, -0.3F});
        const float arm = distanceToSegment(at, {face.eyes.spacing + half.x + 0.2F, -0.5F}, {face.skull.width, -0.7F});
        const float frame = layer.coverOf(thickness - std::min({std::abs(outside), bridge, arm}));
        const float glass = layer.coverOf(-outside) * (0.008F + 0.04F * bell(lens.x * side + lens.y + 1.6F, 1.3F));
        sample.cover = std::max(frame, glass);
        sample.height = faceDepth + 0.9F - 0.035F * at.x * at.x - 5 * rise(at.x, 5.6F, face.skull.width + 0.4F);
        sample.colour = mix(Rgb{0.5F, 0.65F, 0.8F}, colour, saturate(frame * 4));
        sample.gloss = frame;
    });
}

} // namespace lw::ui::portraits
