#include "battle/squad/siting.hpp"

#include "battle/comms/safe_ground.hpp"
#include "battle/field/overlooks.hpp"
#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"

#include <algorithm>
#include <tuple>

namespace lw::battle {
namespace {

/// An enemy threatens the ground this far around it, and one that is dug in threatens all that it sees by this much.
constexpr double threatReachM = 25;
constexpr double overlookedThreat = 0.4;

/// Looking for cover is the costly part, so it is done only for the sites that are best without it.
constexpr std::size_t sitesLookedOver = 14;

/// Nobody is sent to a window this near to the target, from which they would be fighting alone.
constexpr double leastOverlookRangeM = 12;

struct Site {
    Spot point;
    double worthM = 0;
};

bool isOpenGround(const Field& field, Spot point) {
    return field.walkable(cellAt(point)) && field.at(point).room == 0 && field.at(point).ground != Ground::Deck;
}

/// Whether the two could trade fire, though the one who is higher may have to stand for it.
bool bearsOn(const Field& field, Spot point, Spot target) {
    return target.level > point.level ? overlooks(field, target, point) : lineOfFire(field, point, target);
}

/// How much a spot is threatened by the reported enemies who are not part of the target.
double threatAt(const SquadControl& control, Spot spot, Spot target) {
    double sum = 0;
    for (const EnemyReport& enemy : control.board.sightings()) {
        if (!within(enemy.position, target, control.doctrine.positionRadiusM)) {
            const bool overlooked = (enemy.dugIn || enemy.position.level > 0) &&
                                    within(enemy.position, spot, daySightM * control.field.sky.sight) &&
                                    overlooks(control.field, enemy.position, spot);
            sum +=
                std::max(0.0, 1 - distance(enemy.position, spot) / threatReachM) + (overlooked ? overlookedThreat : 0);
        }
    }
    return sum;
}

/// The farthest from which the team can expect to see its target in this light and weather, up to `wantedM`.
double rangeInSightM(const SquadControl& control, double wantedM) {
    const Field& field = control.field;
    const double sightM = control.doctrine.sightShare * daySightM * field.sky.sight;
    return std::min(wantedM, sightM) * (field.night ? control.doctrine.nightRangeShare : 1);
}

/// The points of open ground at these bearings, to either side of `axis`, and at these shares of `rangeM`.
std::vector<Site> sitesAround(const Field& field, Spot target, Vec2 axis, std::initializer_list<double> bearings,
                              double rangeM, std::initializer_list<double> shares) {
    std::vector<Site> sites;
    for (const double bearing : bearings) {
        for (const double side : {1.0, -1.0}) {
            const Vec2 outwards = turned(axis, bearing * side);
            for (const double share : shares) {
                if (const Spot point = onLevel(target + outwards * (rangeM * share), 0); isOpenGround(field, point)) {
                    sites.push_back({point});
                }
            }
        }
    }
    return sites;
}

/// The site for which `plainWorthM` and `coverWorthM` together are highest.
std::optional<Spot> bestSite(std::vector<Site> sites, auto plainWorthM, auto coverWorthM) {
    for (Site& site : sites) {
        site.worthM = plainWorthM(site.point);
    }
    std::ranges::sort(sites, {}, [](const Site& site) { return std::tuple(-site.worthM, site.point.x, site.point.y); });
    sites.resize(std::min(sites.size(), sitesLookedOver));
    for (Site& site : sites) {
        site.worthM += coverWorthM(site.point);
    }
    return sites.empty() ? std::nullopt : std::optional(std::ranges::max(sites, {}, &Site::worthM).point);
}

/// How many spots near a point offer low cover and a line of fire, up to a few.
int goodSpotsNear(const Field& field, Spot point, Spot target, double radiusM, int enough) {
    int spots = 0;
    forCellsWithin(field, point, radiusM, [&](Cell cell) {
        const Spot spot = centreOf(cell);
        if (spots < enough && field.walkable(cell) && coverFrom(field, spot, target) == Cover::Low &&
            isFitToStand(field, cell) && bearsOn(field, spot, target)) {
            ++spots;
        }
    });
    return spots;
}

/// The windows and roofs near the line that are worth the climb.
std::vector<Spot> overlooksNear(const SquadControl& control, Spot line, Spot target, std::size_t count) {
    return findOverlooks(control.field,
                         {.from = line,
                          .mostWalkM = control.doctrine.overlookWalkM,
                          .mayEnter = safeGround(control, target),
                          .target = target,
                          .leastRangeM = leastOverlookRangeM,
                          .mostRangeM = rangeInSightM(control, daySightM),
                          .lowestLevel = 1,
                          .storeyWorthM = control.doctrine.storeyWorthM},
                         count);
}

} // namespace

Spot siteFiringLine(const SquadControl& control, Spot target, double rangeM) {
    const Field& field = control.field;
    const rules::DoctrineRule& doctrine = control.doctrine;
    const Spot here = control.centre();
    const double usefulM = std::min(rangeInSightM(control, rangeM), distance(here, target));
    const auto plainWorthM = [&](Spot point) {
        const Vec2 along = rightOf(direction(point, target));
        int lines = 0;
        for (const double offsetM : {-6.0, -2.0, 2.0, 6.0}) {
            const Spot spot = point + along * offsetM;
            lines += field.contains(cellAt(spot)) && bearsOn(field, spot, target) ? 1 : 0;
        }
        // In a street there may be only one line, and it is worth more than all the others.
        lines += lines > 0 || bearsOn(field, point, target) ? 4 : 0;
        return doctrine.lineFireWorthM * lines - doctrine.lineThreatCostM * threatAt(control, point, target) -
               distance(here, point) - doctrine.lineRangeCostM * std::abs(distance(point, target) - usefulM);
    };
    const auto coverWorthM = [&](Spot point) {
        return doctrine.lineCoverWorthM * goodSpotsNear(field, point, target, 6, 8);
    };
    return bestSite(sitesAround(field, target, direction(target, here), {5, 18, 32, 46, 62, 80}, usefulM,
                                {0.45, 0.7, 0.85, 1, 1.15}),
                    plainWorthM, coverWorthM)
        .value_or(here);
}

Spot siteBreachPoint(const SquadControl& control, Spot target, Spot coverCentre) {
    const Field& field = control.field;
    const rules::DoctrineRule& doctrine = control.doctrine;
    const Vec2 axis = direction(target, coverCentre);
    const Spot here = control.centre();
    const double rangeM = std::min(doctrine.breachRangeM, doctrine.sightShare * daySightM * field.sky.sight);
    const auto plainWorthM = [&](Spot point) {
        const double flanking = std::min(-dot(axis, direction(target, point)), 0.1);
        // Near the target, Breach would be found before the go.
        const double tooNearM = std::max(0.0, 0.7 * rangeM - distance(point, target));
        return (bearsOn(field, point, target) ? doctrine.breachFireWorthM : 0) +
               (field.traitsAt(cellAt(point)).foliageM > 0 ? doctrine.breachCoverWorthM : 0) +
               doctrine.breachFlankWorthM * flanking - distance(here, point) -
               doctrine.breachThreatCostM * (threatAt(control, point, target) + 2 * tooNearM / threatReachM);
    };
    const auto coverWorthM = [&](Spot point) {
        return doctrine.breachCoverWorthM * goodSpotsNear(field, point, target, 3, 2);
    };
    return bestSite(
               sitesAround(field, target, axis, {40, 55, 65, 75, 85, 95, 105, 120}, rangeM, {0.45, 0.7, 0.81, 0.93, 1}),
               plainWorthM, coverWorthM)
        .value_or(coverCentre);
}

void manFiringLine(SquadControl& control, std::span<SquadMember* const> members, Signal signal, double spacingM) {
    const Spot line = *control.plan.coverCentre;
    const Spot target = *control.plan.target;
    std::vector<SquadMember*> below(members.begin(), members.end());
    // A line that the player drew is manned as it was drawn.
    const double share = control.plan.lineDrawn ? 0 : control.doctrine.overlookShare;
    if (const auto count = static_cast<std::size_t>(share * static_cast<double>(below.size())); count > 0) {
        for (const Spot post : overlooksNear(control, line, target, count)) {
            const auto nearest = std::ranges::min_element(below, {}, [&](const SquadMember* member) {
                return std::tuple(member->takenOver, member->id == control.board.leader,
                                  roughWalkM(member->position, post));
            });
            if ((*nearest)->takenOver) {
                break;
            }
            control.task(**nearest, signal, post, target);
            control.events.record(SentAloft{(*nearest)->id, post});
            below.erase(nearest);
        }
    }
    control.taskAbreast(below, signal, line, target, spacingM);
}

} // namespace lw::battle
