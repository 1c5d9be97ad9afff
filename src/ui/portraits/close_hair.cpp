#include "ui/portraits/close_hair.hpp"

#include "ui/portraits/expression.hpp"
#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {
namespace {

/// How far a place is inside each part of a beard.
struct BeardParts {
    float moustache;
    float chin;
    float jaw;
};

BeardParts beardPartsAt(const Features& face, Point place) {
    const Point at = folded(place);
    const Mouth& mouth = face.mouth;
    const float down = at.y - lipLineAt(mouth, place.x);
    const float taper = positive(1 - squared(at.x / mouth.width));
    const float top = face.nose.base + 0.4F + 0.12F * at.x * at.x * rise(at.x, 0.3F, 2.5F);
    const float lipTop = -mouth.upperLip * taper * 0.75F + 0.5F * rise(at.x, mouth.width - 0.3F, mouth.width + 0.3F);
    const float moustache = std::min({at.y - top, lipTop - down, mouth.width + 0.55F - at.x});

    const float bare = ellipseRadius(at, {0, mouth.line + 0.4F}, {mouth.width + 0.05F, mouth.lowerLip + 0.45F}) - 1;
    const float tuft = std::min((0.8F - at.x) * 0.4F, down - mouth.lowerLip - 0.1F);
    const float clear = std::max(bare * 1.4F, tuft);
    const float goatee = 1 - ellipseRadius(at, {0, mouth.line + 2}, {mouth.width + 0.7F, 4});
    const float cheekLine = mouth.line - 1.1F - 0.3F * positive(at.x - 2.6F) -
                            4.2F * rise(at.x, face.skull.width - 2.6F, face.skull.width - 0.2F);
    return {moustache, std::min({goatee * 2.5F, clear, at.y - top - 0.2F}),
            std::min((at.y - cheekLine) * 0.45F, clear)};
}

} // namespace

float insideHairline(const Features& face, Point place) {
    const Point at = folded(place);
    const float width = face.skull.width;
    const float forehead =
        face.hair.line + (face.man ? 0.012F : 0.04F) * at.x * at.x - face.hair.recession * bell(at.x - 4, 3.4F) - at.y;
    const float temple = at.x - (width - 1.3F + 0.9F * rise(at.y, -4, -0.5F));
    const float sideburn = (face.man ? 2.2F : 0.6F) - at.y;
    return std::min(softMax(forehead, temple, face.man ? 2.0F : 3.0F), sideburn * 0.4F);
}

void paintScalp(Layer& layer, const Features& face) {
    using enum rules::HairStyle;
    const rules::HairStyle style = face.looks.hair;
    if (style == Scarf) {
        return;
    }
    layer.paint({headExtent.x, headExtent.y, headExtent.w, 14.5F}, [&](Point at, Sample& sample) {
        const float inside = insideHairline(face, at);
        if (sample.cover <= 0 || inside < -0.8F) {
            return;
        }
        const float hairs = mottle(Point{at.x * 7, at.y * 4} + face.grain);
        float share = rise(inside + 0.15F * hairs, -0.4F, 0.65F);
        if (style == Bald) {
            share *= 0.16F * rise(at.y, -7, -3) + 0.03F;
        } else if (style == Cropped || style == Braids) {
            share *= mix(0.68F, 0.93F, rise(at.y, -1, -7)) + 0.08F * hairs;
            sample.slope.x += 0.2F * share * hairs;
        }
        const Rgb colour = mix(face.hair.colour, Rgb{0.3F, 0.3F, 0.3F}, face.hair.greying * positive(hairs));
        sample.tint(colour * (0.7F + 0.17F * hairs), share);
        sample.gloss *= 1 - 0.8F * share;
        sample.flesh *= 1 - share;
    });
}

void paintBeard(Layer& layer, const Features& face) {
    using enum rules::Beard;
    const rules::Beard beard = face.looks.beard;
    if (beard == None && !face.man) {
        return;
    }
    const float shadow = beard == Stubble ? 0.56F : 0.13F;
    const Rgb stubble = mix(face.hair.facial * 0.6F, face.complexion.skin * Rgb{0.12F, 0.17F, 0.22F}, 0.5F);
    layer.paint({headExtent.x, 0, headExtent.w, headExtent.bottom()}, [&](Point at, Sample& sample) {
        if (sample.cover <= 0) {
            return;
        }
        const BeardParts parts = beardPartsAt(face, at);
        const float anywhere = std::max(parts.moustache, parts.jaw);
        if (anywhere < -0.6F) {
            return;
        }
        const float shaved = shadow * rise(anywhere, -0.35F, 0.5F);
        sample.tint(stubble, shaved * (1 + 0.28F * mottle(at * 7 + face.grain)));
        sample.gloss *= 1 - shaved;
        if (beard == None || beard == Stubble) {
            return;
        }
        const float grown = beard == Full ? anywhere : std::max(parts.moustache, beard == Goatee ? parts.chin : -1);
        const float fan = at.x - 0.6F * std::clamp(at.x * 0.6F, -1.0F, 1.0F) *
                                     softMin(at.y - face.mouth.line, 0, 1.5F) * bell(at.x, 6);
        const float hairs = mottle(Point{fan * 5.5F, at.y * 1.5F} + face.grain);
        const float tufts = mottle(Point{fan * 1.9F, at.y * 1.1F} + face.grain);
        const float share =
            0.95F * rise(grown + 0.15F * hairs + 0.05F * tufts, -0.25F, 0.3F + 0.5F * rise(std::abs(at.x), 2.5F, 4));
        const float grey = saturate(face.hair.greying * (1 + 2 * hairs)) * rise(at.y, 5, 10);
        sample.tint(mix(face.hair.facial, Rgb{0.4F, 0.39F, 0.38F}, grey) * (1 + 0.45F * hairs + 0.25F * tufts), share);
        sample.height += 0.22F * rise(grown, -0.2F, 0.8F);
        sample.slope = sample.slope + Point{hairs, tufts} * (0.25F * share);
        sample.gloss = mix(sample.gloss, 0.2F + 0.2F * hairs, share);
        sample.flesh *= 1 - share;
    });
}

} // namespace lw::ui::portraits
