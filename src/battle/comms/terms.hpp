/// The names that every part of a battle shares: who, on which side, in what shape, and at what stage of the plan.
#pragma once

#include "core/id.hpp"
#include "core/random.hpp"
#include "core/time.hpp"
#include "rules/battle/terms.hpp"

namespace lw::battle {

using rules::BodyPosture;
using rules::Cause;
using rules::Manoeuvre;
using rules::Ordnance;
using rules::Pace;
using rules::Role;
using rules::Signal;
using rules::Tempo;

using AgentId = Id<struct AgentTag>;

inline constexpr Duration tickLength = 100ms;

inline Duration randomSpan(Random& random, Duration least, Duration most) {
    return least + scaled(most - least, random.fraction());
}

enum class Faction : std::uint8_t { Squad, Aliens, Civilians };
constexpr auto namesOf(Faction /*tag*/) {
    return names("squad", "aliens", "civilians");
}

/// Only the `Active` take part. One who is `Down` is alive, and bleeds to death without first aid.
enum class Status : std::uint8_t { Active, Down, Dead, Stunned, Surrendered, Escaped };
constexpr auto namesOf(Status /*tag*/) {
    return names("active", "down", "dead", "stunned", "surrendered", "escaped");
}

/// The first six are the Assault's, in order.
enum class Phase : std::uint8_t {
    Rally,
    Scout,
    Plan,
    MoveUp,
    Go,
    Breach,
    Patrol,
    Ambush,
    Raid,
    ClearRooms,
    Advance,
    Capture,
    Withdraw,
    Approach,
    Secure,
    Extract
};
constexpr auto namesOf(Phase /*tag*/) {
    return names("rally", "scout", "plan", "move-up", "go", "breach", "patrol", "ambush", "raid", "clear-rooms",
                 "advance", "capture", "withdraw", "approach", "secure", "extract");
}

/// What may steer an agent, in rising priority.
enum class Layer : std::uint8_t { Behaviour, Conversation, Danger, Order, Panic };
constexpr auto namesOf(Layer /*tag*/) {
    return names("behaviour", "conversation", "danger", "order", "panic");
}

/// What the player has told one soldier to go and do.
enum class AssignmentKind : std::uint8_t { None, Move, Throw, Stun, GiveAid, Watch, Suppress, Board };
constexpr auto namesOf(AssignmentKind /*tag*/) {
    return names("none", "move", "throw", "stun", "give-aid", "watch", "suppress", "board");
}

enum class Formation : std::uint8_t { Column, Wedge, Line };
constexpr auto namesOf(Formation /*tag*/) {
    return names("column", "wedge", "line");
}

enum class BattleOutcome : std::uint8_t { Won, Lost, Aborted, Timeout };
constexpr auto namesOf(BattleOutcome /*tag*/) {
    return names("won", "lost", "aborted", "timeout");
}

enum class ObjectiveStatus : std::uint8_t { Open, Met, Failed };
constexpr auto namesOf(ObjectiveStatus /*tag*/) {
    return names("open", "met", "failed");
}

/// A word from the player that releases all who were told to wait for it.
enum class GoCode : std::uint8_t { A, B, C };
constexpr auto namesOf(GoCode /*tag*/) {
    return names("a", "b", "c");
}

} // namespace lw::battle
