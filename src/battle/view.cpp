#include "battle/battle.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/observed_effects.hpp"
#include "battle/true_state/officer_effects.hpp"
#include "battle/true_state/perception.hpp"
#include "rules/maps/map_rules.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

AgentView agentViewOf(const BattleState& state, const Agent& agent) {
    const Body& body = agent.body;
    const auto bears = [&](const Agent& mate) { return mate.body.carrying == agent.id; };
    return {.id = agent.id,
            .side = agent.side,
            .unit = agent.unit,
            .position = body.position,
            .previous = body.previous,
            .facing = body.facing,
            .riseM = body.riseM,
            .stance = body.stance,
            .status = body.status,
            .health = std::max(0.0, body.health / agent.profile.health),
            .shielded = agent.active() && isShielded(state, agent),
            .wanted = agent.active() && agent.side == Faction::Aliens && state.alienProgress.wants(agent.unit),
            .carried = body.status == Status::Down && std::ranges::any_of(state.agents, bears),
            .carrying = body.carrying,
            .weapon = agent.profile.weapon,
            .armour = agent.profile.armourLook,
            .aiming = agent.active() && agent.arms.target != AgentId{},
            .sinceFiring = state.now - agent.arms.firedAt};
}

Activity activityOf(const Mind& mind) {
    Activity activity{.order = mind.assignment.kind,
                      .pipe = mind.tasks[mind.steering].run.describedPipe(),
                      .prompt = mind.steering == Layer::Conversation ? mind.answering : mind.enteredBy};
    if (const rules::StateRule* rule = mind.character->state(mind.state); !activity.pipe && rule != nullptr) {
        // Its pipe has just ended, and starts again on the next tick.
        activity.pipe = rule->pipe;
    }
    if (mind.dangers.heeded()) {
        activity.danger = mind.dangers.heeded()->cause;
    }
    return activity;
}

SquadMemberView soldierView(const BattleState& state, const Agent& soldier, const std::string& name) {
    const Mind& mind = soldier.mind;
    const SquadMember& member = state.boards[Faction::Squad].member(soldier.id);
    SquadMemberView view{.figure = agentViewOf(state, soldier),
                         .name = name,
                         .role = soldier.role,
                         .layer = mind.steering,
                         .activity = activityOf(mind),
                         .suppression = soldier.body.suppression,
                         .morale = soldier.body.morale,
                         .sightM = sightRangeM(state.field, soldier),
                         .bleeding = soldier.body.bleeding,
                         .holdingFire = soldier.intent().fire == rules::FireMode::Hold,
                         .hasTurn = member.hasTurn,
                         .takenOver = member.takenOver,
                         .rounds = soldier.arms.rounds,
                         .ordnanceKinds = soldier.profile.ordnance,
                         .ordnance = soldier.arms.ordnance,
                         .medkits = soldier.arms.medkits};
    if (const rules::StateRule* rule = mind.character->state(mind.state)) {
        view.state = *rule;
    }
    if (state.now - mind.said.at < callOutLength) {
        view.callOut = {mind.said.signal, mind.said.gesture};
    }
    if (soldier.active() && member.tasking) {
        view.post = member.tasking->post;
    }
    if (soldier.active() && soldier.arms.target != AgentId{}) {
        view.target = soldier.arms.target;
    }
    std::ranges::transform(soldier.intent().path | std::views::reverse, std::back_inserter(view.path), centreOf);
    // The way is found on the next tick, which a paused battle has yet to run.
    if (mind.assignment.kind == AssignmentKind::Move && !mind.assignment.state.begun) {
        view.path = {mind.tasks[Layer::Order].intent.destination.value_or(soldier.body.position)};
    }
    return view;
}

bool isShown(const BattleState& state, std::span<const Agent> soldiers, const Agent& other) {
    if (other.body.status == Status::Escaped) {
        return false;
    }
    return state.squadSees(other) || std::ranges::any_of(soldiers, [&](const Agent& soldier) {
               if (!other.active()) {
                   return soldier.senses.knowsBody(other.id);
               }
               return other.side == Faction::Civilians && soldier.active() &&
                      within(soldier.body.position, other.body.position, sightRangeM(state.field, soldier)) &&
                      clarityBetween(state.field, soldier, other) > 0;
           });
}

/// The freshest that any soldier remembers of an enemy.
std::optional<LastKnown> lastKnownOf(const BattleState& state, std::span<const Agent> soldiers, AgentId enemy) {
    std::optional<LastKnown> freshest;
    for (const Agent& soldier : soldiers) {
        const KnownEnemy* contact = soldier.active() ? soldier.senses.known(enemy) : nullptr;
        if (contact != nullptr && (!freshest || state.now - contact->last.at < freshest->age)) {
            freshest = {enemy, contact->last.position, state.now - contact->last.at};
        }
    }
    return freshest;
}

/// As far along `arm` from `middle` as a line can go before it meets a wall.
Spot endOfLine(const Field& field, Spot middle, Vec2 arm) {
    const Vec2 way = direction({}, arm);
    const RoomNumber room = field.at(field.clamped(middle)).room;
    for (int metres = 1; metres < distance({}, arm); ++metres) {
        const Tile& tile = field.at(field.clamped(middle + way * metres));
        if (tile.room != room || tile.feature == Feature::Cliff) {
            return middle + way * (metres - 0.5);
        }
    }
    return middle + arm;
}

PlanView planView(const BattleState& state, const Leadership& leadership) {
    const Plan& plan = leadership.plan;
    PlanView view{plan.manoeuvre, plan.phase,   plan.reason,      state.field.rally, state.field.objective,
                  plan.target,    std::nullopt, plan.breachPoint, leadership.goHeld, plan.allReadyAt.has_value(),
                  plan.sprung,    plan.haste};
    if (plan.coverCentre) {
        const auto& members = state.boards[Faction::Squad].members;
        const auto onLine = std::ranges::count_if(members, [&](const SquadMember& member) {
            return member.active && (plan.manoeuvre != Manoeuvre::Assault || member.role == Role::Cover);
        });
        const Vec2 half = rightOf(direction(*plan.coverCentre, plan.target.value_or(state.field.objective))) *
                          (state.rules->squadDoctrine().firingLineSpacingM * static_cast<double>(onLine) / 2);
        const Field& known = state.memories[Faction::Squad].field();
        view.coverLine = {endOfLine(known, *plan.coverCentre, half * -1), endOfLine(known, *plan.coverCentre, half)};
    }
    return view;
}

} // namespace

BattleView Battle::view() const {
    const std::span soldiers = std::span(state_.agents).first(roster_.size());
    BattleView view{.field = state_.memories[Faction::Squad].field(),
                    .site = site_,
                    .biome = biome_,
                    .place = state_.rules->maps->places.find(placeId_),
                    .style = state_.rules->maps->styles.find(styleId_),
                    .underground = site_ == rules::SiteKind::Base && !(scenario_ && (*scenario_)->map),
                    .race = race_,
                    .scenario = scenario_.value_or(Ref<rules::ScenarioRule>()),
                    .garrison = state_.rules->garrisonOf(site_),
                    .studied = state_.alienProgress.studied,
                    .wanted = state_.alienProgress.wanted,
                    .elapsed = state_.now,
                    .outcome = outcome_,
                    .effects = observedEffects(state_),
                    .plan = planView(state_, squad_)};
    for (std::size_t i = 0; i < soldiers.size(); ++i) {
        view.soldiers.push_back(soldierView(state_, soldiers[i], roster_[i].name));
    }
    std::ranges::transform(roomsSeen_, std::back_inserter(view.roomsSeen), &Seen::seen);
    for (const Agent& other : std::span(state_.agents).subspan(roster_.size())) {
        if (isShown(state_, soldiers, other)) {
            view.others.push_back(agentViewOf(state_, other));
            if (const std::size_t room = state_.field.at(other.body.position).room; room != 0) {
                view.roomsSeen[room - 1] = true;
            }
        } else if (const auto known = lastKnownOf(state_, soldiers, other.id)) {
            view.lastKnown.push_back(*known);
        }
    }
    for (std::size_t i = 0; i < gunsSeen_.size(); ++i) {
        if (gunsSeen_[i].seen) {
            view.guns.push_back({state_.guns[i].position, state_.guns[i].facing});
        }
    }
    return view;
}

CellSet cellsInSight(const BattleView& view) {
    CellSet seen;
    for (const SquadMemberView& soldier : view.soldiers) {
        if (soldier.figure.status == Status::Active) {
            seen.addAll(viewshed(*view.field, soldier.figure.position, soldier.sightM));
        }
    }
    return seen;
}

} // namespace lw::battle
