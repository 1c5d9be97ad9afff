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

enum class Manoeuvre : std::uint8_t { Assault, Patrol, Ambush, Raid, ClearRooms, Frontal, Capture, Withdrawal };
constexpr auto namesOf(Manoeuvre /*tag*/) {
    return names("assault", "patrol", "ambush", "raid", "clear-rooms", "frontal", "capture", "withdrawal");
}

enum class Ground : std::uint8_t { Grass, Dirt, Sand, Snow, Rock, Mud, Water, Road, Floor, Deck, Scorched };
constexpr auto namesOf(Ground /*tag*/) {
    return names("grass", "dirt", "sand", "snow", "rock", "mud", "water", "road", "floor", "deck", "scorched");
}

/// What stands on a cell. `Hull` is alien work, `Fuselage` the squad's transport, and `Cliff` is bedrock.
enum class Feature : std::uint8_t {
    None,
    Bush,
    Crop,
    Rubble,
    Rock,
    Log,
    Barricade,
    Crate,
    Console,
    Window,
    Tree,
    Boulder,
    Wall,
    Hull,
    Fuselage,
    Cliff,
    Door,
    OpenDoor
};
constexpr auto namesOf(Feature /*tag*/) {
    return names("none", "bush", "crop", "rubble", "rock", "log", "barricade", "crate", "console", "window", "tree",
                 "boulder", "wall", "hull", "fuselage", "cliff", "door", "open-door");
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
    Clear,
    Advance,
    Seize,
    Pin,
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
    Medic,
    ManDown
};
constexpr auto namesOf(Signal /*tag*/) {
    return names("done", "failed", "enemy-found", "enemy-lost", "pinned", "rally", "scout", "recall", "execute",
                 "move-up", "your-turn", "go", "breach", "patrol", "ambush", "raid", "clear", "advance", "seize", "pin",
                 "abort", "ready", "report", "in-position", "contact", "reloading", "moving", "covering", "medic",
                 "man-down");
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
    CanFire
};
constexpr auto namesOf(Cause /*tag*/) {
    return names("enemy-detected", "fire", "hit", "enemy-near", "explosion", "dead-body-group", "dead-body", "scream",
                 "can-fire");
}

/// What a soldier carries besides a gun.
enum class Ordnance : std::uint8_t { Grenade, Smoke, Rocket };
constexpr auto namesOf(Ordnance /*tag*/) {
    return names("grenade", "smoke", "rocket");
}

} // namespace lw::rules
