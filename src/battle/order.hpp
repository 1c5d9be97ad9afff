/// Everything that the player can tell a squad in battle, as values that can be checked, applied and recorded.
#pragma once

#include "battle/comms/order_step.hpp"
#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "battle/field/landing_zone.hpp"
#include "battle/setup.hpp"

#include <string>
#include <variant>
#include <vector>

namespace lw::battle {

namespace order {

// To the Leader.

/// The Leader keeps to it until it is over. An Ambush lasts until the player chooses something else.
struct ChooseManoeuvre {
    Manoeuvre manoeuvre = Manoeuvre::Assault;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, manoeuvre); }
};
struct SetBreachPoint {
    Spot at;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at); }
};
/// The middle of the line, which lies square to the enemy. It also places an Ambush.
struct SetCoverLine {
    Spot at;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at); }
};
/// Gives the go now, whoever is in position.
struct SayGo {
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};
/// Whether the Leader waits for the player's go.
struct HoldGo {
    bool hold = true;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, hold); }
};
/// Hands every soldier back, too.
struct Abort {
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

/// The Leader decides everything again: every soldier is handed back, the go is released, and the Leader may
/// finish or drop a manoeuvre that the player chose. A withdrawal goes on.
struct ReturnToLeader {
    void serialize(auto& /*archive*/, unsigned /*version*/) {}
};

// The plan of an engagement.

/// Only before the clock starts.
struct ChooseZone {
    Bearing zone = Bearing::East;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, zone); }
};

/// The Leader sees to this objective now, then to the main one, and then leaves.
struct GoFor {
    std::string objective;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, objective); }
};

struct SetTempo {
    Tempo tempo = Tempo::Steady;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, tempo); }
};

/// For the baseline that the Leader is measured against. Only before the clock starts.
struct SetTactic {
    Tactic tactic = Tactic::Auto;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, tactic); }
};

// To soldiers. Each of these takes them over until they are handed back. They keep their role and their post, and
// the rest of the squad works with them.

using Team = std::vector<AgentId>;

struct TakeOver {
    Team who;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who); }
};
struct HandBack {
    Team who;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who); }
};
struct Move {
    Team who;
    Spot to;
    Pace pace = Pace::Run;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, to, pace); }
};
struct SetPosture {
    Team who;
    BodyPosture stance = BodyPosture::Stand;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, stance); }
};
struct FireAt {
    Team who;
    AgentId target;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, target); }
};
/// With `hold` false, fire at will.
struct HoldFire {
    Team who;
    bool hold = true;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, hold); }
};
struct Throw {
    AgentId who;
    Ordnance ordnance = Ordnance::Grenade;
    Spot at;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, ordnance, at); }
};
/// Run up to an alien and stun it.
struct Stun {
    AgentId who;
    AgentId target;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, target); }
};
struct GiveAid {
    AgentId who;
    AgentId patient;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, patient); }
};

/// Each takes the steps in turn, and the group spreads out wherever it stops.
struct FollowSteps {
    Team who;
    std::vector<OrderStep> steps;
    bool append = false; ///< They come after those that each has already.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, steps, append); }
};

struct GiveCode {
    GoCode code = GoCode::A;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, code); }
};

inline constexpr int mostTeams = 3;

/// These soldiers, and no others, are the team with this number, from 1. It takes nobody over.
struct FormTeam {
    Team who;
    int number = 1;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, who, number); }
};

} // namespace order

using Order =
    std::variant<order::ChooseManoeuvre, order::SetBreachPoint, order::SetCoverLine, order::SayGo, order::HoldGo,
                 order::Abort, order::ReturnToLeader, order::TakeOver, order::HandBack, order::Move, order::SetPosture,
                 order::FireAt, order::HoldFire, order::Throw, order::Stun, order::GiveAid, order::ChooseZone,
                 order::GoFor, order::SetTempo, order::FollowSteps, order::GiveCode, order::FormTeam, order::SetTactic>;

struct TimedOrder {
    Duration at{};
    Order order;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at, order); }
};

} // namespace lw::battle
