/// The words that the battle's rules, its simulation and its screens all use.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

/// In one battle from first to last, with those who arrive, are summoned or are turned.
inline constexpr int mostAliens = 64;

enum class Role : std::uint8_t { Leader, Scout, Cover, Breach };
constexpr auto namesOf(Role /*tag*/) {
    return names("leader", "scout", "cover", "breach");
}

enum class BodyPosture : std::uint8_t { Stand, Crouch, Prone };
constexpr auto namesOf(BodyPosture /*tag*/) {
    return names("stand", "crouch", "prone");
}

enum class Pace : std::uint8_t { Walk, Run };
constexpr auto namesOf(Pace /*tag*/) {
    return names("walk", "run");
}

enum class Manoeuvre : std::uint8_t {
    Assault,
    Patrol,
    Ambush,
    Raid,
    ClearRooms,
    Frontal,
    Capture,
    Withdrawal,
    Approach,
    Secure,
    Extraction
};
constexpr auto namesOf(Manoeuvre /*tag*/) {
    return names("assault", "patrol", "ambush", "raid", "clear-rooms", "frontal", "capture", "withdrawal", "approach",
                 "secure", "extraction");
}

enum class Weather : std::uint8_t { Clear, Rain, Snow, Fog, Dust };
constexpr auto namesOf(Weather /*tag*/) {
    return names("clear", "rain", "snow", "fog", "dust");
}

enum class Season : std::uint8_t { Spring, Summer, Autumn, Winter };
constexpr auto namesOf(Season /*tag*/) {
    return names("spring", "summer", "autumn", "winter");
}

/// Messages between agents, and from an agent's own senses and pipes to its character.
enum class Signal : std::uint8_t {
    // From an agent to itself.
    Done,
    Failed,
    EnemyFound,
    EnemyLost,
    Pinned,
    // From a leader.
    Rally,
    Scout,
    Recall,
    Execute,
    MoveUp,
    YourTurn,
    Go,
    Breach,
    Patrol,
    Ambush,
    Raid,
    Stack,
    Peek,
    ThrowIn,
    Blow,
    Clear,
    Advance,
    Seize,
    Pin,
    Sneak,
    Travel,
    Dash,
    Work,
    Guard,
    Extract,
    Abort,
    // To a leader.
    Ready,
    Report,
    InPosition,
    // Call-outs to whoever is near.
    Contact,
    Reloading,
    Moving,
    Covering,
    Target,
    Medic,
    ManDown,
    // From a leader, about a mate who is down. They are answered like call-outs.
    Rescue,
    Screen
};
constexpr auto namesOf(Signal /*tag*/) {
    return names("done", "failed", "enemy-found", "enemy-lost", "pinned", "rally", "scout", "recall", "execute",
                 "move-up", "your-turn", "go", "breach", "patrol", "ambush", "raid", "stack", "peek", "throw-in",
                 "blow", "clear", "advance", "seize", "pin", "sneak", "travel", "dash", "work", "guard", "extract",
                 "abort", "ready", "report", "in-position", "contact", "reloading", "moving", "covering", "target",
                 "medic", "man-down", "rescue", "screen");
}

/// What starts an agent's danger machine.
enum class Cause : std::uint8_t {
    EnemyDetected,
    Fire,
    Hit,
    EnemyNear,
    Explosion,
    DeadBodyGroup,
    DeadBody,
    Scream,
    CanFire,
    Blaze, ///< It stands in or by a fire, or by something that is about to explode.
    Dread, ///< It sees an enemy that one of its traits dreads.
    FriendDown
};
constexpr auto namesOf(Cause /*tag*/) {
    return names("enemy-detected", "fire", "hit", "enemy-near", "explosion", "dead-body-group", "dead-body", "scream",
                 "can-fire", "blaze", "dread", "friend-down");
}

/// What a soldier carries besides a gun.
enum class Ordnance : std::uint8_t { Grenade, Smoke, Rocket };
constexpr auto namesOf(Ordnance /*tag*/) {
    return names("grenade", "smoke", "rocket");
}

/// How a squad goes about its objectives.
enum class Tempo : std::uint8_t { Quiet, Steady, Swift };
constexpr auto namesOf(Tempo /*tag*/) {
    return names("quiet", "steady", "swift");
}

} // namespace lw::rules
