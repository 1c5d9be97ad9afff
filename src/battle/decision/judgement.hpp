/// How an agent answers the conditions and finds the places that its pipes name.
#pragma once

#include "battle/decision/situation.hpp"

namespace lw::battle {

bool holds(const Situation& situation, rules::Condition condition);
bool passes(const Situation& situation, const rules::Guard& guard);

/// Where the danger that the agent is reacting to comes from, or else the nearest known enemy, or else its mark.
Spot threatPoint(const Situation& situation);

/// `metres` is how far to search, for the places that take a search.
std::optional<Spot> locate(const Situation& situation, rules::Place place, double metres);

} // namespace lw::battle
