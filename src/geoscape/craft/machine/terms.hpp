/// The vocabulary of the craft's state machine.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::geoscape {

enum class StateKind : std::uint8_t {
    InBase,
    MoveToPosition,
    Intercepting,
    Shadowing,
    Escorting,
    Dogfighting,
    Patrolling,
    ReturningToBase,
    Landed,
    Searching,
    Fleeing,
    Crashed,
    LeavingEarth,
    Gone
};
constexpr auto namesOf(StateKind /*tag*/) {
    return names("in-base", "move-to-position", "intercepting", "shadowing", "escorting", "dogfighting", "patrolling",
                 "returning-to-base", "landed", "searching", "fleeing", "crashed", "leaving-earth", "gone");
}

/// The `kind` of a state that is defined outside the game. Those of one mission need different numbers, from 0 to 127.
/// `nameOf` does not know them: ask `Mission::nameOfState`.
constexpr StateKind customState(std::uint8_t number) {
    return static_cast<StateKind>(128 + number);
}

enum class MissionKind : std::uint8_t {
    Standby,
    Intercept,
    Patrol,
    Escort,
    Deploy,
    Transfer,
    Survey,
    Land,
    Hunt,
    Guard
};
constexpr auto namesOf(MissionKind /*tag*/) {
    return names("standby", "intercept", "patrol", "escort", "deploy", "transfer", "survey", "land", "hunt", "guard");
}

/// The `kind` of every mission that is defined outside the game. `nameOf` does not know it: ask `Mission::name`.
inline constexpr auto customMissionKind = static_cast<MissionKind>(128);

/// What a state reports to its mission, whose table says what follows.
enum class Outcome : std::uint8_t {
    Stay,
    Launch,
    Arrived,
    Found,     ///< There is prey to chase.
    LostTrack, ///< The prey is off the radar.
    Hold,      ///< The prey is near, but may not be attacked yet.
    Engage,
    Attacked,
    ChaseOver, ///< The prey is gone, or the fight has ended.
    Done,      ///< The state has run its course.
    BreakOff,  ///< The craft cannot go on.
    Destroyed
};
constexpr auto namesOf(Outcome /*tag*/) {
    return names("stay", "launch", "arrived", "found", "lost-track", "hold", "engage", "attacked", "chase-over", "done",
                 "break-off", "destroyed");
}

/// How a pilot fights: from beyond weapon range and holding fire, at the reach of the longest weapon, as close as
/// possible, or not at all.
enum class Stance : std::uint8_t { StandOff, Cautious, Aggressive, Disengage };
constexpr auto namesOf(Stance /*tag*/) {
    return names("stand-off", "cautious", "aggressive", "disengage");
}

/// When prey may be attacked. Until then it is shadowed.
enum class Engagement : std::uint8_t { AtOnce, OverLand, Never };
constexpr auto namesOf(Engagement /*tag*/) {
    return names("at-once", "over-land", "never");
}

/// What the ground crew is doing to an aircraft. It can be launched at any stage.
enum class Service : std::uint8_t { None, Refuelling, Rearming, Repairing };

} // namespace lw::geoscape
