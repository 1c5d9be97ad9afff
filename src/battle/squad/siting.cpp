#include "battle/squad/siting.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double positionRadiusM = 8;

bool isOpenGround(const Field& field, Spot point) {
    return field.walkable(cellAt(point)) && field.at(point).room == 0 && field.at(point).ground != Ground::Deck;
}

/// How much a spot is threatened by the reported enemies who are not part of the target.
double threatAt(const SquadControl& control, Spot spot, Spot target) {
    double sum = 0;
    for (const EnemyReport& enemy : control.board.sightings()) {
        if (!within(enemy.position, target, positionRadiusM)) {
            const bool overlooks = enemy.dugIn && within(enemy.position, spot, daySightM) &&
                                   lineOfFire(control.field, enemy.position, spot);
            sum += std::max(0.0, 1 - distance(enemy.position, spot) / 25) + (overlooks ? 0.4 : 0);
        }
    }
    return sum;
}

/// The best of the open points at these bearings and ranges from `target`.
template <class Score>
std::optional<Spot> bestAround(const Field& field, Spot target, Vec2 axis, std::span<const double> bearings,
                               std::span<const double> rangesM, Score score) {
    std::optional<Spot> best;
    double bestScore = 0;
    for (const double bearing : bearings) {
        for (const double side : {1.0, -1.0}) {
            const Vec2 outwards = turned(axis, bearing * side);
            for (const double rangeM : rangesM) {
                const Spot point = onLevel(target + outwards * rangeM, 0);
                if (!isOpenGround(field, point)) {
                    continue;
                }
                if (const double scored = score(point); !best || scored > bestScore) {
                    best = point;
                    bestScore = scored;
                }
            }
        }
    }
    return best;
}

/// How many spots near a point offer low cover or foliage, and a line of fire, up to a few.
int goodSpotsNear(const Field& field, Spot point, Spot target, double radiusM, int enough) {
    int spots = 0;
    forCellsWithin(field, point, radiusM, [&](Cell cell) {
        const Spot spot = centreOf(cell);
        if (spots < enough && field.walkable(cell) && coverFrom(field, spot, target) == Cover::Low &&
            lineOfFire(field, spot, target)) {
            ++spots;
        }
    });
    return spots;
}

} // namespace

std::optional<EnemyGroup> positionToAttack(const SquadControl& control) {
    std::vector<EnemyReport> outdoors = control.board.sightings();
    std::erase_if(outdoors, [&](const EnemyReport& each) { return control.field.at(each.position).room != 0; });
    if (outdoors.empty()) {
        return std::nullopt;
    }
    const Spot here = control.centre();
    const EnemyReport first = std::ranges::min(
        outdoors, {}, [&](const EnemyReport& each) { return distance(here, each.position) + (each.dugIn ? 0 : 30); });
    EnemyGroup position{.dugIn = first.dugIn};
    Vec2 sum;
    for (const EnemyReport& each : outdoors) {
        if (each.dugIn == first.dugIn && within(each.position, first.position, positionRadiusM)) {
            sum = sum + each.position;
            ++position.strength;
        }
    }
    position.centre = nearestFreeSpot(control.field, onLevel(sum * (1.0 / position.strength), first.position.level));
    return position;
}

bool isStrong(const SquadControl& control, const EnemyGroup& position) {
    return position.dugIn || !control.leadership.repertoire.raids;
}

Spot objectiveFront(const SquadControl& control) {
    const Field& field = control.field;
    const Vec2 back = direction(field.objective, control.centre());
    Spot front = field.objective;
    for (int metres = 0; metres < 24; ++metres) {
        const Tile& tile = field.at(field.clamped(field.objective + back * metres));
        if (tile.room != 0 || tile.ground == Ground::Deck) {
            front = field.objective + back * (metres + 6);
        }
    }
    return nearestFreeSpot(field, front);
}

Spot siteFiringLine(const SquadControl& control, Spot target, double rangeM) {
    const Field& field = control.field;
    const Spot here = control.centre();
    const double usefulM = std::min(rangeM * (field.night ? 0.75 : 1), distance(here, target));
    const auto score = [&](Spot point) {
        const Vec2 along = rightOf(direction(point, target));
        int lines = 0;
        for (const double offsetM : {-6.0, -2.0, 2.0, 6.0}) {
            const Spot spot = point + along * offsetM;
            lines += field.contains(cellAt(spot)) && lineOfFire(field, spot, target) ? 1 : 0;
        }
        return 3 * lines + 1.5 * goodSpotsNear(field, point, target, 6, 8) - 8 * threatAt(control, point, target) -
               0.25 * distance(here, point) - 0.5 * std::abs(distance(point, target) - usefulM);
    };
    return bestAround(field, target, direction(target, here), std::array{5.0, 18.0, 32.0, 46.0},
                      std::array{usefulM * 0.7, usefulM * 0.85, usefulM, usefulM * 1.15}, score)
        .value_or(here);
}

Spot siteBreachPoint(const SquadControl& control, Spot target, Spot coverCentre) {
    const Field& field = control.field;
    const Vec2 axis = direction(target, coverCentre);
    const Spot here = control.centre();
    const auto score = [&](Spot point) {
        const double flanking = -dot(axis, direction(target, point));
        return (lineOfFire(field, point, target) ? 14 : 0) + 2 * goodSpotsNear(field, point, target, 3, 2) +
               (field.traitsOf(field.at(point).feature).foliageM > 0 ? 2 : 0) + 10 * std::min(flanking, 0.1) -
               12 * threatAt(control, point, target) - 0.12 * distance(here, point);
    };
    return bestAround(field, target, axis, std::array{55.0, 65.0, 75.0, 85.0, 95.0, 105.0, 120.0},
                      std::array{19.0, 22.0, 25.0, 27.0}, score)
        .value_or(coverCentre);
}

} // namespace lw::battle
