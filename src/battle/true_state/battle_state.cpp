#include "battle/true_state/battle_state.hpp"

#include <algorithm>

namespace lw::battle {

bool AlienProgress::hasStudied(Ref<rules::UnitRule> unit) const {
    return std::ranges::find(studied, unit) != studied.end();
}

bool AlienProgress::wants(Ref<rules::UnitRule> unit) const {
    return std::ranges::find(wanted, unit) != wanted.end();
}

Agent& BattleState::admit(const Arrival& arrival) {
    Profile profile = profileOf(*arrival.unit);
    if (arrival.side == Faction::Aliens) {
        profile.equip(alienProgress.gear);
        for (const rules::Precautions& precautions : alienProgress.precautions) {
            profile.equip(precautions.gear);
        }
        profile.applyWeakness(alienProgress.hasStudied(arrival.unit) ? arrival.unit->weakness : rules::Weakness{});
    }
    return admit(arrival, profile);
}

Agent& BattleState::admit(const Arrival& arrival, const Profile& profile) {
    const rules::UnitRule& unit = *arrival.unit;
    Agent& agent = agents.emplace_back();
    agent.id = {static_cast<std::uint32_t>(agents.size())};
    agent.side = arrival.side;
    agent.unit = unit;
    agent.profile = profile;
    agent.body = {.position = arrival.at, .previous = arrival.at, .health = profile.health};
    agent.arms = {.rounds = profile.weapon ? profile.weapon->magazine : 0,
                  .ordnance = profile.carried,
                  .medkits = profile.medkits};
    agent.mind.character = arrival.character;
    agent.mind.state = arrival.character->start;
    agent.mind.home = arrival.home.value_or(arrival.at);
    agent.mind.tasking = {arrival.at, field.objective};
    agent.mind.tasks[Layer::Behaviour].active = true;
    boards[agent.side].members.push_back({.id = agent.id,
                                          .followsLeader = arrival.character->followsLeader,
                                          .takesRoles = arrival.character->takesRoles,
                                          .hasBaton = profile.stunDamage > 0,
                                          .state = agent.mind.state,
                                          .position = arrival.at,
                                          .stillSince = now,
                                          .claim = arrival.at});
    if (unit.vehicle) {
        vehicles.push_back(agent.id);
    }
    record(agent.side == Faction::Squad, Arrived{agent.id, agent.side, unit.id, arrival.at});
    return agent;
}

void BattleState::briefOnTerrain(PerEnum<Faction, bool> knowsInteriors) {
    field.takeChangedCells();
    pathfinders = {};
    for (const Faction side : allOf<Faction>()) {
        if (knowsInteriors[side]) {
            memories[side].knowEverything(field);
        } else {
            memories[side].knowOnlyOutside(field);
        }
    }
}

void BattleState::alarm(Agent& agent, Cause cause, Spot position, AgentId source) {
    if (agent.active() && agent.mind.character->danger) {
        agent.mind.dangers.raise({cause, position, source, now + between(3s, 7s)}, now);
    }
    if (agent.unit->vehicle) {
        for (Agent& rider : agents) {
            if (rider.body.aboard == agent.id && rider.mind.character->danger) {
                rider.mind.dangers.raise({cause, position, source, now + between(3s, 7s)}, now);
            }
        }
    }
}

void BattleState::listVehicles() {
    vehicles.clear();
    for (const Agent& agent : agents) {
        if (agent.unit->vehicle) {
            vehicles.push_back(agent.id);
        }
    }
}

bool BattleState::sideSees(Faction side, const Agent& agent) const {
    return agent.side == side || std::ranges::any_of(agents, [&](const Agent& viewer) {
               const KnownEnemy* contact = viewer.side == side ? viewer.senses.known(agent.id) : nullptr;
               return contact != nullptr && contact->visible && viewer.active();
           });
}

void BattleState::record(bool observed, Happening what) {
    events.push_back({now, observed, std::move(what)});
}

} // namespace lw::battle
