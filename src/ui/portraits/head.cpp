#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {
namespace {

constexpr Rgb bloodFilter{1.02F, 0.7F, 0.7F};
constexpr Rgb creaseFilter{0.62F, 0.48F, 0.45F};

/// The outline and the broad form, without any feature.
Sample skullAt(const Layer& layer, const Features& face, Point at) {
    const Skull& skull = face.skull;
    const float beard = face.looks.beard == rules::Beard::Full ? 1 : 0;
    const float jawCorner = skull.chin - skull.jawRise;
    const float down = positive(at.y - 1) / (jawCorner - 1);
    const float narrowing = down < 1 ? down * (0.45F + 0.55F * down) : 1.55F * down - 0.55F;
    const float width =
        skull.width - (skull.width - skull.jawWidth - 0.35F * beard) * narrowing - 0.14F * bell(at.y + 1.6F, 3);
    const float up = positive(-at.y - 2.5F) / (crownHeight - 2.5F);
    const float across = squared(at.x / std::max(width, 1.0F));
    const float round = 1 - across - up * up * (0.6F + 0.4F * up);
    if (round < -0.2F) {
        return {};
    }
    const float beyondChin = softMax(at.x - skull.chinWidth * 0.8F, 0, 2) / (skull.jawWidth - skull.chinWidth * 0.8F);
    const float jawLine = skull.chin + 0.9F * beard - skull.jawRise * beyondChin * (0.6F + 0.25F * beyondChin);
    const float aboveJaw = (jawLine - at.y) / length({1, 0.8F * beyondChin});
    Sample sample;
    const float inside = softMin(round * width / 2, aboveJaw, face.man ? 1.3F + 0.5F * skull.plumpness : 1.7F);
    sample.cover = layer.coverOf(inside);
    if (beard > 0 && at.y > 4 && std::abs(inside) < 0.5F) {
        sample.cover = layer.coverOf(inside + 0.2F * rise(at.y, 4, 7) * mottle(Point{at.x * 4, at.y * 2} + face.grain));
    }
    // The face is flat across the eyes, and comes to more of a point at the mouth.
    const float flatness = 0.42F * (1 - rise(at.y, 1, 7.5F)) * (1 - up) + 0.12F * skull.plumpness;
    const float section = positive(round + flatness * across * positive(round));
    sample.height = faceDepth * mix(std::sqrt(section + 0.004F), section, 0.15F);
    sample.height -= (1 - roundedEdge(aboveJaw + 0.1F, 2.4F)) * 1.5F + 0.005F * squared(positive(at.y - 5));
    return sample;
}

float fleshHeight(const Features& face, Point at) {
    const Skull& skull = face.skull;
    const float eye = face.eyes.spacing;
    const float mouth = face.mouth.line;
    float height = 0;
    if (at.y < 3) {
        height += skull.browRidge * mound(at, {2.5F, -2}, {4.4F, 2.2F});
        height += skull.browRidge * mound(at, {-2.5F, -2}, {4.4F, 2.2F});
        height -= face.eyes.depth * 0.95F * mound(at, {eye - 0.5F, -0.1F}, {3.1F, 2.4F});
        height += (0.2F + 0.35F * face.eyes.depth) * mound(at, {eye, 0}, {2.1F, 1.7F});
        height -= 0.25F * mound(at, {skull.width - 0.6F, -2.6F}, {2.2F, 3});
    }
    if (at.y > -2) {
        height += skull.cheekbones * 0.8F * mound(at, {skull.width - 2.3F, 2.2F}, {3.3F, 2.8F});
        height += (0.25F + 0.16F * skull.plumpness + 0.6F * face.mouth.smile) * mound(at, {3.3F, 3.6F}, {2.9F, 3});
        height += (0.35F * skull.plumpness - 0.25F) *
                  mound({at.x + 0.35F * (at.y - mouth), at.y}, {4.5F, mouth - 0.5F}, {2.6F, 3.6F});
        height += 0.62F * mound(at, {0, mouth - 0.5F}, {3.9F, 3.4F});
        height += 0.62F * mound(at, {0, skull.chin - 1.5F}, {skull.chinWidth + 1.7F, 2.1F});
        height += 0.22F * face.wear * mound(at, {4.1F, mouth + 1.2F}, {1.8F, 2.2F});
        height -= 0.09F * skull.chinCleft * mound(at, {0, skull.chin - 1.3F}, {0.6F, 1.2F});
    }
    return height;
}

void colourSkin(const Features& face, Point place, Sample& sample) {
    const Point at = folded(place);
    const Complexion& complexion = face.complexion;
    const float cheeks = mound(at, {4, 3.2F}, {3.3F, 3});
    const float nose = mound(at, {0, face.nose.base - 1}, {2.4F, 2.4F});
    sample.colour = complexion.skin;
    sample.stain(bloodFilter, complexion.flush * (0.75F * cheeks + 0.55F * nose));
    sample.stain({0.7F, 0.62F, 0.66F}, (0.5F + 0.3F * face.wear + 0.1F * complexion.darkness) *
                                           mound(at, {face.eyes.spacing - 0.35F, 0}, {2.7F, 1.9F}));
    const float blotches = mottle(place * 0.8F + face.grain);
    const float pores = mottle(place * 3.7F + face.grain);
    sample.stain(bloodFilter, (0.1F + 0.1F * face.wear) * blotches);
    sample.colour = sample.colour * (1 + (0.025F + 0.03F * face.wear) * pores);
    if (complexion.freckles > 0) {
        sample.stain({0.66F, 0.5F, 0.38F},
                     complexion.freckles * rise(pores, 0.2F, 0.9F) * (0.1F + mound(at, {1.5F, 2}, {7, 3.8F})));
    }
    sample.stain({0.4F, 0.3F, 0.27F}, mound(place, complexion.mole, {0.28F, 0.28F}));
    sample.slope = Point{pores, blotches} * (0.02F + 0.025F * face.wear);
    sample.gloss = (0.55F + 0.2F * nose + 0.3F * cheeks) * (1 + 0.2F * pores);
    sample.flesh = 1;
}

void paintNose(Layer& layer, const Features& face) {
    const Nose& nose = face.nose;
    const float tipAt = nose.base - 1 + nose.droop;
    layer.paintBothSides({0, -3, 3.4F, nose.base + 4}, [&](Point at, float /*side*/, Sample& sample) {
        const float along = softMin(softMax((at.y + 0.5F) / (tipAt + 0.5F), 0, 0.4F), 1.1F, 0.3F);
        const float root = nose.bridge * 0.5F * rise(at.y, -3, 0.3F);
        const float ridge = root + (nose.tip - 0.4F - nose.bridge * 0.5F) * along * (0.7F + 0.3F * along) +
                            nose.hump * bell(along - 0.5F, 0.5F);
        const float underside = nose.base + 0.25F + nose.droop * bell(at.x, 1.2F) - 0.13F * at.x * at.x;
        const float fade = roundedEdge(underside - at.y, 1.7F) * rise(at.y, underside, underside - 0.55F);
        float height = ridge * bell(at.x, mix(1.75F, nose.width + 0.75F, along)) * fade;
        height += 0.5F * mound(at, {0, tipAt}, {0.75F + nose.width * 0.45F, 1.35F});
        const float wing = ellipseRadius(at, {nose.width - 0.72F, nose.base - 0.72F}, {0.76F, 0.8F});
        const float wingHeight = 0.72F * rise(wing, 1.25F, 0);
        sample.height += softMax(height, wingHeight, 0.02F + 1.3F * wingHeight);
        sample.stain(creaseFilter, 0.45F * mound(at, {0, nose.base}, {nose.width + 0.3F, 0.9F}));

        const float outside = rise(at.x, nose.width - 0.8F, nose.width - 0.2F) * rise(at.y, tipAt - 0.7F, tipAt + 0.3F);
        sample.stain(creaseFilter, 0.7F * outside * bell(wing - 1.02F, 0.35F));
        const Point nostril{nose.width * 0.48F, nose.base - 0.16F};
        const float hole = mound({at.x, at.y + 0.28F * (at.x - nostril.x)}, nostril, {nose.width * 0.38F, 0.27F});
        sample.stain({0.2F, 0.1F, 0.09F}, saturate(1.2F * hole));
        sample.gloss *= 1 - hole;
    });
}

/// The fold from the nose to the mouth, which all have, and the lines that come with age.
void paintWrinkles(Layer& layer, const Features& face) {
    const float top = face.nose.base - 1.1F;
    const float span = face.mouth.line + 1.6F - top;
    const float fold = 0.12F + 0.95F * face.wear + 0.6F * face.mouth.smile + (face.man ? 0.1F : 0);
    layer.paintBothSides({1, top, 4.6F, span}, [&](Point at, float /*side*/, Sample& sample) {
        const float along = saturate((at.y - top) / span);
        const float offset = at.x - mix(face.nose.width - 0.1F, face.mouth.width + 0.75F, along * (2 - along));
        const float depth = fold * rise(along, 0, 0.2F) * rise(along, 1, 0.35F);
        sample.height += depth * (0.13F * bell(offset - 0.7F, 1.1F) - 0.05F * bell(offset, 0.45F));
        sample.stain(creaseFilter, 0.4F * depth * bell(offset, 0.42F));
    });
    const float depth = rise(face.wear, 0.15F, 1) * (face.man ? 1.15F : 0.8F);
    if (depth <= 0) {
        return;
    }
    layer.paint({-5.6F, -7, 11.2F, 6.5F}, [&](Point at, Sample& sample) {
        const float wander = mottle(Point{at.x * 0.45F, at.y * 0.7F} + face.grain);
        const float phase = (at.y - 0.015F * at.x * at.x + 0.22F * wander) / 1.05F;
        const float lines = depth * mound(at, {0, -4.5F}, {5.6F, 2.5F}) * (0.8F + 0.4F * wander);
        sample.slope.y += 0.2F * lines * ripple(phase + 0.25F);
        sample.stain(creaseFilter, 0.4F * lines * rise(ripple(phase + 0.5F), 0.4F, 1));
        const float frown = layer.stroke(std::abs(at.x) - 0.45F + 0.1F * (at.y + 2), 0.22F) * bell(at.y + 2, 1.3F);
        sample.stain(creaseFilter, 0.5F * depth * frown);
    });
}

} // namespace

void paintHead(Layer& layer, const Features& face) {
    layer.paint(headExtent, [&](Point at, Sample& sample) {
        sample = skullAt(layer, face, folded(at));
        if (sample.cover > 0) {
            sample.height += fleshHeight(face, folded(at)) * rise(sample.height, 0, 4);
            colourSkin(face, at, sample);
        }
    });
    paintNose(layer, face);
    paintWrinkles(layer, face);
}

void paintEars(Layer& layer, const Features& face) {
    const Skull& skull = face.skull;
    const Point centre{skull.width, 1.9F};
    layer.paintBothSides({5, -1.5F, 4, 7}, [&](Point at, float /*side*/, Sample& under) {
        const Point upright{at.x + 0.16F * (at.y - centre.y), at.y};
        const float radius = ellipseRadius(upright, centre, {skull.earFlare + 0.15F, skull.earLength});
        const float upper = rise(at.y, centre.y + 2, centre.y + 0.8F);
        const float groove = bell(radius - 0.7F, 0.2F) * upper;
        const float bowl = mound(upright, centre + Point{-0.1F, 0.4F}, {0.85F, 1.4F});
        Sample sample;
        sample.cover = layer.coverOf((1 - radius) * skull.earFlare);
        sample.height =
            0.3F * roundedEdge(1 - radius, 0.3F) - 0.12F * groove - 0.3F * bowl - 0.6F * (upright.x - centre.x) + 0.2F;
        sample.colour = face.complexion.skin;
        sample.stain(bloodFilter, 0.35F);
        sample.stain(creaseFilter, 0.7F * groove + 1.1F * bowl);
        sample.gloss = 0.4F;
        sample.flesh = 1;
        // Light shines through an ear, which keeps the shaded one from going black.
        sample.glow = sample.colour * Rgb{0.1F, 0.05F, 0.04F};
        if (face.earrings) {
            const float stud = layer.coverOf(0.24F - length(upright - centre - Point{0, skull.earLength - 0.5F}));
            sample.cover = std::max(sample.cover, stud);
            sample.glow = mix(sample.glow, Rgb{0.4F, 0.33F, 0.18F}, stud);
        }
        under.overlay(sample);
    });
}

} // namespace lw::ui::portraits
