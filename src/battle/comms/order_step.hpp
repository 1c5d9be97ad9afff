/// One of the things that the player has told soldiers to do, one after another.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"

#include <optional>

namespace lw::battle {

enum class StepKind : std::uint8_t { Move, TakeCover, Watch, Suppress, Stack, GoIn, Board };
constexpr auto namesOf(StepKind /*tag*/) {
    return names("move", "take-cover", "watch", "suppress", "stack", "go-in", "board");
}

/// To each side of where a soldier is told to watch or suppress.
inline constexpr double watchedArcDegrees = 30;
inline constexpr double watchedArcCosine = 0.866;

inline constexpr std::size_t mostSteps = 12;

struct OrderStep {
    StepKind kind = StepKind::Move;
    Spot at; ///< Where to go, the middle of the arc, or the door.
    Pace pace = Pace::Run;
    std::optional<Spot> facing;  ///< What to look at on the way and on arriving, or to take cover from.
    std::optional<GoCode> after; ///< It does not begin until this is given.
    AgentId vehicle;             ///< To board.

    bool staysPut() const { return kind == StepKind::Watch || kind == StepKind::Suppress; }

    friend bool operator==(const OrderStep&, const OrderStep&) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind, at, pace, facing, after, vehicle); }
};

/// A step as it falls to one soldier of a group.
struct QueuedStep {
    OrderStep asked;
    Spot post;
    bool covered = false; ///< The post has cover from the enemy, or from where that is expected.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, asked, post, covered); }
};

} // namespace lw::battle
