#include "ui/portraits/hair_styles.hpp"

#include "ui/portraits/close_hair.hpp"
#include "ui/portraits/hair_mass.hpp"
#include "ui/portraits/head.hpp"

namespace lw::ui::portraits {
namespace {

void paintShortHair(Layer& layer, const Features& face, Dice& dice) {
    const float volume = dice.between(0.7F, 1.3F);
    const float sweep = dice.around(0, 1.8F);
    const bool fringe = dice.chance(face.man ? 0.4F : 0.85F);
    const float reach = face.man ? dice.between(1, 1.4F) : 1.7F;
    paintUnderHair(layer, face, volume);
    HairBrush brush(layer, face, massAround(face, volume + 0.3F));
    constexpr int tufts = 220;
    for (int i = 0; i < tufts; ++i) {
        const float angle = (fractionOf(static_cast<float>(i) * 0.618F) * 2 - 1) * 1.72F;
        const float forward = static_cast<float>(i) / tufts;
        const float top = rise(std::abs(angle), 1.25F, 0.6F);
        const Point root = mix(onOutline(face, angle, volume * 0.6F), onHairline(face, angle),
                               fringe ? (1 - forward) * (1 - 0.15F * top) : forward);
        const Point side{std::sin(angle) * (root.y < -4 ? 0.45F : 0.1F), 1.1F};
        const Point crown = fringe ? Point{sweep * 0.9F + root.x * 0.2F, 1.5F}
                                   : Point{sweep * 1.2F + root.x * 0.15F, 0.1F - 2 * forward};
        const Point span = mix(side, crown, top) * reach + Point{dice.around(0, 0.35F), dice.around(0, 0.3F)};
        const Point bend = Point{fringe ? 0.25F * span.x : -0.3F * span.x, -0.6F} * top;
        const float width = dice.between(0.08F, 0.45F) * (0.4F + 0.6F * top);
        const float beyond =
            ellipseRadius(root + span, {0, -2.5F}, {face.skull.width + volume, crownHeight - 1.9F + volume});
        const Point tip = mix(Point{0, -2.5F}, root + span, 1 / std::max(beyond, 1.0F));
        brush.paintLock({arcThrough(root, mix(root, tip, 0.5F) + bend, tip), width, dice.between(0.75F, 1.25F)});
    }
}

/// Hair that falls to both sides of a parting.
struct Parting {
    float x = 0;
    float volume = 1;
    float end = 0;  ///< The y of the tips.
    float drop = 0; ///< How far it hangs over the forehead.
    float wave = 0;
    float untidiness = 0.15F;
};

Sheaf sheafBeside(const Features& face, const Parting& parting, float side) {
    const float width = face.skull.width;
    const float line = face.hair.line;
    const float volume = parting.volume;
    const Point front{parting.x - side * 0.3F, line - 0.3F};
    const Point back{parting.x * 0.6F - side * 0.4F, -crownHeight - volume * 0.6F + 0.03F * squared(parting.x)};
    const float wide = saturate(0.5F - side * parting.x / 6);
    const Point brow{mix(front.x, side * (width - 1), 0.55F), line + parting.drop * (0.3F + wide)};
    const Point crest = onOutline(face, side * (0.64F - 0.3F * wide), volume * (0.75F + 0.2F * wide));
    Sheaf sheaf{{}, {}, 40, parting.untidiness, parting.wave};
    if (parting.end < 3) {
        sheaf.inner = {front,
                       mix(front, brow, 0.5F) + Point{0, -0.35F},
                       brow,
                       {side * (width - 1.3F), line + 1.9F + 0.6F * parting.drop},
                       {side * (width - 0.5F), -2.2F},
                       {side * (width - 0.05F), parting.end}};
        sheaf.outer = {back,
                       crest,
                       onOutline(face, side * (0.95F - 0.2F * wide), volume * 0.9F),
                       onOutline(face, side * 1.2F, volume * 0.8F),
                       onOutline(face, side * 1.5F, volume * 0.6F),
                       {side * (width + 0.2F), parting.end}};
        return sheaf;
    }
    const float low = mix(2.0F, parting.end, 0.55F);
    sheaf.inner = {front,
                   brow,
                   {side * (width - 0.9F), -2.6F + 0.5F * parting.drop},
                   {side * (width - 0.1F), 2},
                   {side * (width - 0.3F), low},
                   {side * (width - 1.3F), parting.end}};
    sheaf.outer = {back,
                   crest,
                   onOutline(face, side * 1.1F, volume * 1.1F),
                   {side * (width + volume + 0.3F), 0.5F},
                   {side * (width + volume + 0.7F), low},
                   {side * (width + volume + 0.1F), parting.end + 0.3F}};
    sheaf.count = 46;
    return sheaf;
}

void paintParting(Layer& layer, const Features& face, const Parting& parting) {
    paintUnderHair(layer, face, parting.volume * 0.7F);
    HairBrush brush(layer, face, massAround(face, parting.volume + (parting.end < 3 ? 0.2F : 1.1F)));
    const float narrow = parting.x < 0 ? -1 : 1;
    brush.paintSheaf(sheafBeside(face, parting, narrow));
    brush.paintSheaf(sheafBeside(face, parting, -narrow));
    const Point front{parting.x, face.hair.line};
    const Point back{parting.x * 0.65F, -crownHeight};
    layer.paint({parting.x - 2.5F, back.y - 1, 5, 6}, [&](Point at, Sample& sample) {
        const float offset = distanceToSegment(at, front, back) + 0.07F * mottle(at * 3);
        sample.colour = sample.colour * (1 - 0.45F * bell(offset, 1));
        sample.tint(face.complexion.skin * 0.6F, 0.55F * layer.stroke(offset, 0.16F) * rise(at.y, back.y, front.y - 1));
    });
}

void paintLooseHair(Layer& behind, Layer& front, const Features& face, Dice& dice, float end) {
    const Parting parting{dice.around(0, 3), dice.between(1, 1.5F), end, dice.between(0.6F, 1.7F),
                          positive(dice.between(-0.3F, 0.5F))};
    paintNape(behind, face, end - 0.3F);
    if (face.looks.hair == rules::HairStyle::Bob && dice.chance(0.4F)) {
        HairBrush(front, face, massAround(face, parting.volume + 1.1F))
            .paintSheaf({arcThrough({-1, -10.5F}, {-5, -8}, {-5, -2}), arcThrough({1, -10.5F}, {5, -8}, {5, -2}), 44});
    }
    paintParting(front, face, parting);
}

/// Hair drawn back from the face, to be tied behind.
void paintTiedHair(Layer& layer, const Features& face, Dice& dice) {
    if (dice.chance(face.man ? 0.15F : 0.55F)) {
        paintParting(layer, face, {dice.around(0, 2.6F), 0.75F, 0.4F, dice.between(0.6F, 1.5F), 0, 0.08F});
        return;
    }
    paintUnderHair(layer, face, 0.6F);
    HairBrush brush(layer, face, massAround(face, 0.8F));
    for (int i = 0; i < 80; ++i) {
        const float angle = (fractionOf(static_cast<float>(i) * 0.618F) * 2 - 1) * 1.7F;
        const Point root = onHairline(face, angle);
        const Point tip = onOutline(face, angle * 0.6F, 0.95F);
        const Point control = mix(root, onOutline(face, angle * 0.9F, 1.1F), 0.85F);
        brush.paintLock({arcThrough(root, control, tip), dice.between(0.25F, 0.55F), dice.between(0.7F, 1.35F)});
    }
}

void paintBun(Layer& layer, const Features& face, Dice& dice) {
    const float radius = face.man ? 2.4F : dice.between(3, 3.6F);
    const Point centre{dice.around(0, 0.8F), -crownHeight + 0.1F};
    HairBrush brush(layer, face, {centre, {radius + 0.9F, radius + 0.5F}, radius, -2});
    const auto coil = [&](float lift) {
        return arcThrough(centre + Point{-radius, 1.2F}, centre + Point{-radius * 0.3F, -lift * radius},
                          centre + Point{radius * 1.1F, 1});
    };
    LockPath rim;
    for (std::size_t i = 0; i < rim.size(); ++i) {
        const float angle = (static_cast<float>(i) - 2.4F) * 0.8F;
        rim[i] = centre + Point{std::sin(angle), -0.75F * std::cos(angle)} * radius;
    }
    brush.paintSheaf({coil(0), rim, 20});
}

void paintPonytail(Layer& layer, const Features& face, Dice& dice) {
    // It shows on the side from which the face is turned away.
    const float side = face.turn < 0 ? 1 : -1;
    const float width = face.skull.width;
    const float end = dice.between(12, 16);
    Sheaf tail{{{{1, -9}, {3, -9}, {5, -6}, {width - 1.5F, 1}, {width - 2, 7}, {width - 0.5F, end}}},
               {{{1, -10.5F}, {5, -11.8F}, {width + 1.4F, -7.5F}, {width + 2.4F, 0}, {width + 2, 7}, {width + 1, end}}},
               26,
               0.2F,
               0.25F,
               0.9F};
    for (std::size_t i = 0; i < tail.inner.size(); ++i) {
        tail.inner[i].x *= side;
        tail.outer[i].x *= side;
    }
    HairBrush(layer, face, {{side * (width - 0.5F), -4}, {4.2F, 14}, 2.5F, -2.5F}).paintSheaf(tail);
}

void paintCurls(Layer& behind, Layer& front, const Features& face, Dice& dice) {
    const bool tight = face.looks.ancestry == rules::Ancestry::African || dice.chance(0.15F);
    const float volume = face.man ? dice.between(1.2F, 2.1F) : dice.between(2, 2.9F);
    const float radius = tight ? 0.45F : 0.72F;
    const float low = face.man ? -1 : dice.between(2, tight ? 5 : 10);
    const Point centre{0, face.man ? -4 : (low - crownHeight - volume) / 2 + 0.5F};
    const Point radii{face.skull.width + volume * (face.man ? 0.75F : 1), centre.y + crownHeight + volume};
    const auto insideOutline = [&](Point at) { return (1 - ellipseRadius(at, centre, radii)) * radii.x; };
    const auto insideFront = [&](Point at) {
        return face.man ? std::min(insideHairline(face, at), low - at.y)
                        : std::max(insideHairline(face, at), std::abs(at.x) - face.skull.width + 0.3F);
    };
    const HairMass mass{{0, -2}, {radii.x + 1.2F, crownHeight - 0.8F + volume}, faceDepth + 1.7F, -1.2F};
    if (!face.man) {
        paintNape(behind, face, low);
    }
    front.paint({-12, -16, 24, low + 19}, [&](Point at, Sample& sample) {
        const float inside = insideOutline(at);
        if (inside > 0) {
            sample.cover = rise(std::min(inside + 0.2F, insideFront(at)), 0.1F, 0.7F);
            sample.height = mass.heightAt(at);
            sample.colour = face.hair.colour * 0.5F;
        }
    });
    HairBrush brush(front, face, mass);
    for (int i = 0; i < (tight ? 2600 : 1900); ++i) {
        const Point at{dice.around(0, 12), dice.between(-15, 12)};
        if (insideOutline(at) > 0.7F * radius && insideFront(at) > (tight ? 0.25F : 0)) {
            const float size = dice.around(radius, radius * 0.3F);
            brush.paintCurl(at, size, dice.between(0.8F, 1.4F) + 0.3F * mottle(at * 0.6F + face.grain));
        }
    }
}

void paintCornrows(Layer& behind, Layer& front, const Features& face, Dice& dice) {
    HairBrush hanging(behind, face, {{0, 0}, {13, 13}, 2, -2});
    HairBrush rows(front, face, massAround(face, 0.7F));
    for (const float side : {-1.0F, 1.0F}) {
        for (int i = 0; i < 6; ++i) {
            const float out = face.skull.width - 2.6F + 0.8F * static_cast<float>(i);
            const Point tip{side * dice.around(out + 0.3F, 0.4F), dice.around(face.man ? 8 : 15, 1.2F)};
            hanging.paintLock({arcThrough({side * (out - 3.5F), -8}, {side * (out + 0.8F), -4}, tip), 0.55F,
                               dice.between(0.9F, 1.4F), 0, true});
        }
        for (int i = 6; i >= 0; --i) {
            const float angle = side * (0.115F + 0.235F * static_cast<float>(i));
            const Point root = onHairline(face, angle);
            const Point control = mix(root, onOutline(face, angle * 0.92F, 1.1F), 0.75F);
            rows.paintLock({arcThrough(root, control, onOutline(face, angle * 0.68F, 0.4F)), 0.6F, 1.1F, 0, true});
        }
    }
}

void paintPlaits(Layer& beside, Layer& front, const Features& face) {
    const float width = face.skull.width;
    paintParting(front, face, {0, 0.8F, 1, 1.2F, 0, 0.08F});
    HairBrush brush(beside, face, {{0, 0}, {30, 30}, 1, 0});
    for (const float side : {-1.0F, 1.0F}) {
        brush.paintLock(
            {arcThrough({side * (width - 1.2F), -2}, {side * (width - 0.8F), 10}, {side * (width + 1.5F), 24}), 1.4F,
             1.15F, 0, true});
    }
}

} // namespace

void paintHair(Layer& behind, Layer& beside, Layer& front, const Features& face) {
    using enum rules::HairStyle;
    Dice dice(face.looks.face, "style");
    switch (face.looks.hair) {
    case Bald:
    case Cropped:
    case Scarf: return;
    case Short: paintShortHair(front, face, dice); break;
    case Parted: {
        const float side = dice.sign();
        paintParting(front, face,
                     {side * dice.between(2.2F, 3.6F), dice.between(1, 1.6F), face.man ? -1.4F : 1.5F,
                      face.man ? dice.between(-0.9F, 0.9F) : dice.between(1.3F, 2.2F)});
        break;
    }
    case Curls: paintCurls(behind, front, face, dice); break;
    case Braids:
        if (face.looks.ancestry == rules::Ancestry::African || face.man || dice.chance(0.2F)) {
            paintCornrows(behind, front, face, dice);
        } else {
            paintPlaits(beside, front, face);
        }
        break;
    case Bob: paintLooseHair(behind, front, face, dice, dice.between(8, 10.5F)); break;
    case Long: paintLooseHair(behind, front, face, dice, dice.between(16, 20)); break;
    case Bun:
        paintBun(behind, face, dice);
        paintTiedHair(front, face, dice);
        break;
    case Ponytail:
        paintPonytail(behind, face, dice);
        paintTiedHair(front, face, dice);
        break;
    }
    paintBackOfHead(behind, face);
}

} // namespace lw::ui::portraits
