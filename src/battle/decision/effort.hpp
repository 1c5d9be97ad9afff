/// Bounds the work of a tick, whatever the pipes and the map. Work is counted in cells searched, and not timed, so that
/// it is the same on every machine. An agent who has used its share goes on with what it is doing, and begins its next
/// goal or search a little later. The shipped rules seldom come near either limit.
#pragma once

#include <cstddef>

namespace lw::battle::effort {

/// What an agent's debt falls by on each tick, and the debt at which it must wait.
inline constexpr std::size_t repaidEachTick = 50;
inline constexpr std::size_t mostDebt = 60'000;

/// Of all the agents in one tick. The search that passes it is finished.
inline constexpr std::size_t mostInATick = 100'000;

inline constexpr std::size_t ofAGoal = 1;
inline constexpr std::size_t ofASignal = 100;

} // namespace lw::battle::effort
