#include "ui/battlefield/terrain/ground.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/resample.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

constexpr int landTexelsPerMetre = 5;
constexpr FieldProjection mapProjection{{}, landTexelsPerMetre};

/// How brightly the sun lights a slope that falls by `fall` for each metre east and south. Level ground gets 1.
constexpr float sunOnLand(Point fall) {
    return 1 - 0.55F * (fall.x * shadowFall.x + fall.y * shadowFall.y);
}

template <class ValueOf>
CellMap mapOf(const Survey& survey, const ValueOf& valueOf) {
    return {survey.field().side(), survey.field().side(), [&](Cell cell) { return static_cast<float>(valueOf(cell)); }};
}

CellMap sunlightOn(const Survey& survey) {
    // Heights come in steps of a decimetre, which would show as terraces.
    const CellMap height = mapOf(survey, [&](Cell cell) { return survey[cell].heightM(); }).blurred(3);
    float mean = 0;
    CellBox::of(survey.field()).forEach(0, [&](Cell cell) { mean += height[cell]; });
    mean /= static_cast<float>(survey.field().cellsOnALevel());
    return mapOf(survey, [&](Cell cell) {
        constexpr float exaggeration = 4;
        const Point fall{height[cell + Cell{-1, 0}] - height[cell + Cell{1, 0}],
                         height[cell + Cell{0, -1}] - height[cell + Cell{0, 1}]};
        return std::clamp(sunOnLand(fall * exaggeration) + 0.02F * (height[cell] - mean), 0.62F, 1.22F);
    });
}

/// Ridges and gullies, from 0 to 1. Each layer is rotated, which hides the grid of the noise.
float cragAt(Point metres) {
    const Point askew{0.8F * metres.x + 0.6F * metres.y, 0.8F * metres.y - 0.6F * metres.x};
    return 0.55F * noiseAt(askew * 0.17F) + 0.3F * noiseAt(Point{askew.x + askew.y, askew.y - askew.x} * 0.33F) +
           0.15F * noiseAt(askew * 1.3F);
}

} // namespace

GroundMap::GroundMap(const Survey& survey)
    : biomeLook_(survey.biomeLook()),
      snow_(!survey.isUnderground() && survey.field().sky.weather == rules::Weather::Snow ? 1 : 0),
      wetness_(survey.field().sky.weather == rules::Weather::Rain ? 0.1F : 0),
      lands_(survey.field().side(), survey.field().side()), sunlight_(sunlightOn(survey)),
      water_(mapOf(survey, [&](Cell cell) { return survey.groundArt(cell).pattern == Pattern::Water; })),
      depth_(water_.blurred(6)), bedrock_(mapOf(survey, [&](Cell cell) { return survey.featureArt(cell).bedrock; })),
      map_(lands_.width() * landTexelsPerMetre, lands_.height() * landTexelsPerMetre) {
    CellBox::of(survey.field()).forEach(0, [&](Cell cell) { lands_.row(cell.y)[cell.x] = landOf(survey, cell); });
}

GroundMap::Land GroundMap::landOf(const Survey& survey, Cell cell) const {
    const GroundArt& art = survey.groundArt(cell);
    if (!rules::isLand(art.pattern)) {
        return {art.pattern, lit(biomeLook_.soil, 0.92F), lit(biomeLook_.soil, 1.12F)};
    }
    const Palette palette = survey.paletteOf(art, cell, rules::PaintBy::Structure);
    return {art.pattern, {palette.paint}, {palette.trim.value_or(lit({palette.paint}, 1.12F).rgb)}};
}

void GroundMap::invalidate(const Survey& survey, Cell cell) {
    lands_.row(cell.y)[cell.x] = landOf(survey, cell);
    CellBox::under(squareOf(cell).inset(-frayM), survey.field()).forEach(0, [&](Cell near) {
        lands_.row(near.y)[near.x].stale = true;
    });
}

void GroundMap::listStale(Rect areaM, const Field& field, std::vector<Cell>& needed) {
    CellBox::under(areaM.inset(-1), field).forEach(0, [&](Cell cell) {
        if (std::exchange(lands_.row(cell.y)[cell.x].stale, false)) {
            needed.push_back(cell);
        }
    });
}

const GroundMap::Land& GroundMap::landAt(Point metres) const {
    const auto held = [&](float value) { return std::clamp(static_cast<int>(value), 0, lands_.width() - 1); };
    return lands_.row(held(metres.y))[held(metres.x)];
}

/// Burnt ground is shaded as a hollow.
float GroundMap::craterLightAt(Point metres) const {
    const auto burnt = [&](Point at) { return landAt(at).pattern == Pattern::Ash ? 1.0F : 0.0F; };
    const Point rough = metres + Point{noiseAt(metres * 1.3F) - 0.5F, noiseAt(metres * -1.3F) - 0.5F};
    float light = 1;
    for (const float reachM : {0.6F, 1.3F, 2.0F}) {
        light += 0.2F * (burnt(rough - shadowFall * reachM) - burnt(rough + shadowFall * reachM));
    }
    return light;
}

Colour GroundMap::soilAt(Point metres) const {
    const float clumps = noiseAt(metres * 0.9F);
    const float specks = noiseAt(metres * 2.7F);
    const float dryness = ramp(0.65F * noiseAt(metres * 0.11F) + 0.25F * clumps + 0.1F * specks, 0.2F, 0.8F);

    // Looking up the ground a little to one side, and then to the other, frays and softens the cells' edges.
    const Point stray = Point{clumps - 0.5F, specks - 0.5F} * 1.7F;
    const Point drift = Point{noiseAt(metres * 0.3F) - 0.5F, noiseAt(metres * -0.3F) - 0.5F} * 2;
    const Land& own = landAt(metres);
    Colour colour = own.damp.mixed(own.dry, dryness);
    float weight = rules::isLand(own.pattern) ? 0.6F : 0;
    bool burnt = own.pattern == Pattern::Ash;
    for (const Point offset : {stray, Point{-stray.y, stray.x} * 1.3F, Point{stray.y, -stray.x}}) {
        if (const Land& other = landAt(metres + drift + offset); rules::isLand(other.pattern)) {
            colour = colour.mixed(other.damp.mixed(other.dry, dryness), 1 / ++weight);
            burnt = burnt || other.pattern == Pattern::Ash;
        }
    }
    colour = colour.mixed({0xD6DDE3}, burnt ? 0 : snow_ * (0.55F + 0.4F * ramp(dryness + specks * 0.3F, 0.15F, 0.6F)));
    const float hummock = noiseAt(metres * 0.3F + Point{0.12F, -0.1F}) - 0.5F - drift.x / 2;
    const float light = sunlight_.at(metres) * (1 + 0.05F * clumps + 0.07F * specks + 0.5F * hummock - wetness_);
    return lit(colour, burnt ? light * craterLightAt(metres) : light);
}

Colour GroundMap::colourAt(Point metres) const {
    Colour colour = soilAt(metres);
    if (const float depth = depth_.at(metres); depth > 0.02F) {
        const float wet = 0.4F * water_.at(metres) + 0.6F * depth + 0.16F * (noiseAt(metres * 0.45F) - 0.5F);
        const float swell = noiseAt({metres.x * 0.5F + metres.y * 0.3F, metres.y * 2.2F});
        const Colour open = lit(biomeLook_.shallows.mixed({0x1F5578}, ramp(depth, 0.5F, 1.1F)), 0.95F + 0.14F * swell);
        const Colour foaming = open.mixed({0xEEF6F4}, ramp(wet, 0.58F, 0.44F) * 0.6F);
        colour = lit(colour, 1 - 0.22F * ramp(wet, 0.1F, 0.4F)).mixed(foaming, ramp(wet, 0.36F, 0.46F));
    }
    if (const float bedrock = bedrock_.at(metres); bedrock > 0.3F) {
        const float crag = cragAt(metres);
        const float light = 0.8F + 0.3F * crag + 3 * (cragAt(metres + shadowFall * 0.35F) - crag);
        const Colour top = biomeLook_.stone.mixed(biomeLook_.lush, 0.75F * ramp(crag, 0.52F, 0.42F));
        colour = colour.mixed(lit(top, light), ramp(bedrock, 0.3F, 0.6F));
    }
    return colour;
}

void GroundMap::workOut(Cell cell) {
    for (int y = cell.y * landTexelsPerMetre; y < (cell.y + 1) * landTexelsPerMetre; ++y) {
        for (int x = cell.x * landTexelsPerMetre; x < (cell.x + 1) * landTexelsPerMetre; ++x) {
            // A little greyer than life, so that figures and marks stand out.
            map_.row(y)[x] = colourAt(mapProjection.metresAt(middleOf(Cell{x, y}))).mixed({0x74726C}, 0.13F).rgb;
        }
    }
}

void GroundMap::paint(Image& target, PixelBox box, FieldProjection projection) const {
    resample(map_, mapProjection, target, box, projection,
             [&](std::span<Pixel> row, const Pixel* upper, const Pixel* lower, std::uint32_t weight, int y) {
                 grainRow(row, upper, lower, weight, box.left - static_cast<int>(projection.origin.x),
                          y - static_cast<int>(projection.origin.y));
             });
}

} // namespace lw::ui::battlefield
