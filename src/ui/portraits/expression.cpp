#include "ui/portraits/expression.hpp"

namespace lw::ui::portraits {
namespace {

constexpr Rgb lidFilter{0.5F, 0.37F, 0.35F};
constexpr Rgb lashColour{0.012F, 0.008F, 0.007F};

/// The edges of the lids above and below one place.
struct Lids {
    float across; ///< From -1 at the nose to 1.
    float upper;
    float lower;
};

Lids lidsAt(const Eyes& eyes, float x) {
    const float across = (x - eyes.spacing) / eyes.width;
    const float arch = 1 - across * across;
    const float axis = 0.08F - eyes.slant * across * eyes.width;
    const float upper = arch * (1 - eyes.peak * across) * (1 + 0.25F * across * across);
    return {across, axis - 0.6F * eyes.opening * upper,
            axis + eyes.lowerLid * eyes.opening * arch * (1 + 0.25F * across)};
}

void paintEyelids(const Layer& layer, const Features& face, Point at, const Lids& lids, Sample& sample) {
    const Eyes& eyes = face.eyes;
    const float within = rise(std::abs(lids.across - 0.08F), 1.3F, 0.75F);
    const float above = lids.upper - at.y;
    const float below = at.y - lids.lower;
    sample.stain(lidFilter, within * 0.85F * layer.stroke(above - eyes.crease - 0.08F, 0.17F));
    sample.stain(lidFilter, within * (0.2F + 0.3F * eyes.lashes) * bell(above - 0.2F, 0.8F));
    sample.height += within * (0.07F * bell(above - 0.1F, 0.4F) + 0.06F * bell(below - 0.2F, 0.45F));
    sample.stain(lidFilter, within * (0.12F + 0.2F * face.wear) * bell(below - 0.52F, 0.22F));

    const float bag = ellipseRadius(at, {eyes.spacing + 0.2F, 0.1F}, {1.9F, 1.4F});
    const float sag = rise(at.y, 0.4F, 1) * rise(lids.across, 1.2F, -0.2F) * face.wear;
    sample.stain(lidFilter, 0.6F * sag * bell(bag - 1, 0.22F));
    sample.height -= 0.09F * sag * bell(bag - 1, 0.35F);
    if (lids.across > 0.9F) {
        const float fan = at.y / (lids.across - 0.45F);
        const float feet = rise(ripple(fan * 1.7F), 0.2F, 1) * mound({lids.across, fan}, {1.4F, 0.1F}, {0.5F, 1.5F});
        sample.stain(lidFilter, 0.7F * squared(face.wear) * feet);
    }
}

void paintEyeball(const Layer& layer, const Features& face, Point at, float side, const Lids& lids, Sample& sample) {
    const float open = layer.coverOf(std::min(at.y - lids.upper, lids.lower - at.y));
    if (open <= 0) {
        return;
    }
    // The eyes turn back against the head, to meet the viewer's.
    const Point gaze{(at.x - face.eyes.spacing + 0.04F) * side + 0.85F * face.turn, at.y + 0.1F};
    constexpr float irisRadius = 0.63F;
    const float radius = length(gaze);
    Rgb colour = mix(Rgb{0.6F, 0.55F, 0.52F}, Rgb{0.42F, 0.37F, 0.33F}, face.complexion.darkness);
    colour = mix(colour, face.complexion.lips * 0.8F, rise(std::abs(lids.across - 0.08F), 0.55F, 1.05F));
    Rgb iris = face.eyes.iris * (0.75F + 0.9F * rise(gaze.y + 0.4F * gaze.x, -0.1F, 0.5F));
    iris = iris * (1 - 0.75F * rise(radius, irisRadius - 0.2F, irisRadius));
    iris = mix(iris, lashColour * 0.4F, layer.coverOf(0.24F - radius));
    colour = mix(colour, iris, layer.coverOf(irisRadius - radius));
    sample.tint(colour * (0.35F + 0.65F * rise(at.y - lids.upper, 0, 0.5F)), open);
    sample.gloss *= 1 - open;
    sample.flesh *= 1 - 0.7F * open;
    const float glint =
        layer.stroke(gaze.x + 0.2F, 0.17F) * layer.stroke(gaze.y + 0.13F, 0.15F) * rise(layer.step(), 0.5F, 0.1F);
    sample.glow = (Rgb{1, 0.98F, 0.95F} * (1.1F * glint) + colour * 0.07F) * open;
}

void paintLashes(const Layer& layer, const Eyes& eyes, Point at, const Lids& lids, Sample& sample) {
    const float outward = rise(lids.across, -1, 0.6F);
    const float thickness = 0.08F + 0.05F * outward + 0.11F * eyes.lashes * outward + 0.25F * layer.step();
    const float flick = 1.3F * eyes.opening * positive(lids.across - 0.85F);
    const float above = lids.upper - flick - at.y;
    const float ends = rise(lids.across, -1.1F, -0.85F) * rise(lids.across, 1.1F + 0.12F * eyes.lashes, 0.95F);
    const float upper = ends * layer.coverOf(std::min(above + 0.04F, thickness - above));
    const float lower = layer.stroke(at.y - lids.lower - 0.06F, 0.13F) * rise(std::abs(lids.across), 1.1F, 0.9F);
    sample.stain(lidFilter * 0.6F, lower * (0.3F + 0.4F * outward * (0.5F + eyes.lashes)));
    sample.tint(lashColour, 0.95F * upper);
    sample.gloss *= 1 - upper;
}

} // namespace

void paintEyes(Layer& layer, const Features& face) {
    layer.paintBothSides({0.7F, -1.9F, 5.6F, 3.9F}, [&](Point at, float side, Sample& sample) {
        const Lids lids = lidsAt(face.eyes, at.x);
        sample.gloss *= 1 - mound(at, {face.eyes.spacing, -0.2F}, {2.4F, 1.7F});
        paintEyelids(layer, face, at, lids, sample);
        if (std::abs(lids.across) < 1.35F) {
            paintEyeball(layer, face, at, side, lids, sample);
            paintLashes(layer, face.eyes, at, lids, sample);
        }
    });
}

void paintBrows(Layer& layer, const Features& face) {
    const Brows& brows = face.brows;
    const float span = face.eyes.spacing + 2.35F - brows.gap;
    const Rgb colour = mix(face.hair.facial * 0.6F, face.complexion.skin * 0.08F, 0.3F);
    layer.paintBothSides({0.2F, -3.8F, 6.2F, 3.6F}, [&](Point at, float side, Sample& sample) {
        const float along = (at.x - brows.gap) / span;
        const float peak = softMin(along / 0.66F, 1 - (along - 0.66F) * 4.2F, 0.7F);
        const float middle = -brows.height - brows.arch * peak - brows.slant * (along - 0.4F) * span + 0.1F;
        const float offset = at.y - middle + side * brows.lift * along;
        const float half = brows.thickness * (1 - 0.7F * rise(along, 0.45F, 1.05F)) + 0.1F * layer.step();
        if (std::abs(offset) > half + 0.3F) {
            return;
        }
        // The hairs stand up near the nose, and lie flatter towards the temple.
        const float lean = mix(0.5F, 2.2F, rise(along, 0, 0.5F));
        const float hairs = mottle(Point{(at.x + lean * offset) * 5.5F, offset * 1.5F + side * 9} + face.grain);
        const float share = rise(half - std::abs(offset) + 0.07F * hairs, -0.14F, 0.16F) * rise(along, -0.1F, 0.14F) *
                            rise(along, 1.06F, 0.85F) * (0.87F + 0.13F * hairs);
        sample.tint(colour, share);
        sample.gloss *= 1 - share;
        sample.height += 0.05F * share;
    });
}

float lipLineAt(const Mouth& mouth, float x) {
    const float across = std::clamp(x / mouth.width, -1.2F, 1.2F);
    const float curl = (mouth.smile + mouth.smirk * across) * across * across;
    return mouth.line - curl + 0.08F * bell(across, 0.3F) - 0.06F * bell(std::abs(across) - 0.32F, 0.4F);
}

void paintMouth(Layer& layer, const Features& face) {
    const Mouth& mouth = face.mouth;
    layer.paint({-4, face.nose.base, 8, mouth.line - face.nose.base + 3.2F}, [&](Point at, Sample& sample) {
        const float across = std::abs(at.x) / mouth.width;
        const float down = at.y - lipLineAt(mouth, at.x);
        const float taper = positive(1 - across * across);
        const float upper = mouth.upperLip * (taper * (0.6F + 0.5F * taper) - mouth.bow * bell(across, 0.24F));
        const float lower = mouth.lowerLip * taper * (1 + 0.35F * across * across);
        const float within = rise(across, 1.05F, 0.85F);
        const float blur = std::max(layer.step() * 0.6F, face.man ? 0.19F : 0.14F);
        const float lip = within * rise(std::min(down + upper, (lower - down) * 0.7F), -blur, blur);
        const float full = rise(across, 1.15F, 0.1F);

        sample.height +=
            full * 0.26F * mouth.upperLip * rise(down, -upper - 1.3F, -upper + 0.1F) * rise(down, 0.1F, -upper - 0.05F);
        sample.height += full * 0.24F * mouth.lowerLip * bell(down - lower * 0.55F, lower * 0.75F + 0.2F);
        const float hollow = mound(at, {0, mouth.line + mouth.lowerLip + 0.45F}, {2.4F, 1});
        const float corner = mound({across, down}, {1.03F, 0}, {0.28F, 0.65F});
        sample.height -= 0.17F * hollow + 0.1F * corner;
        sample.height -= 0.06F * mound(at, {0, mouth.line - mouth.upperLip - 0.3F}, {0.55F, 1});

        const float ridges = mottle(Point{at.x * 5, at.y} + face.grain);
        const Rgb lowerColour =
            face.complexion.lips * mix(Rgb{1.05F, 1.05F, 1.05F}, Rgb{1.35F, 1.15F, 1.15F}, face.complexion.darkness);
        sample.tint(mix(face.complexion.lips * 0.82F, lowerColour, rise(down, -0.1F, 0.2F)) * (1 + 0.06F * ridges),
                    lip);
        sample.gloss = mix(sample.gloss, (face.man ? 0.8F : 1.3F) * (1 + 0.4F * ridges) * rise(down, 0, 0.3F), lip);
        sample.stain(lidFilter, 0.4F * corner + 0.2F * hollow * (1 - lip));
        sample.stain({0.16F, 0.08F, 0.08F}, layer.stroke(down, 0.17F) * rise(across, 1.12F, 0.95F));
    });
}

} // namespace lw::ui::portraits
