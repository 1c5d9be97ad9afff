#include "battle/generation/layouts.hpp"

#include "battle/generation/landscape.hpp"
#include "battle/generation/structures.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr Spot fieldMiddle{usualField / 2.0, usualField / 2.0};
constexpr int mostEmplacements = 3;

/// Lands the squad in one corner and puts the objective across the middle from it. Returns the way back.
Vec2 placeStartAndObjective(GeneratedMap& site, double beyondMiddleM, Random& random) {
    const double corner = 45.0 + 90 * random.wholeBetween(0, 3);
    const Vec2 back = turned({1, 0}, corner + random.between(-4, 4));
    site.start = centreOf(cellAt(fieldMiddle + back * 68));
    site.field.exit = site.start;
    site.field.rally = centreOf(cellAt(site.start - back * 9));
    site.field.objective = centreOf(cellAt(fieldMiddle - back * beyondMiddleM));
    landTransport(site.field, site.start, site.field.objective);
    return back;
}

/// Fans the garrison's emplacements out on the side from which the squad will come.
void digIn(GeneratedMap& site, const SiteSpec& spec, Vec2 front, double radiusM, Random& random) {
    const int perGun = spec.garrison->crewPerGun;
    const int count = perGun == 0 ? 0 : std::min(spec.crew / perGun, mostEmplacements);
    const double skew = random.between(-15, 15);
    for (int i = 0; i < count; ++i) {
        const double bearing = skew + 80 * (i - (count - 1) / 2.0);
        const Spot centre = centreOf(cellAt(site.field.objective + turned(front, bearing) * radiusM));
        site.emplacements.push_back(digEmplacement(site.field, centre, turned(front, bearing * 0.7)));
    }
}

Plot plotAround(Spot centre, int halfWidth, int halfDepth) {
    return {cellAt(centre) + Cell{-halfWidth, -halfDepth}, cellAt(centre) + Cell{halfWidth, halfDepth}};
}

/// Strews low cover over the open ground of a disc.
void scatterCover(Field& field, Spot centre, double radiusM, Feature feature, Random& random) {
    forCellsWithin(field, centre, radiusM, [&](Cell cell) {
        if (field.walkable(cell) && random.chance(0.012)) {
            field.reshape(cell).feature = feature;
        }
    });
}

void paint(Field& field, const rules::ScenarioMap::Patch& patch, Random& random) {
    const Cell first{patch.corner.x, patch.corner.y};
    const Plot plot{first, first + Cell{patch.size.x - 1, patch.size.y - 1}};
    for (const Cell cell : plot.cells()) {
        const Vec2 offset = centreOf(cell) - plot.centre();
        if (patch.round && !within({offset.x / plot.width(), offset.y / plot.depth()}, {}, 0.5)) {
            continue;
        }
        Tile& tile = field.reshape(cell);
        tile.ground = patch.ground.value_or(tile.ground);
        tile.heightDm = patch.heightM ? static_cast<std::uint8_t>(*patch.heightM * 10) : tile.heightDm;
        if (patch.feature && random.chance(patch.share)) {
            tile.feature = *patch.feature;
        }
    }
}

} // namespace

Spot pointOf(rules::MapPoint point) {
    return centreOf({point.x, point.y});
}

void layOutUfo(GeneratedMap& site, const SiteSpec& spec, Random& random) {
    const Vec2 front = placeStartAndObjective(site, 28, random);
    landUfo(site.field, site.field.objective, spec.ufoRadiusM, front, spec.ufoDamage, random);
    digIn(site, spec, front, spec.ufoRadiusM + 6, random);
}

void layOutTown(GeneratedMap& site, Random& random) {
    constexpr int block = 22;
    constexpr int street = 5;
    constexpr int blocks = 3;
    placeStartAndObjective(site, 20, random);
    Field& field = site.field;
    const int half = (blocks * block + street) / 2;
    const Plot town = plotAround(field.objective, half, half);
    clearGround(field, field.objective, half + 4);
    for (const Cell cell : town.cells()) {
        if ((cell.x - town.first.x) % block < street || (cell.y - town.first.y) % block < street) {
            field.reshape(cell).ground = Ground::Road;
            field.reshape(cell).feature = Feature::None;
        }
    }
    scatterCover(field, field.objective, half, Feature::Crate, random);
    scatterCover(field, field.objective, half, Feature::Bush, random);
    for (const Cell lot : Plot{{0, 0}, {blocks - 1, blocks - 1}}.cells()) {
        const Cell corner = town.first + Cell{lot.x * block + street + 2, lot.y * block + street + 2};
        const Cell size{random.wholeBetween(8, 14), random.wholeBetween(8, 14)};
        // The middle block is the town's square.
        if (lot != Cell{1, 1}) {
            raiseBuilding(field, {corner, corner + size}, Feature::Wall, random);
        }
    }
}

void layOutCompound(GeneratedMap& site, const SiteSpec& spec, Random& random) {
    const Vec2 front = placeStartAndObjective(site, 36, random);
    Field& field = site.field;
    const bool finale = spec.kind == rules::SiteKind::Finale;
    const int half = finale ? 14 : 8;
    clearGround(field, field.objective, half * 1.5 + 2);
    scatterCover(field, field.objective, half + 18, Feature::Console, random);
    if (finale) {
        raiseSanctum(field, plotAround(field.objective, half, half), random);
    } else {
        raiseBuilding(field, plotAround(field.objective, half, half), Feature::Hull, random);
    }
    for (const double bearing : {-90.0, 90.0}) {
        raiseBuilding(field, plotAround(field.objective + turned(front, bearing) * (half * 1.4 + 10), 4, 4),
                      Feature::Hull, random);
    }
    digIn(site, spec, front, half * 1.4 + 7, random);
}

void layOutDrawnMap(GeneratedMap& site, const rules::ScenarioMap& map, Random& random) {
    Field& field = site.field;
    for (const auto& patch : map.patches) {
        paint(field, patch, random);
    }
    for (const auto& building : map.buildings) {
        const Cell corner{building.corner.x, building.corner.y};
        raiseBuilding(field, {corner, corner + Cell{building.size.x - 1, building.size.y - 1}}, building.wall, random);
    }
    for (const auto& emplacement : map.emplacements) {
        const Spot centre = pointOf(emplacement.at);
        site.emplacements.push_back(digEmplacement(field, centre, direction(centre, pointOf(emplacement.facing))));
    }
    site.start = field.exit = pointOf(map.start);
    field.rally = pointOf(map.rally);
    field.objective = pointOf(map.objective);
    landTransport(field, site.start, field.rally);
}

} // namespace lw::battle
