#include "battle/battle.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/officer_effects.hpp"
#include "battle/true_state/perception.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

AgentView figureOf(const BattleState& world, const Agent& agent) {
    const Body& body = agent.body;
    const auto bears = [&](const Agent& mate) { return mate.body.burden == agent.id; };
    return {.id = agent.id,
            .side = agent.side,
            .unit = agent.unit,
            .position = body.position,
            .previous = body.previous,
            .facing = body.facing,
            .stance = body.stance,
            .status = body.status,
            .health = std::max(0.0, body.health / agent.profile.health),
            .shielded = agent.active() && isShielded(world, agent),
            .wanted = agent.active() && agent.side == Faction::Aliens && world.dossier.wants(agent.unit),
            .carried = body.status == Status::Down && std::ranges::any_of(world.agents, bears)};
}

Activity activityOf(const Mind& mind) {
    Activity activity{.order = mind.errand.kind,
                      .pipe = mind.tasks[mind.steering].run.describedPipe(),
                      .prompt = mind.steering == Layer::Conversation ? mind.answering : mind.enteredBy};
    if (const rules::StateRule* state = mind.character->state(mind.state); !activity.pipe && state != nullptr) {
        // Its pipe has just ended, and starts again on the next tick.
        activity.pipe = state->pipe;
    }
    if (mind.dangers.heeded()) {
        activity.danger = mind.dangers.heeded()->cause;
    }
    return activity;
}

SquadMemberView soldierView(const BattleState& world, const Agent& soldier, const std::string& name) {
    const Mind& mind = soldier.mind;
    const SquadMember& member = world.boards[Faction::Squad].member(soldier.id);
    SquadMemberView view{.figure = figureOf(world, soldier),
                         .name = name,
                         .role = soldier.role,
                         .layer = mind.steering,
                         .activity = activityOf(mind),
                         .suppression = soldier.body.suppression,
                         .morale = soldier.body.morale,
                         .sightM = sightRangeM(world.field, soldier),
                         .bleeding = soldier.body.bleeding,
                         .holdingFire = soldier.intent().fire == rules::FireMode::Hold,
                         .hasTurn = member.hasTurn,
                         .takenOver = member.takenOver,
                         .weapon = soldier.profile.weapon,
                         .rounds = soldier.arms.rounds,
                         .ordnanceKinds = soldier.profile.ordnance,
                         .ordnance = soldier.arms.ordnance,
                         .medkits = soldier.arms.medkits};
    if (const rules::StateRule* state = mind.character->state(mind.state)) {
        view.state = *state;
    }
    if (world.now - mind.said.at < callOutLength) {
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
    if (mind.errand.kind == AssignmentKind::Move && !mind.errand.state.begun) {
        view.path = {mind.tasks[Layer::Order].intent.destination.value_or(soldier.body.position)};
    }
    return view;
}

bool isShown(const BattleState& world, std::span<const Agent> soldiers, const Agent& other) {
    if (other.body.status == Status::Escaped) {
        return false;
    }
    return world.squadSees(other) || std::ranges::any_of(soldiers, [&](const Agent& soldier) {
               if (!other.active()) {
                   return soldier.senses.knowsBody(other.id);
               }
               return other.side == Faction::Civilians && soldier.active() &&
                      within(soldier.body.position, other.body.position, sightRangeM(world.field, soldier)) &&
                      clarityBetween(world.field, soldier, other) > 0;
           });
}

/// The freshest that any soldier remembers of an enemy.
std::optional<LastKnown> lastKnownOf(const BattleState& world, std::span<const Agent> soldiers, AgentId enemy) {
    std::optional<LastKnown> freshest;
    for (const Agent& soldier : soldiers) {
        const KnownEnemy* contact = soldier.active() ? soldier.senses.known(enemy) : nullptr;
        if (contact != nullptr && (!freshest || world.now - contact->last.at < freshest->age)) {
            freshest = {enemy, contact->last.position, world.now - contact->last.at};
        }
    }
    return freshest;
}

/// As far along `arm` from `middle` as a line can go before it meets a wall.
Vec2 endOfLine(const Field& field, Vec2 middle, Vec2 arm) {
    const Vec2 way = direction({}, arm);
    const std::uint8_t room = field.at(Field::clamped(middle)).room;
    for (int metres = 1; metres < distance({}, arm); ++metres) {
        const Tile& tile = field.at(Field::clamped(middle + way * metres));
        if (tile.room != room || tile.feature == Feature::Cliff) {
            return middle + way * (metres - 0.5);
        }
    }
    return middle + arm;
}

PlanView planView(const BattleState& world, const Leadership& leadership) {
    const Plan& plan = leadership.plan;
    PlanView view{plan.manoeuvre, plan.phase,   plan.reason,      world.field.rally, world.field.objective,
                  plan.target,    std::nullopt, plan.breachPoint, leadership.goHeld, plan.allReadyAt.has_value(),
                  plan.sprung,    plan.haste};
    if (plan.coverCentre) {
        const auto& members = world.boards[Faction::Squad].members;
        const auto onLine = std::ranges::count_if(members, [&](const SquadMember& member) {
            return member.active && (plan.manoeuvre != Manoeuvre::Assault || member.role == Role::Cover);
        });
        const Vec2 half = rightOf(direction(*plan.coverCentre, plan.target.value_or(world.field.objective))) *
                          (world.rules->squadDoctrine().firingLineSpacingM * static_cast<double>(onLine) / 2);
        view.coverLine = {endOfLine(world.field, *plan.coverCentre, half * -1),
                          endOfLine(world.field, *plan.coverCentre, half)};
    }
    return view;
}

/// Shots and blasts that are within a soldier's sight or hearing.
Effects effectsNear(const BattleState& world, std::span<const Agent> soldiers) {
    const auto unnoticed = [&](Vec2 point) {
        return std::ranges::none_of(
            soldiers, [&](const Agent& soldier) { return within(soldier.body.position, point, daySightM); });
    };
    Effects effects = world.effects;
    std::erase_if(effects.tracers,
                  [&](const ShotTrail& tracer) { return unnoticed(tracer.from) && unnoticed(tracer.to); });
    std::erase_if(effects.missiles, [&](const Missile& missile) { return unnoticed(missile.to); });
    std::erase_if(effects.blasts, [&](const Blast& blast) { return unnoticed(blast.centre); });
    return effects;
}

} // namespace

BattleView Battle::view() const {
    const std::span soldiers = std::span(world_.agents).first(roster_.size());
    BattleView view{.field = world_.field,
                    .site = site_,
                    .biome = biome_,
                    .race = race_,
                    .scenario = scenario_.value_or(Ref<rules::ScenarioRule>()),
                    .garrison = world_.rules->garrisonOf(site_),
                    .studied = world_.dossier.studied,
                    .wanted = world_.dossier.wanted,
                    .elapsed = world_.now,
                    .outcome = outcome_,
                    .effects = effectsNear(world_, soldiers),
                    .plan = planView(world_, squad_)};
    for (std::size_t i = 0; i < soldiers.size(); ++i) {
        view.soldiers.push_back(soldierView(world_, soldiers[i], roster_[i].name));
    }
    std::ranges::transform(roomsSeen_, std::back_inserter(view.roomsSeen), &Seen::seen);
    for (const Agent& other : std::span(world_.agents).subspan(roster_.size())) {
        if (isShown(world_, soldiers, other)) {
            view.others.push_back(figureOf(world_, other));
            if (const std::size_t room = world_.field.at(other.body.position).room; room != 0) {
                view.roomsSeen[room - 1] = true;
            }
        } else if (const auto known = lastKnownOf(world_, soldiers, other.id)) {
            view.lastKnown.push_back(*known);
        }
    }
    for (std::size_t i = 0; i < gunsSeen_.size(); ++i) {
        if (gunsSeen_[i].seen) {
            view.guns.push_back({world_.guns[i].position, world_.guns[i].facing});
        }
    }
    return view;
}

std::vector<bool> cellsInSight(const BattleView& view) {
    CellSet seen;
    for (const SquadMemberView& soldier : view.soldiers) {
        if (soldier.figure.status == Status::Active) {
            seen |= viewshed(*view.field, soldier.figure.position, soldier.sightM);
        }
    }
    std::vector<bool> cells(fieldCells);
    for (std::size_t i = 0; i < fieldCells; ++i) {
        cells[i] = seen[i];
    }
    return cells;
}

} // namespace lw::battle
