#include "battle/battle.hpp"
#include "battle/squad/assault.hpp"
#include "battle/squad/leader.hpp"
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

std::string_view whyInState(Signal enteredBy) {
    switch (enteredBy) {
    case Signal::Done:
    case Signal::Ready:
    case Signal::Report:
    case Signal::InPosition: return "waiting for the next order";
    case Signal::Failed: return "the way is blocked";
    case Signal::Pinned: return "the enemy has noticed";
    case Signal::YourTurn: return "it is their turn to move";
    case Signal::Go: return "the Leader said go";
    case Signal::Seize:
    case Signal::Pin: return "the Leader wants it alive";
    case Signal::Abort: return "the attack is called off";
    case Signal::EnemyFound: return "there is an enemy about";
    default: return "the Leader's order";
    }
}

std::string_view whyOf(const Mind& mind) {
    constexpr PerEnum<Cause, std::string_view> causes{{"an enemy has been found", "under fire", "hit",
                                                       "an enemy is very near", "an explosion", "a mate has fallen",
                                                       "there is a body", "someone screamed", "there is a clear shot"}};
    switch (mind.steering) {
    case Layer::Behaviour: return whyInState(mind.enteredBy);
    case Layer::Conversation: return mind.answering >= Signal::Medic ? "someone is bleeding" : "a mate called out";
    case Layer::Danger: return mind.dangers.heeded() ? causes[mind.dangers.heeded()->cause] : "danger";
    case Layer::Order: return "your order";
    case Layer::Panic: break;
    }
    return "their nerve has gone";
}

std::string_view doingOf(const Agent& soldier) {
    constexpr PerEnum<Assignment::Kind, std::string_view> errands{
        {"holding", "moving", "throwing", "closing in to stun", "giving first aid"}};
    const Mind& mind = soldier.mind;
    if (mind.steering == Layer::Order) {
        return errands[mind.errand.kind];
    }
    if (const std::string_view doing = mind.tasks[mind.steering].run.doing(); !doing.empty()) {
        return doing;
    }
    // Its pipe has just ended, and starts again on the next tick.
    const rules::StateRule* state = mind.character->state(mind.state);
    return state != nullptr && state->pipe ? std::string_view(state->pipe->doing) : "standing by";
}

SquadMemberView soldierView(const BattleState& world, const Agent& soldier, const std::string& name) {
    const Mind& mind = soldier.mind;
    const SquadMember& member = world.boards[Faction::Squad].member(soldier.id);
    SquadMemberView view{.figure = figureOf(world, soldier),
                         .name = name,
                         .role = soldier.role,
                         .layer = mind.steering,
                         .state = mind.state,
                         .doing = std::string(soldier.active() ? doingOf(soldier) : nameOf(soldier.body.status)),
                         .why = std::string(soldier.active() ? whyOf(mind) : ""),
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
    if (mind.errand.kind == Assignment::Kind::Move && !mind.errand.state.begun) {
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
    constexpr PerEnum<Haste, std::string_view> hasteWords{
        {"", "Breach has been found", "Cover is taking losses", "It has taken too long"}};
    const Plan& plan = leadership.plan;
    PlanView view{plan.manoeuvre,
                  plan.phase,
                  std::string(explain(plan.reason)),
                  world.field.rally,
                  world.field.objective,
                  plan.target,
                  std::nullopt,
                  plan.breachPoint,
                  leadership.goHeld,
                  plan.allReadyAt.has_value(),
                  plan.sprung,
                  std::string(hasteWords[plan.haste])};
    if (plan.coverCentre) {
        const auto& members = world.boards[Faction::Squad].members;
        const auto onLine = std::ranges::count_if(members, [&](const SquadMember& member) {
            return member.active && (plan.manoeuvre != Manoeuvre::Assault || member.role == Role::Cover);
        });
        const Vec2 half = rightOf(direction(*plan.coverCentre, plan.target.value_or(world.field.objective))) *
                          (coverSpacingM * static_cast<double>(onLine) / 2);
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
