#include "ui/battlefield/terrain/ground.hpp"

#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/resample.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr int texelsPerMetre = 5;

/// How far a cell's ground can stray over its neighbours.
constexpr float frayM = 3;
constexpr FieldProjection mapProjection{{}, texelsPerMetre};

CellMap sunlightOn(const Field& field) {
    // Heights come in steps of a decimetre, which would show as terraces.
    const CellMap height =
        CellMap::of([&](Cell cell) { return static_cast<float>(field[cell].heightM()); }).blurred().blurred().blurred();
    float mean = 0;
    forCellsIn(wholeFieldM,
               [&](Cell cell) { mean += height[cell] / std::size_t{battle::usualField * battle::usualField}; });
    return CellMap::of([&](Cell cell) {
        constexpr float exaggeration = 4;
        const Point fall{height[cell + Cell{-1, 0}] - height[cell + Cell{1, 0}],
                         height[cell + Cell{0, -1}] - height[cell + Cell{0, 1}]};
        return std::clamp(sunOn(fall * exaggeration) + 0.02F * (height[cell] - mean), 0.62F, 1.22F);
    });
}

Colour groundColour(Ground ground, const BiomeLook& biomeLook, float dryness) {
    switch (ground) {
    case Ground::Grass: return biomeLook.lush.mixed(biomeLook.dry, dryness);
    case Ground::Sand:
    case Ground::Water: return Colour{0xB39C74}.mixed({0xC6B48C}, dryness);
    case Ground::Snow: return Colour{0xB8C4D0}.mixed({0xD2D9DF}, dryness);
    case Ground::Rock: return lit(biomeLook.stone, 0.8F + 0.25F * dryness);
    case Ground::Mud: return lit(biomeLook.soil, 0.62F + 0.2F * dryness);
    case Ground::Road: return Colour{0x55585C}.mixed({0x626468}, dryness);
    case Ground::Scorched: return Colour{0x2C2724}.mixed(biomeLook.soil, 0.3F * dryness);
    case Ground::Dirt:
    case Ground::Floor:
    case Ground::Deck: break;
    }
    return lit(biomeLook.soil, 0.92F + 0.2F * dryness);
}

/// Ridges and gullies, from 0 to 1. Each layer is rotated, which hides the grid of the noise.
float cragAt(Point metres) {
    const Point askew{0.8F * metres.x + 0.6F * metres.y, 0.8F * metres.y - 0.6F * metres.x};
    return 0.55F * noiseAt(askew * 0.17F) + 0.3F * noiseAt(Point{askew.x + askew.y, askew.y - askew.x} * 0.33F) +
           0.15F * noiseAt(askew * 1.3F);
}

} // namespace

GroundMap::GroundMap(const Field& field, const BiomeLook& biomeLook)
    : biomeLook_(biomeLook), sunlight_(sunlightOn(field)),
      water_(CellMap::of([&](Cell cell) { return field[cell].ground == Ground::Water ? 1.0F : 0.0F; })),
      depth_(water_.blurred().blurred().blurred().blurred().blurred().blurred()),
      bedrock_(CellMap::of([&](Cell cell) { return field[cell].feature == Feature::Cliff ? 1.0F : 0.0F; })),
      map_(battle::usualField * texelsPerMetre, battle::usualField * texelsPerMetre) {}

void GroundMap::invalidate(Cell cell) {
    forCellsIn(squareOf(cell).inset(-frayM),
               [&](Cell near) { workedOut_[static_cast<std::size_t>(near.y * battle::usualField + near.x)] = false; });
}

Colour GroundMap::landAt(const Field& field, Point metres) const {
    const float clumps = noiseAt(metres * 0.9F);
    const float specks = noiseAt(metres * 2.7F);
    const float dryness = ramp(0.65F * noiseAt(metres * 0.11F) + 0.25F * clumps + 0.1F * specks, 0.2F, 0.8F);
    const auto groundAt = [&](Point place) { return field[cellUnder(place)].ground; };
    const auto isBuilt = [](Ground ground) { return ground == Ground::Road || ground == Ground::Floor; };

    // Looking up the ground a little to one side, and then to the other, frays and softens the cells' edges.
    const Point stray = Point{clumps - 0.5F, specks - 0.5F} * 1.7F;
    const Point drift = Point{noiseAt(metres * 0.3F) - 0.5F, noiseAt(metres * -0.3F) - 0.5F} * 3;
    Colour colour = groundColour(groundAt(metres), biomeLook_, dryness);
    if (!isBuilt(groundAt(metres))) {
        for (const Point offset : {stray, Point{-stray.y, stray.x} * 1.3F, Point{stray.y, -stray.x}}) {
            const Ground other = groundAt(metres + drift + offset);
            colour = isBuilt(other) ? colour : colour.mixed(groundColour(other, biomeLook_, dryness), 0.5F);
        }
    }
    const float hummock = noiseAt(metres * 0.3F + Point{0.12F, 0.1F}) - 0.5F - drift.x / 3;
    const float roughness = isBuilt(groundAt(metres)) ? 0 : 0.5F * hummock;
    return lit(colour, sunlight_.at(metres) * (1 + 0.05F * clumps + 0.07F * specks + roughness));
}

Colour GroundMap::colourAt(const Field& field, Point metres) const {
    Colour colour = landAt(field, metres);
    if (const float depth = depth_.at(metres); depth > 0.02F) {
        const float wet = 0.15F * water_.at(metres) + 0.85F * depth + 0.2F * (noiseAt(metres * 0.45F) - 0.5F);
        const float swell = noiseAt({metres.x * 0.5F + metres.y * 0.3F, metres.y * 2.2F});
        const Colour open = lit(biomeLook_.shallows.mixed({0x1F5578}, ramp(depth, 0.5F, 1.1F)), 0.95F + 0.14F * swell);
        const Colour foaming = open.mixed({0xEEF6F4}, ramp(wet, 0.56F, 0.44F) * 0.7F);
        colour = lit(colour, 1 - 0.22F * ramp(wet, 0.1F, 0.4F)).mixed(foaming, ramp(wet, 0.38F, 0.46F));
    }
    if (const float bedrock = bedrock_.at(metres); bedrock > 0.3F) {
        const float crag = cragAt(metres);
        const float light = 0.8F + 0.3F * crag + 3 * (cragAt(metres + Point{0.2F, 0.2F}) - crag);
        const Colour top = biomeLook_.stone.mixed(biomeLook_.lush, 0.75F * ramp(crag, 0.52F, 0.42F));
        colour = colour.mixed(lit(top, light), ramp(bedrock, 0.3F, 0.6F));
    }
    return colour;
}

void GroundMap::paint(Image& target, PixelBox box, FieldProjection projection, const Field& field) {
    Brush brush(map_, {0, 0, map_.width(), map_.height()}, mapProjection);
    forCellsIn(Brush(target, box, projection).groundM().inset(-1), [&](Cell cell) {
        if (!workedOut_[field.indexOf(cell)]) {
            workedOut_[field.indexOf(cell)] = true;
            // A little greyer than life, so that figures and marks stand out.
            brush.shade(squareOf(cell), 0, [&](Point at) { return colourAt(field, at).mixed({0x74726C}, 0.13F); });
        }
    });
    resample(map_, mapProjection, target, box, projection,
             [&](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int y) {
                 grainRow(row, upper, lower, weight, box.left - static_cast<int>(projection.origin.x),
                          y - static_cast<int>(projection.origin.y));
             });
}

} // namespace lw::ui::battlefield
