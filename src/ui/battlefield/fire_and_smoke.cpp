#include "ui/battlefield/fire_and_smoke.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"

namespace lw::ui::battlefield {
namespace {

float fractionOf(float value) {
    return value - std::floor(value);
}

/// `fury` is 1 for burning grass, and more for fuel.
void paintFlames(Brush& brush, Cell cell, float baseM, float fury, float seconds) {
    CellRandom random(cell, 2 + 10 * cell.level);
    const Point3 base = raised(centreOf(cell), baseM);
    brush.haze(base, 1.1F, {0xE04810, 0.55F});
    for (int tongue = 0; tongue < 4; ++tongue) {
        const float age = fractionOf(seconds * 1.4F + random.between(0, 1));
        const Point3 at = base + random.scatter(0.35F) + Point3{0.3F * age * age, 0, 2 * fury * age};
        const Colour colour = Colour{0xFFE27A}.mixed(flameColour, age * 1.6F).faded(ramp(age, 1, 0.5F));
        brush.haze(at, (0.7F - 0.5F * age) * (0.6F + 0.4F * fury), colour);
    }
}

void paintPuff(Brush& brush, Cell cell, float thickness, Colour colour, float seconds) {
    CellRandom random(cell, 3 + 10 * cell.level);
    const float phase = random.between(0, fullTurn);
    const Point3 at = raised(centreOf(cell), 1.2F) + random.scatter(0.5F) + radial(phase + seconds * 0.5F, 0.45F);
    const float radiusM = random.between(1.6F, 2.2F);
    brush.billow(at, radiusM, lit(colour, random.between(0.85F, 1)).faded(0.6F * thickness), phase);
}

/// A column of black smoke that leans with the wind.
void paintPlume(Brush& brush, Point3 base, float seconds) {
    constexpr int billows = 8;
    for (int billow = 0; billow < billows; ++billow) {
        const auto number = static_cast<float>(billow);
        const float age = fractionOf(seconds * 0.22F + number / billows + base.x * 0.37F);
        const Point3 at = base + Point3{3.5F * age * age, 0, 1.5F + 9 * age} + radial(2.4F * number, 0.5F * age);
        const Colour colour = flameColour.mixed(lit(sootColour, 0.7F), 0.5F + 4 * age);
        brush.billow(at, 0.8F + 1.5F * age, colour.faded(0.75F * ramp(age, 0, 0.1F) * ramp(age, 1, 0.4F)), number);
    }
}

void paintFire(Brush& brush, Brush inTheOpen, const battle::Field& field, Cell cell, float seconds) {
    const battle::FeatureTraits& burning = field.traitsAt(cell);
    const bool fuel = burning.blastM > 0;
    const float topM = std::min(static_cast<float>(burning.solidM), 1.4F);
    paintFlames(brush, cell, topM, fuel ? 1.7F : 1, seconds);
    const battle::Tile& tile = field[cell];
    const Cell size = field.footprintOf(tile.feature, tile.facing);
    const bool middle = tile.fromWest == size.x / 2 && tile.fromNorth == size.y / 2;
    if (middle && tile.room == 0 && (fuel || size.x * size.y >= 6)) {
        paintPlume(inTheOpen, raised(centreOf(cell), topM), seconds);
    }
}

} // namespace

void paintFireAndSmoke(const Brush& brush, const FieldScene& scene, const Relief& relief, CellBox inView) {
    const battle::Field& field = *scene.view.field;
    const Colour paleSmoke{field.night ? 0x76829AU : 0xE4E6E8U};
    const Rect nearM = brush.groundM().inset(-4);
    for (int level = 0; level < battle::mostLevels; ++level) {
        std::vector<Cell> fires;
        Brush underCeiling = brush.behind(relief, floorHeightM(level + 1) - 0.2F, 0.15F);
        inView.forEach(level, [&](Cell cell) {
            const battle::Tile& tile = field[cell];
            if ((tile.smoke == 0 && tile.fire == 0) || !scene.cutaway.shows(field, cell) ||
                !nearM.contains(groundBehind(raised(centreOf(cell))))) {
                return;
            }
            // A puff covers several cells, so every other one is enough.
            if (tile.smoke > 0 && (cell.x + cell.y) % 2 == 0) {
                paintPuff(underCeiling, cell, std::min(static_cast<float>(tile.smoke) / 6, 1.0F),
                          tile.fire > 0 ? sootColour : paleSmoke, scene.seconds());
            }
            if (tile.fire > 0) {
                fires.push_back(cell);
            }
        });
        for (const Cell cell : fires) {
            paintFire(underCeiling, brush, field, cell, scene.seconds());
        }
    }
}

} // namespace lw::ui::battlefield
