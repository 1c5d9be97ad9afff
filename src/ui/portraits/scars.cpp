#include "ui/portraits/scars.hpp"

#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {
namespace {

/// A little light of its own keeps a scar visible on the shaded side of the face.
constexpr float scarGlow = 0.2F;

/// Paler and pinker than any skin.
Rgb scarTissue(const Features& face) {
    return mix(face.complexion.skin, Rgb{0.8F, 0.54F, 0.5F}, 0.4F);
}

void paintCut(Layer& layer, const Features& face, Point from, Point to) {
    // It is kept wide enough to show in the smallest pictures.
    const float width = 0.2F + 1.15F * layer.step();
    const Point span = to - from;
    const Rect area = Rect::around(mix(from, to, 0.5F), std::abs(span.x) + 5 * width, std::abs(span.y) + 5 * width);
    layer.paint(area, [&](Point at, Sample& sample) {
        const Point ragged = at + Point{0.14F * mottle(at * 1.6F + face.grain), 0};
        const float taper = 0.45F + 0.55F * bell(dotOf(at - from, span) / dotOf(span, span) - 0.5F, 0.9F);
        const float offset = distanceToSegment(ragged, from, to) / (width * taper);
        sample.stain({0.6F, 0.28F, 0.29F}, bell(offset, 2.2F));
        // A pale ridge runs beside the dark furrow, so one or the other shows on any skin.
        const float ridge = bell(distanceToSegment(ragged - Point{width * 0.7F, 0}, from, to), width * taper);
        sample.tint(scarTissue(face), 0.9F * ridge);
        sample.glow = sample.glow + scarTissue(face) * (scarGlow * ridge);
        sample.height -= 0.07F * bell(offset, 1.8F);
    });
}

void paintBurn(Layer& layer, const Features& face, float side) {
    const Point centre{side * (face.skull.width - 1.7F), 4.2F};
    layer.paint(Rect::around(centre, 9, 14), [&](Point at, Sample& sample) {
        const float patches = mottle(at * 0.8F + face.grain);
        const float inside = 1 - ellipseRadius(at, centre, {2.9F, 5}) + 0.22F * patches;
        const float share = rise(inside, 0, 0.16F);
        const float cords = 1 - 2 * std::abs(mottle(Point{at.x * 1.7F + at.y * 0.6F, at.y} + face.grain));
        const Rgb raw = face.complexion.skin * Rgb{0.72F, 0.42F, 0.44F};
        sample.tint(mix(raw, scarTissue(face), 0.42F * rise(cords + 0.7F * patches, -0.4F, 1.4F)), 0.9F * share);
        sample.stain({0.7F, 0.5F, 0.48F}, 0.6F * bell(inside, 0.14F));
        sample.glow = sample.glow + sample.colour * (scarGlow * share);
        sample.height += 0.045F * share * cords;
        sample.gloss = mix(sample.gloss, 1.1F, share);
    });
}

void paintEyepatch(Layer& layer, const Features& face, float side) {
    const Point centre{face.eyes.spacing, 0.1F};
    layer.paint({headExtent.x, -8, headExtent.w, 11}, [&](Point place, Sample& sample) {
        const Point at{place.x * side, place.y};
        const float radius = ellipseRadius(at, centre, {2.15F - 0.15F * at.y, 1.8F});
        const float strapAt = -1.2F + 0.5F * (at.x - centre.x) - 0.012F * squared(at.x - centre.x);
        const float strap = layer.coverOf(0.2F + 0.3F * layer.step() - std::abs(at.y - strapAt));
        const float patch = layer.coverOf((1 - radius) * 1.8F);
        const float share = std::max(strap, patch);
        const float dome = faceDepth + 0.25F - 0.04F * at.x * at.x - 0.45F * radius * radius;
        sample.height = mix(sample.height + 0.08F * strap, dome, rise(radius, 1.1F, 0.8F));
        sample.tint(Rgb{0.016F, 0.015F, 0.016F} * (1 + 1.5F * bell(radius - 0.85F, 0.1F)), share);
        sample.gloss = mix(sample.gloss, 0.45F, share);
        sample.flesh *= 1 - share;
        sample.glow = sample.glow * (1 - share);
    });
}

} // namespace

void paintScars(Layer& layer, const Features& face, const PerEnum<rules::Scar, bool>& scars) {
    using enum rules::Scar;
    // Each is drawn whether it shows or not, so that a new scar never moves an old one.
    Dice dice(face.looks.face, "scars");
    const float side = dice.sign();
    const float lean = dice.around(0, 0.5F);
    const float eye = face.eyes.spacing;
    if (scars[Burn]) {
        paintBurn(layer, face, -side);
    }
    if (scars[Cheek]) {
        paintCut(layer, face, {side * (5.2F + lean * 0.5F), 1.6F}, {side * (3.3F - lean), 5.9F});
    }
    if (scars[Brow]) {
        paintCut(layer, face, {-side * (eye + lean - 0.4F), -4.8F}, {-side * (eye + 0.6F), -1});
    }
    if (scars[Lip]) {
        paintCut(layer, face, {side * 1.5F, face.mouth.line - 1.6F}, {side * (0.9F + lean), face.mouth.line + 2.2F});
    }
    if (scars[Eyepatch]) {
        paintEyepatch(layer, face, side);
    }
}

} // namespace lw::ui::portraits
