/// Ways of choosing a place on the map, which the aliens can see from orbit.
#pragma once

#include "earth/atlas.hpp"
#include "geoscape/alien/tasks/task_context.hpp"

namespace lw::geoscape {

using CityFilter = bool (*)(const earth::City&);
using GroundFilter = bool (*)(const earth::Atlas&, earth::Position);

bool isAnyCity(const earth::City& city);
/// A capital that is large enough to speak for its bloc.
bool isSeatOfPower(const earth::City& city);
bool isDryLand(const earth::Atlas& atlas, earth::Position place);

/// A city in a random bloc that is not yet infiltrated and has come under the pressure that the task needs.
std::optional<Objective> pickCity(TaskContext& context, const rules::TaskRule& rule, CityFilter wanted = isAnyCity);

/// A random place from a quarter of `within` to all of it away from `centre`, if a few tries find one that suits.
std::optional<earth::Position> pickGround(TaskContext& context, earth::Position centre, Km within,
                                          GroundFilter suits = isDryLand);

Objective objectiveAt(const TaskContext& context, earth::Position place);

} // namespace lw::geoscape
