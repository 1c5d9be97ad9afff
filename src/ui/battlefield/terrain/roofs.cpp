#include "ui/battlefield/terrain/roofs.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/terrain/structures.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using battle::Landmark;

constexpr Colour bare{0, 0};
constexpr float rimInsideM = 1.5F;
constexpr float rimOutsideM = 0.9F;

/// How far `value` is from the nearest whole number.
float offWhole(float value) {
    return std::abs(value - std::floor(value + 0.5F));
}

Rect footprintOf(const Landmark& landmark) {
    const Point size = pointOf(landmark.halfSize) * 2;
    return Rect::around(pointOf(landmark.centre), size.x, size.y);
}

/// A hipped roof, whose four slopes rise from the nearest eave.
struct Slope {
    Point fall;
    float upM = 0;    ///< From the eave.
    float alongM = 0; ///< Along it.
    float toHipM = 0;
};

Slope slopeAt(Rect roof, Point at) {
    const Point offset = at - roof.centre();
    const Point inside{roof.w / 2 - std::abs(offset.x), roof.h / 2 - std::abs(offset.y)};
    const float toHip = std::abs(inside.x - inside.y);
    if (inside.x < inside.y) {
        return {{std::copysign(1.0F, offset.x), 0}, inside.x, offset.y, std::min(toHip, std::abs(offset.x))};
    }
    return {{0, std::copysign(1.0F, offset.y)}, inside.y, offset.x, std::min(toHip, std::abs(offset.y))};
}

Colour tilesAt(const Slope& slope, Colour clay) {
    const float course = slope.upM * 2;
    const int row = static_cast<int>(course);
    const float tile = hashNoiseAt(static_cast<int>(slope.alongM * 2 + 100 + 0.5F * static_cast<float>(row)), row);
    const float lap = 1.06F - 0.2F * (course - static_cast<float>(row)) + 0.1F * tile;
    return lit(clay, sunOn(slope.fall * 0.6F) * (lap + 0.25F * ramp(slope.toHipM, 0.22F, 0.1F)));
}

Colour carapaceAt(const Slope& slope) {
    const float rib = ramp(offWhole(slope.alongM / 2), 0.2F, 0.05F);
    const float steepness = 0.9F * ramp(slope.upM, 3.4F, 2.2F);
    const Colour shell = lit(alienMetal, sunOn(slope.fall * steepness) * (0.85F + 0.3F * rib * steepness));
    const float seam = std::min(std::abs(slope.upM - 3.2F), slope.upM > 3.2F ? slope.toHipM : 1);
    return shell.mixed(alienGlow, 0.25F * ramp(seam, 0.7F, 0) + 0.6F * ramp(seam, 0.12F, 0.04F));
}

void paintBuildingTop(Brush& brush, const CellMap& roofed, const Landmark& landmark) {
    constexpr std::array<Colour, 4> clays{{{0xA85A42}, {0x6A7480}, {0x8E6A4E}, {0x5C7470}}};
    const Rect roof = footprintOf(landmark);
    const Cell corner = cellUnder(roof.corner());
    const Colour clay = clays[scramble(corner.x, corner.y) % clays.size()];
    brush.shade(roof, wallHeightM, [&](Point at) {
        if (roofed[cellUnder(at)] <= 0) {
            return bare;
        }
        const Slope slope = slopeAt(roof, at);
        return landmark.kind == Landmark::Kind::Building ? tilesAt(slope, clay) : carapaceAt(slope);
    });
}

/// The saucer's skin: a glass dome, a ring of plates, and a band of lights round the rim.
Colour saucerAt(Point offset, float radiusM) {
    const float out = length(offset);
    const float share = out / radiusM;
    const Point outwards = offset * (1 / std::max(out, 0.01F));
    constexpr float domeShare = 0.3F;
    if (share < domeShare) {
        const Point onDome = outwards * (share / domeShare);
        const Colour glass = lit({0x2C8C88}, sunOn(onDome * 1.2F) - 0.3F * ramp(share, 0.15F, domeShare));
        return glass.mixed({0xE4FFF8}, 0.8F * ramp(length(onDome + Point{0.38F, 0.38F}), 0.42F, 0))
            .mixed({0x7C7C94}, ramp(share, domeShare - 0.015F, domeShare));
    }
    const float turn = std::atan2(offset.y, offset.x) / fullTurn;
    const float toRim = radiusM - out;
    const float steepness = 0.35F + 0.75F * ramp(toRim, 1, 0) + 0.7F * ramp(share, 0.4F, domeShare);
    const float glint = 0.2F * ramp(std::abs(outwards.x - outwards.y), 0.6F, 0);
    const float seam = std::min({offWhole(turn * 12) * out * fullTurn / 12, std::abs(share - 0.4F) * radiusM,
                                 std::abs(share - 0.62F) * radiusM});
    const Colour plate =
        lit({0x9C9CB4}, (sunOn(outwards * steepness) + glint) * (0.72F + 0.28F * ramp(seam, 0.02F, 0.11F)));
    const float toLamp = length({offWhole(turn * 24 + 0.5F) * out * fullTurn / 24 * 0.55F, toRim - 1.5F});
    return plate.mixed({0x2A2A3E}, ramp(std::abs(toRim - 1.5F), 0.52F, 0.42F))
        .mixed(alienGlow, 0.4F * ramp(toLamp, 0.7F, 0) + 0.6F * ramp(toLamp, 0.26F, 0.16F));
}

void paintSaucer(Brush& brush, const Field& field, const CellMap& roofed, const Landmark& landmark) {
    const Point centre = pointOf(landmark.centre);
    const float hullM = pointOf(landmark.halfSize).x;
    const float radiusM = hullM + rimOutsideM;
    const auto colourAt = [&](Point at) {
        const Point offset = at - centre;
        const float out = length(offset);
        if (out > radiusM || (out < hullM - rimInsideM - 0.6F && roofed[cellUnder(at)] <= 0)) {
            return bare;
        }
        const float edge = std::min((radiusM - out) * brush.pixelsPerMetre(), 1.0F);
        if (brush.castsShadows()) {
            return alienMetal.faded(edge);
        }
        const Colour skin = saucerAt(offset, radiusM).faded(edge);
        if (out < hullM - rimInsideM - 1.6F) {
            return skin;
        }
        // The rim shows what the hull beneath it is: whole, a hatch or a hole.
        const float tear = noiseAt(at * 1.7F) - 0.5F;
        const Point onHull = centre + offset * ((hullM - 0.75F) / out);
        if (field[cellUnder(onHull + Point{tear, -tear})].feature == Feature::Rubble) {
            return out + tear * 2 > hullM - rimInsideM - 0.6F ? bare : lit(skin, 0.4F);
        }
        const bool hatch = field[cellUnder(onHull)].feature != Feature::Hull && out > hullM - rimInsideM - 0.6F;
        return hatch ? Colour{0x16222C}.mixed(alienGlow, 0.2F + 0.7F * offWhole(out * 1.5F)).faded(edge) : skin;
    };
    brush.shade(Rect::around(centre, 2 * radiusM, 2 * radiusM), brush.castsShadows() ? 2.6F : 0, colourAt);
}

} // namespace

bool isRoofed(const Field& field, const std::vector<bool>& roomsSeen, Cell cell) {
    bool seen = false;
    forCellsIn(Rect::around(pointOf(centreOf(cell)), 0, 0).inset(field[cell].room == 0 ? -1 : 0),
               [&](Cell other) { seen = seen || (field[other].room != 0 && roomsSeen[field[other].room - 1U]); });
    return !seen;
}

bool isUnderRim(const Field& field, Cell cell) {
    return std::ranges::any_of(field.landmarks, [&](const Landmark& landmark) {
        const double outM = distance(centreOf(cell), landmark.centre) - landmark.halfSize.x;
        return landmark.kind == Landmark::Kind::Ufo && outM <= 0 && outM > -static_cast<double>(rimInsideM);
    });
}

void paintRoof(Brush& brush, const Field& field, const CellMap& roofed, const Landmark& landmark) {
    if (landmark.kind == Landmark::Kind::Ufo) {
        paintSaucer(brush, field, roofed, landmark);
    } else if (!brush.castsShadows()) {
        paintBuildingTop(brush, roofed, landmark);
    }
}

} // namespace lw::ui::battlefield
