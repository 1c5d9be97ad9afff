/// The people of an objective: reaching them, leading them, and counting those who get away.
#pragma once

#include "battle/engagement/progress.hpp"

namespace lw::battle {

struct Headcount {
    int safe = 0;
    int underWay = 0; ///< They have been reached, and are still on the field.
    int waiting = 0;

    int alive() const { return safe + underWay + waiting; }
};

Headcount countPeople(const BattleState& state, const ObjectiveProgress& objective);

/// Where a group is. Nothing if none of it is left on the field.
std::optional<Spot> placeOf(const BattleState& state, const PeopleGroup& group);

/// Lets `elapsed` pass. Those whom a soldier has reached set out, and those who have arrived leave the field.
void leadPeople(BattleState& state, ObjectiveProgress& objective, Duration elapsed);

/// At the end of a battle, those within `metres` of where they are bound get there.
void bringPeopleIn(BattleState& state, const ObjectiveProgress& objective, double metres);

} // namespace lw::battle
