/// What happens in a battle, as typed values for the UI and the command line to turn into sentences, pauses and traces.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "battle/field/tile.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace lw::battle {

struct PhaseBegan {
    Faction side;
    Manoeuvre manoeuvre;
    Phase phase;
};
/// Everyone is in position, and the go is about to be given, or awaited from the player.
struct GoImminent {};
/// The squad has found an enemy after knowing of none.
struct ContactMade {
    Spot at;
};
struct StateEntered {
    AgentId agent;
    std::string character;
    std::string state;
};
struct DangerHeeded {
    AgentId agent;
    Cause cause;
};
struct SignalSent {
    AgentId agent;
    Signal signal;
    bool gesture;
};
struct TurnPassed {
    Faction side;
    int group;
    std::vector<AgentId> movers;
};
struct ShotFired {
    AgentId agent;
    std::string weapon;
    Spot from;
    Spot to;
    std::optional<AgentId> hit;
};
struct Exploded {
    std::string weapon;
    Spot at;
};
struct StatusChanged {
    AgentId agent;
    Faction side;
    Status status;
};
struct Panicked {
    AgentId agent;
};
struct AidGiven {
    AgentId agent;
    AgentId patient;
};
struct GunManned {
    AgentId agent;
};
struct RoleTaken {
    AgentId agent;
    Role role;
};
struct Arrived {
    AgentId agent;
    Faction side;
    std::string unit;
    Spot at;
};
struct Summoned {
    AgentId by;
    std::string unit;
};
struct Lifted {
    AgentId agent;
    AgentId patient;
};
/// Their floor has gone from under them.
struct FellThrough {
    AgentId agent;
};
/// The leader has sent someone to a mate who is down.
struct RescueOrdered {
    AgentId agent;
    AgentId patient;
};
/// Someone has begun to drag a mate to cover.
struct Dragged {
    AgentId agent;
    AgentId patient;
};
/// The leader has sent someone up to a window or a roof.
struct SentAloft {
    AgentId agent;
    Spot to;
};
/// A party is beside the way into a room, and about to go in.
struct Stacked {
    Faction side;
    Spot at;
    int members;
    bool expectsEnemy;
};
struct WentIn {
    Faction side;
    Spot at;
    int members;
    int entries;
    bool expectsEnemy;
};
/// A party has made its own way into a room.
struct WallBlown {
    Faction side;
    Spot at;
};
/// After a long silence, the squad has heard an alien call out.
struct CallHeard {
    Spot at;
};
/// The aliens have found the squad.
struct AlarmRaised {};
/// An objective has been met, or has failed.
struct ObjectiveSettled {
    std::string id;
    ObjectiveStatus status;
};
/// The squad has picked a thing up, or reached some people, and has still to get them away.
struct ObjectiveInHand {
    std::string id;
};
/// Aliens have begun to spoil an objective.
struct ObjectiveThreatened {
    std::string id;
};
struct ReinforcementsSeen {
    Spot at;
};
struct FacilityDamaged {
    RoomNumber room;
};
struct Boarded {
    AgentId agent;
    AgentId vehicle;
};
struct BailedOut {
    AgentId agent;
    AgentId vehicle;
    bool prone;
};
/// A unit has changed how it fights.
struct StageBegan {
    AgentId agent;
    std::string unit;
    std::size_t stage;
};
/// A trait or a perk has changed what a soldier does, for the first time in this battle.
struct QualityShown {
    AgentId agent;
    std::string quality;
};
struct FriendFell {
    AgentId agent;
    AgentId fallen;
};
struct Ended {
    BattleOutcome outcome;
};

using Happening =
    std::variant<PhaseBegan, GoImminent, ContactMade, StateEntered, DangerHeeded, SignalSent, TurnPassed, ShotFired,
                 Exploded, StatusChanged, Panicked, AidGiven, GunManned, RoleTaken, Arrived, Summoned, Lifted,
                 FellThrough, RescueOrdered, Dragged, SentAloft, Stacked, WentIn, WallBlown, CallHeard, Ended,
                 AlarmRaised, ObjectiveSettled, ObjectiveInHand, ObjectiveThreatened, ReinforcementsSeen,
                 FacilityDamaged, Boarded, BailedOut, StageBegan, QualityShown, FriendFell>;

struct Event {
    Duration at;
    bool observed; ///< Whether the squad knows of it.
    Happening what;
};

/// Those that the squad knows of. A shot no longer says whom it hit, who may be someone that nobody saw.
std::vector<Event> observedAmong(std::vector<Event> events);

/// Lets a side add to the events without reading them.
class EventRecorder {
public:
    EventRecorder(std::vector<Event>& events, Faction side, Duration now) : events_(events), side_(side), now_(now) {}

    void record(Happening what) const { events_.push_back({now_, side_ == Faction::Squad, std::move(what)}); }

private:
    std::vector<Event>& events_;
    Faction side_;
    Duration now_;
};

struct TraceField {
    std::string_view name;
    std::variant<bool, std::int64_t, double, std::string> value;
};

/// "seconds", "event" (its kind), and then the event's own members.
std::vector<TraceField> traceFields(const Event& event);

} // namespace lw::battle
