#include "ui/portraits/body.hpp"

#include <initializer_list>

namespace lw::ui::portraits {
namespace {

struct Material {
    Rgb colour;
    float gloss = 0;
    bool ribbed = false;

    bool isCloth() const { return gloss < 0.1F; }
};

struct Outfit {
    Material cloth;
    Material webbing;
    Material plate;
    Rgb trim; ///< The line inside the edge of each plate.
    bool glowing = false;
};

constexpr PerEnum<rules::Finish, Outfit> outfits{{{
    {{linear(0x4A5662), 0.05F}, {linear(0x30363A), 0.1F}, {linear(0x5E6650), 1}, linear(0x30362A), false},
    {{linear(0x3C5A62), 0.1F}, {linear(0x283C44), 0.3F}, {linear(0x8CA0A8), 2.4F, true}, linear(0x48C0B4), true},
    {{linear(0x3A3044), 0.1F}, {linear(0x241E2A), 0.3F}, {linear(0x3A3244), 1.6F}, linear(0xFF8434), true},
}}};

/// Dresses one figure. Its pieces are given for the right half, with y counted from the chin.
class Tailor {
public:
    Tailor(Layer& layer, const Features& face, const Outfit& outfit)
        : layer_(&layer), face_(&face), outfit_(outfit), neck_(face.skull.neckWidth), chin_(face.skull.chin) {}

    void paintNeck() const {
        const Features& face = *face_;
        layer_->paintBothSides({0, 3, 9, chin_ + 4}, [&](Point at, float /*side*/, Sample& sample) {
            const float down = at.y - chin_;
            const float width = neck_ + 0.07F * squared(positive(down + 0.3F));
            sample.cover = layer_->coverOf(width - at.x);
            sample.height = 4.6F * std::sqrt(positive(1 - squared(at.x / width)) + 0.01F) - 1;
            sample.height += 0.25F * bell(at.x - 3.2F + 0.45F * down, 1.5F);
            sample.height += (face.man ? 0.4F : 0.1F) * mound(at, {0, chin_ + 1.3F}, {1.4F, 1.7F});
            sample.colour = face.complexion.skin * Rgb{0.92F, 0.88F, 0.87F};
            sample.gloss = 0.25F;
            sample.flesh = 1;
        });
    }

    void paintShirt(Rgb colour) const {
        layer_->paintBothSides({0, chin_ - 2, 24, 17}, [&](Point at, float side, Sample& sample) {
            const float inside = belowShoulder(at);
            if (inside < -0.5F) {
                return;
            }
            const float neckline = (ellipseRadius(at, {0, chin_ - 0.5F}, {neck_ + 0.35F, 4.3F}) - 1) * 4.3F;
            const float folds =
                mottle(Point{(at.x + 0.6F * at.y) * 0.55F + side * 7, at.y * 0.2F} + face_->grain) * rise(at.x, 0, 4);
            const float weave = mottle(at * 4);
            Sample top;
            top.cover = layer_->coverOf(std::min(inside, neckline));
            top.height = chestHeight(at) + 0.4F * folds + 0.15F * bell(neckline - 0.4F, 0.7F);
            top.colour = colour * (1 + 0.07F * weave + 0.1F * folds - 0.35F * layer_->stroke(neckline - 0.9F, 0.2F));
            top.gloss = outfit_.cloth.gloss;
            sample.overlay(top);
        });
    }

    /// A convex piece with its corners in clockwise order, standing `lift` off the chest.
    void paintPiece(std::initializer_list<Point> corners, const Material& material, float lift,
                    bool trimmed = false) const {
        std::vector<Point> places;
        Point low{99, 99};
        Point high{-99, -99};
        for (const Point corner : corners) {
            const Point at{corner.x * face_->skull.shoulders, corner.y + chin_};
            places.push_back(at);
            low = {std::min(low.x, at.x), std::min(low.y, at.y)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y)};
        }
        std::vector<Point> inwards;
        for (std::size_t i = 0; i < places.size(); ++i) {
            const Point edge = places[(i + 1) % places.size()] - places[i];
            inwards.push_back(Point{-edge.y, edge.x} * (1 / length(edge)));
        }
        const Rect area = Rect{low.x, low.y, high.x - low.x, high.y - low.y}.inset(-0.5F);
        layer_->paintBothSides(area, [&](Point at, float /*side*/, Sample& sample) {
            float inside = 99;
            for (std::size_t i = 0; i < places.size(); ++i) {
                inside = softMin(inside, dotOf(at - places[i], inwards[i]), 0.6F);
            }
            const float dome = 0.5F * lift * mound(at, area.centre(), {area.w * 0.9F, area.h * 0.9F});
            if (inside > -0.5F) {
                layOn(sample, at, inside, chestHeight(at + Point{0, 1.5F * lift}) + lift + dome, material, trimmed);
            }
        });
    }

    /// A ring round the neck, whose rim is at `top` under the ears and dips in front.
    void paintCollar(float gap, float top, float tall, const Material& material, bool trimmed) const {
        const float radius = neck_ + gap;
        layer_->paintBothSides({0, chin_ + top - 2, radius + 2, tall + 6}, [&](Point at, float, Sample& sample) {
            const float down = at.y - chin_ - top;
            const float width = radius + 0.12F * down;
            const float front = std::sqrt(positive(1 - squared(at.x / width)));
            const float belowRim = down - 2.7F * front;
            if (belowRim < 0.2F) {
                Sample lining;
                lining.cover = layer_->coverOf(std::min(width - at.x, down + 1.2F * front));
                lining.height = -1;
                lining.colour = material.colour * 0.3F;
                lining.overlay(sample);
                sample = lining;
            }
            const float inside = softMin(std::min(belowRim, tall - belowRim), (width - at.x) * 2, 0.4F);
            layOn(sample, at, inside, (4.1F + gap) * front - 0.3F + 0.2F * belowRim, material, trimmed);
        });
    }

private:
    float belowShoulder(Point at) const {
        const float edge = 18.5F * face_->skull.shoulders;
        const float line = chin_ + (face_->man ? 0.3F : 1) + 0.4F * (at.x - neck_) - 0.007F * squared(at.x - neck_);
        return softMin(at.y - line, edge - at.x, 6);
    }

    float chestHeight(Point at) const {
        return 5.5F * roundedEdge(belowShoulder(at) + 0.4F, 9) - 0.008F * at.x * at.x - 1.2F;
    }

    /// Lays one sample of a piece over what is there, with its worn edge, ribs and trim.
    void layOn(Sample& sample, Point at, float inside, float height, const Material& material, bool trimmed) const {
        // A dark ramp leads up to each piece, as a step in height would be lit as a jagged line.
        const float foot = rise(inside, -0.5F, 0.1F) * (1 - sample.flesh);
        sample.colour = sample.colour * (1 - 0.75F * foot);
        sample.gloss *= 1 - foot;
        sample.height = mix(sample.height, height - 0.2F, foot);
        Sample top;
        top.cover = layer_->coverOf(inside);
        if (top.cover <= 0) {
            return;
        }
        const float stains = mottle(Point{at.x * 0.6F, at.y * 0.8F} + face_->grain);
        const float scuffs = mottle(Point{at.x * 3.5F + at.y, at.y * 4} + face_->grain);
        const float worn = bell(inside - 0.12F, 0.28F) * (1 + 0.8F * scuffs) * std::min(material.gloss, 1.0F);
        top.height = height - 0.3F * (1 - rise(inside, -0.3F, 0.5F));
        top.colour = material.colour * (1 + 0.12F * stains + 0.07F * scuffs + worn);
        top.gloss = material.gloss * (1 + 0.3F * stains + 0.2F * scuffs);
        if (material.isCloth()) {
            top.height += 0.15F * stains;
            top.colour = top.colour * (1 - 0.35F * layer_->stroke(inside - 0.4F, 0.1F));
        }
        if (material.ribbed) {
            const float bend = 0.025F * at.x * at.x + 0.45F * stains;
            const float falling = (at.x + 0.6F * at.y + bend) * 0.45F;
            const float rising = (at.x - 0.6F * at.y + bend) * 0.45F;
            const float rib = rise(softMax(ripple(falling), ripple(rising), 0.9F), 0.45F, 1.05F);
            const float field = rise(inside, 0.6F, 1.1F);
            top.colour = top.colour * mix(Rgb{1, 1, 1}, mix(Rgb{0.3F, 0.46F, 0.5F}, Rgb{1, 1, 1}, rib), field);
            top.height += 0.07F * rib * field;
        }
        if (trimmed) {
            const float line = layer_->stroke(inside - 0.75F, 0.17F);
            top.tint(outfit_.trim * 0.5F, line);
            if (outfit_.glowing) {
                top.glow = outfit_.trim * (1.1F * line + 0.1F * bell(inside - 0.75F, 0.8F));
            }
        }
        sample.overlay(top);
    }

    Layer* layer_;
    const Features* face_;
    Outfit outfit_;
    float neck_;
    float chin_;
};

void dressInFatigues(const Tailor& tailor, const Features& face, const Outfit& outfit) {
    const Material cloth{outfit.cloth.colour * 1.25F, 0.05F};
    const float neck = face.skull.neckWidth / face.skull.shoulders;
    tailor.paintPiece({{neck + 3, 1.9F}, {14.5F, 3.9F}, {14.2F, 5.5F}, {neck + 2.5F, 3.4F}}, cloth, 0.2F);
    tailor.paintPiece({{6, 7.6F}, {12, 7.6F}, {12, 9.8F}, {9, 10.5F}, {6, 9.8F}}, cloth, 0.25F);
    tailor.paintPiece({{-1.2F, 5.4F}, {1, 5.4F}, {1, 16}, {-1.2F, 16}}, cloth, 0.2F);
    tailor.paintPiece({{neck + 0.2F, -1.4F}, {neck + 2, 1.3F}, {neck + 0.2F, 6.6F}, {0.5F, 5.2F}}, cloth, 0.7F);
}

void dressInLightArmour(const Tailor& tailor, const Outfit& outfit) {
    tailor.paintCollar(0.3F, 0, 2.3F, outfit.cloth, false);
    tailor.paintPiece({{6.6F, 0.8F}, {10.6F, 2.1F}, {9.6F, 10}, {5.2F, 10}}, outfit.webbing, 0.4F);
    tailor.paintPiece({{-7, 5.8F}, {6, 5.8F}, {9.8F, 8.6F}, {10.5F, 17}, {-7, 17}}, outfit.plate, 0.8F, true);
    tailor.paintPiece({{6.8F, 3.5F}, {9.8F, 4.2F}, {9.6F, 5.5F}, {6.5F, 4.8F}}, outfit.plate, 0.8F);
}

void dressInMediumArmour(const Tailor& tailor, const Outfit& outfit) {
    tailor.paintPiece({{-3, 5}, {7, 1}, {11.5F, 2.4F}, {12, 17}, {-3, 17}}, outfit.webbing, 0.3F);
    tailor.paintPiece({{0.1F, 6.2F}, {8, 3.6F}, {10.4F, 7.5F}, {10, 17}, {0.1F, 17}}, outfit.plate, 0.9F, true);
    tailor.paintPiece({{9.8F, 1.3F}, {15.5F, 2.4F}, {19.8F, 6.5F}, {20.4F, 12}, {11.8F, 8}}, outfit.plate, 1.2F, true);
    tailor.paintCollar(0.3F, -0.8F, 2, outfit.webbing, false);
    tailor.paintCollar(1.1F, 0.2F, 2.4F, outfit.plate, false);
}

void dressInHeavyArmour(const Tailor& tailor, const Outfit& outfit) {
    tailor.paintPiece({{-3, 4}, {7, -0.4F}, {13, 1}, {14, 17}, {-3, 17}}, outfit.plate, 0.8F);
    tailor.paintPiece({{-6, 7}, {6, 7}, {9.5F, 9.5F}, {9.5F, 18}, {-6, 18}}, outfit.plate, 1.6F, true);
    tailor.paintPiece({{12, 6}, {22, 6}, {23, 15}, {12.6F, 12.5F}}, outfit.plate, 1.4F, true);
    tailor.paintPiece({{10.4F, -0.6F}, {16.5F, 0.2F}, {21.5F, 4}, {22.5F, 10}, {11, 7.6F}}, outfit.plate, 2.2F, true);
    tailor.paintPiece({{9.2F, -2.6F}, {11, -2}, {12, 8}, {10, 7.2F}}, outfit.plate, 2.9F);
    tailor.paintCollar(0.3F, -1.8F, 3, outfit.webbing, false);
    tailor.paintCollar(2.2F, -1.6F, 5, outfit.plate, true);
}

} // namespace

void paintBody(Layer& layer, const Features& face, rules::ArmourLook armour) {
    const Outfit& outfit = outfits[armour.finish];
    const Tailor tailor(layer, face, outfit);
    tailor.paintNeck();
    tailor.paintShirt(outfit.cloth.colour);
    switch (armour.shape) {
    case rules::ArmourShape::None: dressInFatigues(tailor, face, outfit); break;
    case rules::ArmourShape::Light: dressInLightArmour(tailor, outfit); break;
    case rules::ArmourShape::Medium: dressInMediumArmour(tailor, outfit); break;
    case rules::ArmourShape::Heavy: dressInHeavyArmour(tailor, outfit); break;
    }
}

} // namespace lw::ui::portraits
