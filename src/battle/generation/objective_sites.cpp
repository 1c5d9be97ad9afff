#include "battle/generation/objective_sites.hpp"

#include "battle/field/driving.hpp"
#include "battle/field/queries.hpp"
#include "battle/generation/sites.hpp"
#include "battle/generation/siting.hpp"
#include "battle/generation/strongholds.hpp"
#include "core/find.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::Whereabouts;

// How far each would like to be from the middle of the site, from a landing zone, and from the rest.
constexpr double outsideM = 17;
constexpr double outlyingM = 38;
constexpr double edgeM = 75;
constexpr double fromZoneM = 42;
constexpr double sitesApartM = 36;

constexpr double longEnoughDriveM = 110;
constexpr double offRoadCostM = 25;
constexpr std::size_t queueGapCells = 7;

class ObjectiveSiter {
public:
    ObjectiveSiter(GeneratedMap& site, Random& random)
        : site_(site), field_(site.field), random_(random), mainRooms_(groundFloorRoomsAtObjective(site.field)) {}

    ObjectiveGround groundFor(const rules::ObjectiveRule& objective) {
        if (objective.vehicle) {
            return convoyGround(objective);
        }
        ObjectiveGround ground;
        for (int group = 0; group < objective.groups; ++group) {
            const auto building = site_.buildings.find(objective.buildingUse);
            ground.groups.push_back(
                take(building == site_.buildings.end() ? find(objective.at) : roomNearest(building->second)));
        }
        ground.destination = objective.isAboutPeople() ? take(find(objective.to)) : site_.start;
        return ground;
    }

    /// Its groups stand in a queue, with the last at the spot.
    ObjectiveGround groundAt(const rules::ObjectiveRule& objective, const rules::ScenarioMap::ObjectiveSpot& drawn) {
        ObjectiveGround ground{.destination =
                                   drawn.to ? nearestFreeSpot(field_, pointOf(*drawn.to)) : find(objective.to)};
        const Vec2 gap = direction(pointOf(drawn.at), ground.destination) * queueGapCells;
        for (int place = objective.groups; place-- > 0;) {
            ground.groups.push_back(take(nearestFreeSpot(field_, pointOf(drawn.at) + gap * place)));
        }
        return ground;
    }

    Spot startOf(const rules::ForceRule& force) {
        return force.from == Whereabouts::Edge && !site_.entrances.empty() ? random_.pick(site_.entrances)
                                                                           : find(force.from);
    }

private:
    Spot take(Spot spot) { return taken_.emplace_back(spot); }

    Spot find(Whereabouts where) {
        switch (where) {
        case Whereabouts::Heart:
            return nearestFreeSpot(field_, mainRooms_.empty() ? field_.objective : mainRooms_.front(), taken_);
        case Whereabouts::Inside: return innerRoom();
        case Whereabouts::Outside: return outdoors(outsideM);
        case Whereabouts::Outlying: return outdoors(outlyingM);
        case Whereabouts::Building: return otherRoom();
        case Whereabouts::Edge: return outdoors(edgeM);
        case Whereabouts::Facilities: return foremostFacility();
        case Whereabouts::Transport: break;
        }
        return site_.start;
    }

    /// In metres, by which a spot falls short of all that is wished of it.
    double costOf(Spot spot, double fromMiddleM) const {
        double cost = std::abs(distance(spot, field_.objective) - fromMiddleM);
        for (const LandingZone& zone : site_.zones) {
            cost += 2 * std::max(0.0, fromZoneM - distance(spot, zone.ramp));
        }
        for (const Spot other : taken_) {
            cost += fromMiddleM > outsideM ? std::max(0.0, sitesApartM - distance(spot, other)) : 0;
        }
        return cost;
    }

    /// Underground, any floor has to serve.
    Spot outdoors(double fromMiddleM, const rules::VehicleRule* vehicle = nullptr) {
        constexpr double indoorsCostM = 200;
        Spot best = nearestFreeSpot(field_, field_.objective);
        double least = 1e9;
        for (int tries = 0; tries < 300; ++tries) {
            const int x = random_.wholeBetween(4, field_.side() - 5);
            const Cell cell{x, random_.wholeBetween(4, field_.side() - 5)};
            const double cost = costOf(centreOf(cell), fromMiddleM) + (field_[cell].structure == 0 ? 0 : indoorsCostM) +
                                (vehicle && field_[cell].ground != Ground::Road ? offRoadCostM : 0);
            if (cost < least && field_.walkable(cell) && isFitToStand(field_, cell) && !isDeadEnd(field_, cell) &&
                (!vehicle || isDrivable(field_, cell, *vehicle))) {
                best = centreOf(cell);
                least = cost;
            }
        }
        return best;
    }

    /// Open ground, if no other building is well placed.
    Spot otherRoom() {
        constexpr double roofWorthM = 25;
        Spot best = outdoors(outlyingM);
        double least = costOf(best, outlyingM) + roofWorthM;
        for (const Room& room : field_.rooms) {
            const double cost = costOf(room.centre, outlyingM);
            if (cost < least && room.centre.level == 0 && std::ranges::count(mainRooms_, room.centre) == 0) {
                best = room.centre;
                least = cost;
            }
        }
        return best;
    }

    /// The farthest from the heart in which the squad does not start.
    Spot innerRoom() {
        const auto room = std::ranges::find_if(mainRooms_.rbegin(), mainRooms_.rend(), [&](Spot centre) {
            return std::ranges::none_of(
                site_.zones, [&](const LandingZone& zone) { return within(zone.ramp, centre, fromZoneM / 2); });
        });
        return room == mainRooms_.rend() ? outdoors(outsideM) : nearestFreeSpot(field_, *room, taken_);
    }
    Spot roomNearest(Spot middle) const {
        const auto nearest = std::ranges::min_element(
            field_.rooms, {}, [&](const Room& room) { return roughWalkM(room.centre, middle); });
        return nearestFreeSpot(
            field_, nearest != field_.rooms.end() && within(nearest->centre, middle, 12) ? nearest->centre : middle,
            taken_);
    }

    /// The room that raiders come to first when they leave their ways in.
    Spot foremostFacility() const {
        const auto isWayIn = [&](const Room& room) {
            return std::ranges::any_of(site_.entrances,
                                       [&](Spot entrance) { return within(entrance, room.centre, 12); });
        };
        const auto nearest = std::ranges::min_element(field_.rooms, {}, [&](const Room& room) {
            return std::pair(isWayIn(room), roughWalkM(room.centre, field_.exit));
        });
        return nearest == field_.rooms.end() ? site_.start : nearest->centre;
    }

    /// The spot itself if there is none.
    Spot roadNear(Spot spot) const {
        std::optional<Spot> nearest;
        forCellsWithin(field_, spot, offRoadCostM, [&](Cell cell) {
            if (field_[cell].ground == Ground::Road &&
                (!nearest || distance(centreOf(cell), spot) < distance(*nearest, spot))) {
                nearest = centreOf(cell);
            }
        });
        return nearest.value_or(spot);
    }
    /// The longest of a few drives, with the vehicles in a queue at its start.
    ObjectiveGround convoyGround(const rules::ObjectiveRule& objective) {
        const rules::VehicleRule& vehicle = *objective.vehicle->vehicle;
        Path longest;
        for (int tries = 0; tries < 6 && static_cast<double>(longest.size()) < longEnoughDriveM; ++tries) {
            const Spot from = outdoors(outlyingM + 3 * tries, &vehicle);
            const Spot to = objective.to == Whereabouts::Transport
                                ? site_.start
                                : roadNear(field_.clamped(from + direction(from, field_.objective) * longEnoughDriveM));
            Path way = findDrive(field_, cellAt(from), cellAt(parkingNear(field_, to, vehicle, {})), vehicle);
            way.push_back(cellAt(from));
            if (way.size() > longest.size()) {
                longest = std::move(way);
            }
        }
        ObjectiveGround ground{.destination = nearestFreeSpot(field_, centreOf(longest.front()))};
        for (auto place = static_cast<std::size_t>(objective.groups); place-- > 0;) {
            ground.groups.push_back(
                take(centreOf(longest[longest.size() - 1 - std::min(place * queueGapCells, longest.size() - 1)])));
        }
        return ground;
    }

    GeneratedMap& site_;
    const Field& field_;
    Random& random_;
    std::vector<Spot> mainRooms_; ///< The nearest to the middle first.
    std::vector<Spot> taken_;
};

} // namespace

void siteObjectives(GeneratedMap& site, const SiteSpec& spec, Random& random) {
    const rules::EngagementRule& engagement = *spec.engagement;
    ObjectiveSiter siter(site, random);
    for (const rules::ObjectiveRule& objective : engagement.objectives) {
        const auto* drawn =
            spec.map ? findOrNull(spec.map->objectives, objective.id, &rules::ScenarioMap::ObjectiveSpot::id) : nullptr;
        site.objectives.push_back(drawn ? siter.groundAt(objective, *drawn) : siter.groundFor(objective));
    }
    for (const rules::ForceRule& force : engagement.forces) {
        site.forces.push_back(siter.startOf(force));
    }
}

} // namespace lw::battle
