#include "battle/field/queries.hpp"
#include "battle/generation/connection.hpp"
#include "battle/generation/lots.hpp"
#include "battle/generation/sites.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr int rockRoundInteriorM = 4;

std::vector<LandingZone> waysIn(const GeneratedMap& site, std::size_t most) {
    std::vector<LandingZone> zones;
    for (const Post& post : site.posts) {
        const Spot at = centreOf(post.cell);
        const Bearing bearing = bearingOf(at - site.field.objective);
        if (post.id == "way-in" && zones.size() < most &&
            std::ranges::count(zones, bearing, &LandingZone::bearing) == 0) {
            zones.push_back({bearing, at, at});
        }
    }
    if (zones.empty()) {
        const Spot edge = nearestFreeSpot(site.field, {site.field.objective.x, site.field.side() - 1.0});
        zones.push_back({Bearing::South, edge, edge});
    }
    std::ranges::sort(zones, {}, [&](const LandingZone& zone) {
        return std::pair(distance(zone.ramp, site.field.objective), zone.bearing);
    });
    return zones;
}

} // namespace

GeneratedMap makeInterior(const SiteSpec& spec, Random& random) {
    const Ref<rules::PrefabRule> prefab =
        PrefabPicker(*spec.rules->maps, *spec.style).pick(spec.engagement->interior, random);
    const int side =
        std::max(smallestField, (std::max(prefab->width, prefab->depth) + 2 * rockRoundInteriorM + 7) / 8 * 8);
    GeneratedMap site{.field = Field(spec.rules->terrainTypes, side)};
    Field& field = site.field;
    forCellsOf(field, Plot::of(field), [&](Cell cell) { field.reshape(cell) = {Ground::Rock, Feature::Cliff}; });

    const Lot lot = lotAround(Plot::of(field).centre(), *prefab, static_cast<Facing>(random.index(4)));
    site.posts =
        stamp(field, *prefab, {lot.footprint.plot.first, lot.footprint.front, random.chance(0.5)}, *spec.style, random)
            .posts;
    site.prefabIds.push_back(prefab->id);
    field.objective = nearestFreeSpot(field, Plot::of(field).centre());
    site.zones = waysIn(site, zonesFor(spec));
    site.start = field.exit = field.rally = site.zones.front().ramp;

    std::vector<Spot> places{field.objective};
    std::ranges::transform(site.zones, std::back_inserter(places), &LandingZone::ramp);
    connect(field, site.start, places);
    for (Room& room : field.rooms) {
        room.suspected = std::ranges::none_of(
            site.zones, [&](const LandingZone& zone) { return within(zone.ramp, room.centre, 12); });
    }
    return site;
}

} // namespace lw::battle
