/// A battle as the squad knows it. The lie of the land is known from the air; an alien or a civilian appears only
/// while a soldier sees it.
#pragma once

#include "battle/comms/effects.hpp"
#include "battle/comms/order_step.hpp"
#include "battle/comms/reconnaissance.hpp"
#include "battle/field/field.hpp"
#include "battle/field/landing_zone.hpp"
#include "battle/squad/plan.hpp"
#include "rules/battle/ai_rules.hpp"
#include "rules/battle/engagement_rules.hpp"
#include "rules/battle/qualities.hpp"
#include "rules/battle/site_rules.hpp"

#include <optional>

namespace lw::battle {

/// Anyone on the field, or their body.
struct AgentView {
    AgentId id;
    Faction side = Faction::Squad;
    Ref<rules::UnitRule> unit;
    Spot position;
    Spot previous;    ///< Where it was a tick ago, for drawing between ticks.
    Vec2 facing;      ///< A unit vector.
    double riseM = 0; ///< Above its level while it climbs, and below it while it goes down.
    BodyPosture stance = BodyPosture::Stand;
    Status status = Status::Active;
    double health = 1; ///< The share of full health.
    bool shielded = false;
    bool wanted = false;  ///< Alive.
    bool carried = false; ///< By a mate.
    AgentId carrying;
    Ref<rules::WeaponRule> weapon; ///< Nothing if unarmed.
    rules::ArmourLook armour;
    bool aiming = false;
    Duration sinceFiring = 1h;
    Vec2 heading;   ///< Of a vehicle's hull.
    AgentId aboard; ///< The vehicle that it is in.
    int riders = 0;
    bool laden = false;
};

struct CallOut {
    Signal signal = Signal::Contact;
    bool gesture = false;
};

/// What a soldier is doing, and why. The layer that steers the soldier decides which members apply.
struct Activity {
    AssignmentKind order = AssignmentKind::None; ///< Under the player's order.
    Ref<rules::PipeRule> pipe;                   ///< Under any other layer. Nothing if the soldier is standing by.
    Signal prompt = Signal::Done; ///< What led to the character's state, or the call-out that is being answered.
    std::optional<Cause> danger;
};

struct SquadMemberView {
    AgentView figure;
    std::string name;
    Role role = Role::Cover;
    Layer layer = Layer::Behaviour; ///< What steers the soldier now.
    Ref<rules::StateRule> state;    ///< Of its character. Nothing if a mod has removed it since the battle was saved.
    Activity activity;
    std::optional<CallOut> callOut;
    std::optional<Spot> post; ///< Where the Leader wants the soldier.
    std::vector<Spot> path;   ///< What is left of it.
    std::optional<AgentId> target;
    double suppression = 0; ///< From 0 to 1.
    double morale = 1;      ///< From 0 to 1.
    double sightM = 0;
    bool bleeding = false;
    bool holdingFire = false;
    bool hasTurn = false;
    bool takenOver = false;
    int rounds = 0;
    PerEnum<Ordnance, MaybeRef<rules::WeaponRule>> ordnanceKinds;
    PerEnum<Ordnance, int> ordnance;
    int medkits = 0;

    int team = 0; ///< The player's own, from 1.
    std::vector<QueuedStep> steps;
    bool auxiliary = false; ///< It is a vehicle.

    std::uint32_t tag = 0; ///< The campaign's number for the soldier.
    rules::Qualities qualities;
    bool leads = false;
};

/// Where an enemy that nobody sees now was last seen or heard.
struct LastKnown {
    AgentId id;
    Spot position;
    Duration age{};
    rules::Physique voice = rules::Physique::Trooper;
};

struct GunView {
    Spot position;
    Vec2 facing;
};

struct PlanView {
    Manoeuvre manoeuvre = Manoeuvre::Assault;
    Phase phase = Phase::Rally;
    PlanReason reason = PlanReason::NoContact;
    Spot rally;
    Spot objective;
    std::optional<Spot> target; ///< The position being attacked, or the ground being watched or made for.
    std::optional<std::pair<Spot, Spot>> coverLine;
    std::optional<Spot> breachPoint;
    bool goHeld = false;     ///< By the player.
    bool awaitingGo = false; ///< Everyone is in position.
    bool sprung = false;     ///< An Ambush or a Raid has opened fire.
    Haste haste = Haste::None;
    std::vector<Spot> route; ///< Of an Approach, from its end back.
};

struct ObjectiveView {
    Ref<rules::ObjectiveRule> rule;
    ObjectiveStatus status = ObjectiveStatus::Open;
    int points = 0;
    std::vector<Spot> spots;         ///< Where it is, or each group of its people that is still waiting.
    std::optional<Spot> destination; ///< Of its people, unless that is the transport.
    std::vector<Spot> shields;       ///< Those who shield its target, and must fall first.
    bool current = false;            ///< The Leader is seeing to it.
    bool wantsSquad = false;
    bool inHand = false; ///< It has only to be got away.
    double worked = 0;   ///< From 0 to 1, and so is the next.
    double spoiled = 0;
    std::optional<Duration> timeLeft;
    int peopleSafe = 0;
    int peopleAlive = 0;
};

/// A landing zone, the first objective and a tempo.
struct OpeningPlan {
    Bearing zone = Bearing::East;
    std::string objective;
    Tempo tempo = Tempo::Steady;

    friend bool operator==(const OpeningPlan&, const OpeningPlan&) = default;
};

struct EngagementView {
    Ref<rules::EngagementRule> rule;
    std::vector<ObjectiveView> objectives;
    std::vector<LandingZone> zones; ///< The nearest first.
    Reconnaissance reconnaissance;
    OpeningPlan plan; ///< As it stands.
    bool alarm = false;
};

/// One of those through whose eyes the field is seen.
struct Watcher {
    Spot position;
    double sightM = 0;
    bool flies = false;
};

/// Each side of straight ahead.
inline constexpr double halfFieldOfViewDegrees = 70;

/// Valid until the battle next changes.
struct BattleView {
    Ref<Field> field; ///< As the squad last saw it.
    rules::SiteKind site = rules::SiteKind::Crash;
    earth::Biome biome = earth::Biome::Farmland;
    Ref<rules::PlaceRule> place; ///< Nothing in a base, on most drawn maps, and in a save of format 1.
    Ref<rules::StyleRule> style; ///< Nothing in a save of format 1.
    bool underground = false;
    Ref<rules::RaceRule> race;
    Ref<rules::ScenarioRule> scenario; ///< Nothing in a campaign.
    Ref<rules::GarrisonRule> garrison;
    std::vector<Ref<rules::UnitRule>> studied;
    std::vector<Ref<rules::UnitRule>> wanted;  ///< Those of which none has been taken yet.
    std::vector<Ref<rules::UnitRule>> sighted; ///< The kinds of alien that have been seen clearly, in that order.
    Duration elapsed{};
    std::optional<BattleOutcome> outcome;
    std::vector<SquadMemberView> soldiers; ///< In the order of the setup, the fallen too, and then their vehicles.
    std::vector<AgentView> others;         ///< Aliens and civilians in sight, and the bodies that have been seen.
    std::vector<LastKnown> lastKnown;
    std::vector<GunView> guns;   ///< The mounted guns that have been seen.
    std::vector<bool> roomsSeen; ///< One for each of the field's rooms. Keep the roof on the others.
    Effects effects;
    PlanView plan;
    std::vector<Watcher> watchers;
    std::optional<EngagementView> engagement;
};

/// For fog of war: whether some soldier has a line of sight to each cell, as by `viewshed`. It takes about a
/// millisecond, so the UI should ask once a tick at most.
CellSet cellsInSight(const BattleView& view);

} // namespace lw::battle
