/// Everything that the player can tell a squad in battle, as values that can be checked, applied and recorded.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"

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

} // namespace order

using Order =
    std::variant<order::ChooseManoeuvre, order::SetBreachPoint, order::SetCoverLine, order::SayGo, order::HoldGo,
                 order::Abort, order::ReturnToLeader, order::TakeOver, order::HandBack, order::Move, order::SetPosture,
                 order::FireAt, order::HoldFire, order::Throw, order::Stun, order::GiveAid>;

} // namespace lw::battle
