/// One soldier, alien or civilian: a body, its arms, what it has sensed, and its mind.
#pragma once

#include "battle/agent/danger.hpp"
#include "battle/agent/pipe_run.hpp"
#include "battle/agent/profile.hpp"
#include "battle/agent/senses.hpp"
#include "battle/comms/order_step.hpp"
#include "battle/field/paths.hpp"
#include "battle/field/sight.hpp"
#include "battle/field/vehicle_footprint.hpp"
#include "rules/battle/exploits.hpp"

#include <algorithm>

namespace lw::battle {

/// A move into a cell. Once begun it is finished, whatever the mind wants by then, and nobody else enters the cell.
struct CellStep {
    Spot from;
    Cell to;
    Duration began{};
    Duration takes{};     ///< Zero if it is walked at the intent's pace.
    bool passing = false; ///< Someone is coming the other way.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, from, to, began, takes, passing); }
};

struct Body {
    Spot position;
    Spot previous;
    Vec2 facing{1, 0};
    Vec2 heading{1, 0}; ///< The way that it last moved, or that its hull points. It looks this way when idle.
    BodyPosture stance = BodyPosture::Stand;
    Status status = Status::Active;
    double health = 0;
    double stun = 0;
    double suppression = 0;
    double morale = 1;
    bool bleeding = false;
    Duration blockedFor{};
    Duration firedOnAt = longAgo;
    AgentId carrying;      ///< A mate who is down.
    bool dragging = false; ///< It lets go of that mate as soon as it does anything else.
    double riseM = 0;      ///< Above its level while it climbs, and below it while it goes down.
    std::optional<CellStep> step;
    Path wayBack;       ///< To where it stood before it made way for others.
    AgentId aboard;     ///< The vehicle that it is in.
    bool laden = false; ///< It carries the thing of an objective.

    /// The one that it stands in, or is stepping into.
    Cell cell() const { return step ? step->to : cellAt(position); }
    double speedMps() const { return distance(previous, position) / inSeconds(tickLength); }

    void serialize(auto& archive, unsigned version) {
        fields(archive, position, previous, facing, heading, stance, status, health, stun, suppression, morale,
               bleeding, blockedFor, firedOnAt, carrying);
        if (version >= 2) {
            fields(archive, dragging, riseM, step, wayBack, aboard, laden);
        }
    }
};

struct Arms {
    int rounds = 0;
    PerEnum<Ordnance, int> ordnance;
    int medkits = 0;
    AgentId target;
    Duration readyAt{};
    Duration burstEnds{};
    Duration firedAt = longAgo;
    std::optional<std::uint32_t> gun; ///< The mounted gun of its emplacement.
    bool onGun = false;
    int hits = 0;
    int friendlyHits = 0;
    int kills = 0;
    int summoned = 0;
    Duration summonedAt = longAgo;
    std::size_t stagesBegun = 0; ///< Of its unit's.

    void serialize(auto& archive, unsigned version) {
        fields(archive, rounds, ordnance, medkits, target, readyAt, burstEnds, firedAt, gun, onGun, hits, friendlyHits,
               kills, summoned, summonedAt);
        if (version >= 2) {
            fields(archive, stagesBegun);
        }
    }
};

/// What one layer of the mind wants of the body. Each layer keeps its own, so an interrupted one resumes as it was.
struct Intent {
    BodyPosture stance = BodyPosture::Stand;
    Pace pace = Pace::Walk;
    rules::FireMode fire = rules::FireMode::AtWill;
    AgentId target; ///< Preferred to any other that is in sight.
    std::optional<Spot> lookAt;
    std::optional<Spot> destination;
    rules::Care care = rules::Care::Direct;
    Path path;
    bool moving = false;
    int replans = 0;
    int threatsAvoided = 0;
    Duration waitedForMate{}; ///< Outside a room that it would not enter alone.
    bool keepsToArc = false;  ///< It fires only near the way to `lookAt`, and there suppresses even empty ground.

    void serialize(auto& archive, unsigned version) {
        fields(archive, stance, pace, fire, target, lookAt, destination, care, path, moving, replans, threatsAvoided);
        if (version >= 2) {
            fields(archive, waitedForMate, keepsToArc);
        }
    }
};

struct Task {
    bool active = false;
    PipeRun run;
    Intent intent;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, active, run, intent); }
};

/// The part of a player's order that is more than an intent.
struct Assignment {
    AssignmentKind kind = AssignmentKind::None;
    AgentId subject;
    Ordnance ordnance = Ordnance::Grenade;
    Spot at;
    GoalState state;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind, subject, ordnance, at, state); }
};

struct Utterance {
    Signal signal = Signal::Contact;
    bool gesture = false;
    Duration at = longAgo;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, signal, gesture, at); }
};

struct Mind {
    Ref<rules::CharacterRule> character;
    std::string state;
    Signal enteredBy = Signal::Done;
    std::vector<Signal> inbox;
    Duration retryAt{};
    Spot home;
    Tasking tasking;
    PerEnum<Layer, Task> tasks;
    Layer steering = Layer::Behaviour;
    DangerQueue dangers;
    Assignment assignment;
    Utterance said;
    Signal answering = Signal::Contact; ///< The call-out that the conversation is acting on,
    AgentId caller;                     ///< and whom it is about.
    Status leavesAs = Status::Active;   ///< Set by a goal that escapes or surrenders, and applied after thinking.
    std::size_t effortDebt = 0;         ///< See effort.hpp.
    std::vector<QueuedStep> steps;      ///< The player's. The first is the assignment, unless it waits for its code.
    std::optional<Spot> facingOrdered;  ///< What the last of them left it looking at.
    int team = 0;                       ///< The player's own, from 1.
    AgentId ride;                       ///< The vehicle that it belongs to.
    Duration escortedAt = longAgo;      ///< When a soldier was last with it.

    void serialize(auto& archive, unsigned version) {
        fields(archive, character, state, enteredBy, inbox, retryAt, home, tasking, tasks, steering, dangers,
               assignment, said, answering, caller, leavesAs);
        if (version >= 2) {
            fields(archive, effortDebt, steps, facingOrdered, team, ride, escortedAt);
        }
    }
};

struct Agent {
    AgentId id;
    Faction side = Faction::Squad;
    Ref<rules::UnitRule> unit;
    Role role = Role::Cover;
    Body body;
    Profile profile;
    Arms arms;
    Senses senses;
    Mind mind;
    /// A vehicle of the squad's, or one of its crew. It does not count towards the squad's strength, and is dead at no
    /// health.
    bool auxiliary = false;

    // Of a soldier.
    std::uint32_t tag = 0;              ///< The campaign's number. The battle's roster saves it.
    std::vector<std::uint32_t> friends; ///< By their tags.
    rules::Exploits exploits;

    bool active() const { return body.status == Status::Active; }
    bool isAboard() const { return body.aboard != AgentId{}; }
    /// Whether it can be seen and hit.
    bool isInTheOpen() const { return active() && !isAboard(); }
    bool isSoldier() const { return side == Faction::Squad && !auxiliary; }
    bool isFriendOf(const Agent& other) const {
        return other.isSoldier() && std::ranges::count(friends, other.tag) > 0;
    }
    bool flies() const { return unit->vehicle && unit->vehicle->flies(); }

    // From the ground to its lowest part, and from there to its highest.
    double altitudeM() const { return unit->vehicle && active() ? unit->vehicle->altitudeM : 0; }
    double heightM() const { return unit->vehicle ? unit->vehicle->heightM : heightOf(body.stance); }
    AirPoint eye(const Field& field) const { return above(field, body.position, altitudeM() + (heightM() - 0.12)); }
    /// Only for a vehicle.
    VehicleFootprint footprint() const {
        return {body.position, body.heading, unit->vehicle->lengthM / 2, unit->vehicle->widthM / 2};
    }
    bool isEnemyOf(const Agent& other) const { return (side == Faction::Aliens) != (other.side == Faction::Aliens); }

    /// That of the layer which steers it.
    Intent& intent() { return mind.tasks[mind.steering].intent; }
    const Intent& intent() const { return mind.tasks[mind.steering].intent; }

    /// Whether it may fire that way.
    bool isInArc(Spot point) const {
        return !intent().keepsToArc || !intent().lookAt ||
               dot(direction(body.position, *intent().lookAt), direction(body.position, point)) >= watchedArcCosine;
    }

    /// Whether its leader has told it to go to a mate who is down, or to lay smoke for one.
    bool isRescuing() const { return mind.caller != AgentId{} && isAboutRescue(mind.answering); }

    /// Whether it has reason to think that the enemy knows where it is.
    bool feelsDetected(Duration now) const { return now - std::max(body.firedOnAt, arms.firedAt) < 20s; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, side, unit, role, profile, body, arms, senses, mind);
        if (version >= 2) {
            fields(archive, auxiliary, friends, exploits);
        }
    }
};

} // namespace lw::battle
