/// How an agent finds a window or a roof for itself, and how it fires from one.
#pragma once

#include "battle/decision/situation.hpp"

namespace lw::battle {

/// Somewhere to watch `mark` from, about `rangeM` away, or nearer in poor light and narrow streets: a window or a roof
/// if one is at hand, and otherwise high, hidden ground.
std::optional<Spot> vantageOn(const Situation& situation, Spot mark, double rangeM, const std::vector<Spot>& taken);

/// A window or an upper edge of the building that the agent is in, within a walk of `walkM`, that overlooks a threat
/// outside.
std::optional<Spot> windowOn(const Situation& situation, Spot threat, double walkM, const std::vector<Spot>& taken);

/// Whether the threat is below, and can be seen only by standing.
bool mustStandToFire(const Field& field, Spot from, Spot threat);

} // namespace lw::battle
