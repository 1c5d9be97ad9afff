#include "battle/generation/siting.hpp"

#include "battle/field/sight.hpp"

#include <limits>
#include <numbers>

namespace lw::battle {
namespace {

/// From the edges of the map to the squad, with the transport behind it, and to the objective.
constexpr double squadMarginM = 10;
constexpr double objectiveMarginM = 7;

/// The best of `tries` candidates. Costs are roughly in metres of walking.
auto cheapestOf(int tries, auto propose, auto costOf) {
    auto best = propose();
    double least = costOf(best);
    for (int i = 1; i < tries; ++i) {
        const auto candidate = propose();
        if (const double cost = costOf(candidate); cost < least) {
            best = candidate;
            least = cost;
        }
    }
    return best;
}

/// A plot costs more for each lot that would have to be pulled down, and for water.
double costOfTaking(const Field& field, std::span<const Lot> lots, const Plot& plot) {
    double cost = 0;
    for (const Lot& lot : lots) {
        if (lot.footprint.plot.sharedWith(plot).area() > 0) {
            cost += lot.objective ? 150 : 4 + lot.footprint.plot.area() * 0.04;
        }
    }
    for (const int y : {plot.first.y, (plot.first.y + plot.last.y) / 2, plot.last.y}) {
        for (const int x : {plot.first.x, (plot.first.x + plot.last.x) / 2, plot.last.x}) {
            cost += field.contains({x, y}) && field[{x, y}].ground != Ground::Water ? 0 : 60;
        }
    }
    return cost;
}

/// By how much the dry ground farthest from the objective, at the map's corners and sides, is too near for the squad.
double lackOfRoomM(const Field& field, Spot objective, double distanceM) {
    const std::array<double, 5> stops{squadMarginM, field.side() * 0.3, field.side() * 0.5, field.side() * 0.7,
                                      field.side() - squadMarginM};
    double farthestM = 0;
    for (const double y : stops) {
        for (const double x : stops) {
            if (const Spot spot{x, y}; field.at(spot).ground != Ground::Water) {
                farthestM = std::max(farthestM, distance(spot, objective));
            }
        }
    }
    return std::max(0.0, distanceM - farthestM);
}

bool isInSightOfRamp(const Field& field, Spot ramp, Spot at) {
    constexpr double squadRadiusM = 2;
    if (!within(at, ramp, daySightM + 2 * squadRadiusM + 1)) {
        return false;
    }
    bool seen = false;
    forCellsWithin(field, ramp, squadRadiusM + 0.3, [&](Cell cell) {
        seen = seen || (field.walkable(cell) && clarity(field, eyeAt(field, centreOf(cell), rules::BodyPosture::Stand),
                                                        above(field, at, heightOf(rules::BodyPosture::Stand))) > 0);
    });
    return seen;
}

/// To the nearest lot where the place would have the fight, or else to the middle of the map.
double distanceFromFocus(const Field& field, std::span<const Lot> lots, Spot spot) {
    std::optional<double> nearestM;
    for (const Lot& lot : lots) {
        if (const double metres = distance(lot.footprint.plot.centre(), spot); lot.objective) {
            nearestM = std::min(nearestM.value_or(metres), metres);
        }
    }
    return nearestM.value_or(distance(Plot::of(field).centre(), spot));
}

} // namespace

int sideToHold(double radiusM, double approachM) {
    return static_cast<int>((approachM + radiusM) / std::numbers::sqrt2 + radiusM + objectiveMarginM + squadMarginM);
}

Spot siteForAliens(const Field& field, std::span<const Lot> lots, int radiusM, double approachM, Random& random,
                   int insetM) {
    const int margin = std::min(std::max(insetM, radiusM + static_cast<int>(objectiveMarginM)), field.side() / 2 - 1);
    const auto propose = [&] {
        const int x = random.wholeBetween(margin, field.side() - 1 - margin);
        return centreOf({x, random.wholeBetween(margin, field.side() - 1 - margin)});
    };
    return cheapestOf(120, propose, [&](Spot spot) {
        return costOfTaking(field, lots, Plot{cellAt(spot), cellAt(spot)}.grown(radiusM + 1)) +
               8 * lackOfRoomM(field, spot, approachM + radiusM) + distanceFromFocus(field, lots, spot);
    });
}

Spot siteForRaid(const Field& field, std::span<const Lot> lots, double approachM, Random& random) {
    const Spot middle = Plot::of(field).centre();
    Spot best = middle;
    double least = std::numeric_limits<double>::max();
    for (const Lot& lot : lots) {
        const rules::Blueprint& drawn = lot.prefab->blueprints.first();
        const Spot centre = lot.footprint.plot.centre();
        const double radiusM = std::max(drawn.width, drawn.depth) * 0.5;
        const double cost = (lot.objective ? 0 : 60) + 4 * lackOfRoomM(field, centre, approachM + radiusM) +
                            0.5 * distance(centre, middle) - 4 * drawn.levels + random.between(0, 10);
        if (!drawn.rooms.empty() && cost < least) {
            best = centre;
            least = cost;
        }
    }
    return centreOf(cellAt(best));
}

Landing siteForSquad(const Field& field, std::span<const Lot> lots, Spot objective, double distanceM, Random& random,
                     std::span<const Landing> others) {
    const auto propose = [&] {
        const Vec2 away = turned({1, 0}, random.between(0, 360));
        const Spot wished = objective + away * (distanceM + random.between(0, 12));
        const Facing nose = facingNearest(random.chance(0.5) ? Vec2{away.x, 0} : Vec2{0, away.y});
        Landing landing{centreOf(cellAt(field.clamped(wished))), nose};
        // Slides it in until there is a way round it.
        const Plot zone = landing.zone();
        const Plot inside = zone.sharedWith(Plot::of(field).grown(-1));
        landing.ramp = centreOf(cellAt(landing.ramp) + (inside.first - zone.first) + (inside.last - zone.last));
        return landing;
    };
    return cheapestOf(300, propose, [&](const Landing& landing) {
        const double spareM = distance(landing.ramp, objective) - distanceM;
        double crowding = 0;
        for (const Landing& other : others) {
            crowding +=
                500 * std::max(0.0, dot(direction(objective, other.ramp), direction(objective, landing.ramp)) - 0.35);
        }
        return 2 * costOfTaking(field, lots, landing.zone()) + (spareM < 0 ? -3 * spareM : 0.5 * spareM) + crowding;
    });
}

bool isInSightOfStart(const GeneratedMap& site, Spot at) {
    return std::ranges::any_of(site.zones,
                               [&](const LandingZone& zone) { return isInSightOfRamp(site.field, zone.ramp, at); });
}

} // namespace lw::battle
