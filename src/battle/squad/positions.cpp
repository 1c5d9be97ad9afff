#include "battle/squad/positions.hpp"

#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// One who has not shown at a window for this long may have left it.
constexpr Duration stillAtWindow = 15s;
/// A team that is this near to a window does better to go in.
constexpr double underTheWindowM = 10;
/// A position that is not dug in counts as this much farther off.
constexpr double looseEnemyCostM = 30;

bool isByWindow(const Field& field, Spot spot) {
    return std::ranges::any_of(neighbours, [&](Cell step) {
        const Cell cell = cellAt(spot) + step;
        return field.contains(cell) && field.traitsAt(cell).kind == FeatureKind::Window;
    });
}

bool holdsWindow(const SquadControl& control, const EnemyReport& enemy, Spot team) {
    const Field& field = control.field;
    const std::vector<int>& assaulted = control.leadership.assaulted;
    return control.now - enemy.at < stillAtWindow && !isIndoors(field, team) &&
           !within(team, enemy.position, underTheWindowM) && isByWindow(field, enemy.position) &&
           std::ranges::find(assaulted, field.at(enemy.position).structure) == assaulted.end();
}

} // namespace

std::optional<EnemyGroup> positionToAttack(const SquadControl& control) {
    const Field& field = control.field;
    const Spot here = control.centre();
    std::vector<EnemyReport> enemies = control.board.sightings();
    std::erase_if(enemies, [&](const EnemyReport& each) {
        return (isIndoors(field, each.position) && !holdsWindow(control, each, here)) ||
               !control.barsTheWay(each.position, here);
    });
    if (enemies.empty()) {
        return std::nullopt;
    }
    const auto isHoused = [&](const EnemyReport& each) {
        return each.position.level > 0 || isIndoors(field, each.position);
    };
    const EnemyReport first = std::ranges::min(enemies, {}, [&](const EnemyReport& each) {
        return distance(here, each.position) + (each.dugIn ? 0 : looseEnemyCostM);
    });
    EnemyGroup position{.centre = first.position, .dugIn = first.dugIn || isHoused(first)};
    Vec2 sum;
    for (const EnemyReport& each : enemies) {
        if (each.dugIn == first.dugIn && isHoused(each) == isHoused(first) &&
            within(each.position, first.position, control.doctrine.positionRadiusM)) {
            sum = sum + each.position;
            ++position.strength;
        }
    }
    // The middle of several windows is behind a wall, where no fire reaches.
    position.centre =
        nearestFreeSpot(field, isHoused(first) ? first.position : onLevel(sum * (1.0 / position.strength), 0));
    return position;
}

bool isStrong(const SquadControl& control, const EnemyGroup& position) {
    return position.dugIn || !control.leadership.repertoire.raids;
}

void noteAttackOn(SquadControl& control, Spot target) {
    std::vector<int>& assaulted = control.leadership.assaulted;
    const int building = control.field.at(target).structure;
    if (isIndoors(control.field, target) && std::ranges::find(assaulted, building) == assaulted.end()) {
        assaulted.push_back(building);
    }
}

Spot objectiveFront(const SquadControl& control) {
    const Field& field = control.field;
    const Vec2 back = direction(field.objective, control.centre());
    const Spot middle = onLevel(field.objective, 0);
    Spot front = middle;
    for (int metres = 0; metres < 24; ++metres) {
        const Tile& tile = field.at(field.clamped(middle + back * metres));
        if (tile.room != 0 || tile.ground == Ground::Deck) {
            front = middle + back * (metres + 6);
        }
    }
    return nearestFreeSpot(field, front);
}

} // namespace lw::battle
