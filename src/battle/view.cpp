#include "battle/battle.hpp"
#include "battle/engagement_view.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/observed_effects.hpp"
#include "battle/true_state/officer_effects.hpp"
#include "battle/true_state/perception.hpp"
#include "battle/true_state/vehicles.hpp"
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
            .sinceFiring = state.now - agent.arms.firedAt,
            .heading = body.heading,
            .aboard = body.aboard,
            .riders = agent.unit->vehicle ? ridersOf(state, agent) : 0,
            .laden = body.laden};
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
                         .medkits = soldier.arms.medkits,
                         .team = mind.team,
                         .steps = mind.steps,
                         .auxiliary = soldier.auxiliary,
                         .tag = soldier.tag,
                         .qualities = soldier.profile.qualities,
                         .leads = state.boards[Faction::Squad].leader == soldier.id};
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

bool isShown(const BattleState& state, Faction side, const Agent& other) {
    if (other.body.status == Status::Escaped || other.isAboard()) {
        return false;
    }
    return state.sideSees(side, other) ||
           std::ranges::any_of(state.boards[side].members, [&](const SquadMember& member) {
               const Agent& viewer = state[member.id];
               if (!other.active()) {
                   return viewer.senses.knowsBody(other.id);
               }
               return !viewer.isEnemyOf(other) && viewer.active() &&
                      within(viewer.body.position, other.body.position, sightRangeM(state.field, viewer)) &&
                      clarityBetween(state.field, viewer, other) > 0;
           });
}

/// The freshest that anyone of a side remembers of an enemy.
std::optional<LastKnown> lastKnownOf(const BattleState& state, Faction side, AgentId enemy) {
    std::optional<LastKnown> freshest;
    for (const SquadMember& member : state.boards[side].members) {
        const KnownEnemy* contact = member.active ? state[member.id].senses.known(enemy) : nullptr;
        if (contact != nullptr && (!freshest || state.now - contact->last.at < freshest->age)) {
            freshest = {enemy, contact->last.position, state.now - contact->last.at, state[enemy].unit->physique};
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
                  plan.sprung,    plan.haste,   plan.route};
    if (plan.coverCentre) {
        const auto& members = state.boards[leadership.side].members;
        const auto onLine = std::ranges::count_if(members, [&](const SquadMember& member) {
            return member.active && member.followsLeader &&
                   (plan.manoeuvre != Manoeuvre::Assault || member.role == Role::Cover);
        });
        const Vec2 half = rightOf(direction(*plan.coverCentre, plan.target.value_or(state.field.objective))) *
                          (state.rules->squadDoctrine().firingLineSpacingM * static_cast<double>(onLine) / 2);
        const Field& known = state.memories[leadership.side].field();
        view.coverLine = {endOfLine(known, *plan.coverCentre, half * -1), endOfLine(known, *plan.coverCentre, half)};
    }
    return view;
}

} // namespace

BattleView Battle::view(Faction side) const {
    const bool ours = side == Faction::Squad;
    BattleView view{.field = state_.memories[side].field(),
                    .site = site_,
                    .biome = biome_,
                    .place = state_.rules->maps->places.find(placeId_),
                    .style = state_.rules->maps->styles.find(styleId_),
                    .underground = setup_ ? setup_->isUnderground()
                                          : site_ == rules::SiteKind::Base && !(scenario_ && (*scenario_)->map),
                    .race = race_,
                    .scenario = scenario_.value_or(Ref<rules::ScenarioRule>()),
                    .garrison = state_.rules->garrisonOf(engagement_ ? engagement_->rule->garrison : site_),
                    .studied = state_.alienProgress.studied,
                    .wanted = state_.alienProgress.wanted,
                    .sighted = sighted_,
                    .elapsed = state_.now,
                    .outcome = outcome_,
                    .effects = observedEffects(state_, side),
                    .plan = planView(state_, ours ? squad_ : aliens_)};
    if (engagement_) {
        view.engagement = viewOf(state_, *engagement_);
    }
    std::ranges::transform(roomsSeen_, std::back_inserter(view.roomsSeen),
                           [&](Seen room) { return room.seen || !ours; });
    for (const Agent& agent : state_.agents) {
        const bool shown = isShown(state_, side, agent);
        if (agent.side == side && agent.active()) {
            view.watchers.push_back({agent.body.position, sightRangeM(state_.field, agent), agent.flies()});
        }
        if (takesOrders(agent.id) && (shown || ours)) {
            view.soldiers.push_back(soldierView(state_, agent, nameOfMember(agent.id)));
        } else if (shown) {
            view.others.push_back(agentViewOf(state_, agent));
            if (const std::size_t room = state_.field.at(agent.body.position).room; room != 0) {
                view.roomsSeen[room - 1] = true;
            }
        } else if (const auto known = lastKnownOf(state_, side, agent.id)) {
            view.lastKnown.push_back(*known);
        }
    }
    for (std::size_t i = 0; i < gunsSeen_.size(); ++i) {
        if (gunsSeen_[i].seen || !ours) {
            view.guns.push_back({state_.guns[i].position, state_.guns[i].facing});
        }
    }
    return view;
}

CellSet cellsInSight(const BattleView& view) {
    CellSet seen;
    for (const Watcher& watcher : view.watchers) {
        // From the air one sees much as from the highest roof.
        seen.addAll(viewshed(*view.field, watcher.flies ? onLevel(watcher.position, mostLevels - 1) : watcher.position,
                             watcher.sightM));
    }
    return seen;
}

} // namespace lw::battle
