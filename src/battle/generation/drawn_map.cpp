#include "battle/generation/connection.hpp"
#include "battle/generation/landscape.hpp"
#include "battle/generation/layout.hpp"
#include "battle/generation/sites.hpp"
#include "battle/generation/structures.hpp"

namespace lw::battle {
namespace {

Plot plotAt(rules::MapPoint corner, rules::MapPoint size) {
    return Plot::from({corner.x, corner.y}, {size.x, size.y});
}

void paint(Field& field, const rules::ScenarioMap::Patch& patch, Random& random) {
    const Plot plot = plotAt(patch.corner, patch.size);
    forCellsOf(field, plot, [&](Cell cell) {
        const Vec2 offset = centreOf(cell) - plot.centre();
        if (patch.round && !within({offset.x / plot.width(), offset.y / plot.depth()}, {}, 0.5)) {
            return;
        }
        Tile& tile = field.reshape(cell);
        tile.ground = patch.ground.value_or(tile.ground);
        tile.heightDm = patch.heightM ? static_cast<std::uint8_t>(*patch.heightM * 10) : tile.heightDm;
        if (patch.feature && random.chance(patch.share)) {
            clearFeature(field, cell);
            field.place(cell, *patch.feature);
        }
    });
}

Lot lotOf(const rules::ScenarioMap::Prefab& drawn) {
    const Facing front = facingOf(static_cast<rules::PlotSide>(drawn.quarterTurns), Facing::South);
    const Plot plot = Plot::from({drawn.corner.x, drawn.corner.y}, footprintOf(*drawn.rule, front));
    return {.prefab = drawn.rule, .footprint = {plot, front}, .mirrored = drawn.mirrored};
}

/// The place's own buildings, but for those in the way of what is drawn.
std::vector<Lot> layOutPlace(Field& field, const SiteSpec& spec, const Landing& landing, Random& random) {
    std::vector<Lot> lots;
    if (spec.place) {
        layOut(field, spec, spec.place->steps, Plot::of(field), lots, random);
    }
    vacate(lots, landing.zone());
    for (const auto& building : spec.map->buildings) {
        vacate(lots, plotAt(building.corner, building.size).grown(1));
    }
    for (const auto& prefab : spec.map->prefabs) {
        vacate(lots, lotOf(prefab).footprint.plot);
    }
    for (const auto& emplacement : spec.map->emplacements) {
        vacate(lots, Plot::around(pointOf(emplacement.at), {9, 9}));
    }
    return lots;
}

} // namespace

GeneratedMap makeDrawnMap(const SiteSpec& spec, Random& random) {
    const rules::ScenarioMap& map = *spec.map;
    GeneratedMap site{.field = Field(spec.rules->terrainTypes, map.sideM), .start = pointOf(map.start)};
    Field& field = site.field;
    field.exit = site.start;
    field.rally = pointOf(map.rally);
    field.objective = pointOf(map.objective);
    const Landing landing{site.start, facingNearest(site.start - field.rally)};

    growLandscape(field, spec.terrain, random);
    const std::vector<Lot> lots = layOutPlace(field, spec, landing, random);
    for (const auto& patch : map.patches) {
        paint(field, patch, random);
    }
    for (const Lot& lot : lots) {
        build(site, lot, *spec.style, random);
    }
    for (Room& room : field.rooms) {
        room.suspected = false;
    }
    for (const auto& prefab : map.prefabs) {
        build(site, lotOf(prefab), *spec.style, random);
    }
    for (const auto& building : map.buildings) {
        raiseBuilding(field, plotAt(building.corner, building.size), building.wall, random);
    }

    std::vector<Spot> places{field.rally, field.objective};
    for (const auto& emplacement : map.emplacements) {
        const Spot centre = pointOf(emplacement.at);
        site.emplacements.push_back(digEmplacement(field, centre, direction(centre, pointOf(emplacement.facing))));
        places.push_back(site.emplacements.back().gun);
    }
    for (const Room& room : field.rooms) {
        if (room.suspected && room.centre.level == 0) {
            places.push_back(room.centre);
        }
    }
    landTransport(field, landing);
    connect(field, site.start, places);
    return site;
}

} // namespace lw::battle
