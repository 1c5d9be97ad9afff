#include "battle/true_state/officer_effects.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double steadyingPerSecond = 0.1;
constexpr double shockOfLosingAnOfficer = 0.6;
constexpr Duration summoningTime = 2s;
constexpr double summoningM = 5;

bool isSwayedBy(const Agent& mate, const Agent& officer) {
    return mate.active() && mate.side == officer.side && mate.id != officer.id && officer.unit->steadiesM > 0 &&
           within(mate.body.position, officer.body.position, officer.unit->steadiesM);
}

void summon(BattleState& world, Agent& agent) {
    const rules::Summons& summons = agent.unit->summons;
    Arms& arms = agent.arms;
    if (arms.summoned >= summons.most || !world.canReinforce(agent) || !agent.feelsDetected(world.now) ||
        world.now - arms.summonedAt < summons.period) {
        return;
    }
    const Ref<rules::UnitRule> unit = world.random.pick(summons.units);
    const Vec2 here = agent.body.position;
    const Vec2 at = randomPoint(world.field, {here, summoningM, summoningM / 2, {}}, world.random).value_or(here);
    world.arrivals.push_back({world.now + summoningTime, agent.side, unit, unit->character, at});
    ++arms.summoned;
    arms.summonedAt = world.now;
    world.record(world.squadSees(agent), Summoned{agent.id, unit->id});
}

} // namespace

bool isShielded(const BattleState& world, const Agent& agent) {
    return agent.unit->shieldedBy && std::ranges::any_of(world.agents, [&](const Agent& other) {
               return other.active() && other.side == agent.side && other.unit == agent.unit->shieldedBy;
           });
}

void holdSway(BattleState& world, Agent& agent) {
    summon(world, agent);
    if (agent.unit->steadiesM == 0) {
        return;
    }
    for (Agent& mate : world.agents) {
        if (isSwayedBy(mate, agent)) {
            mate.body.suppression = std::max(0.0, mate.body.suppression - steadyingPerSecond);
            mate.body.morale = std::min(1.0, mate.body.morale + steadyingPerSecond);
        }
    }
}

void loseSway(BattleState& world, const Agent& fallen) {
    for (Agent& mate : world.agents) {
        if (fallen.unit->seat && mate.active() && mate.side == fallen.side) {
            retire(world, mate, Status::Dead);
        } else if (isSwayedBy(mate, fallen)) {
            shake(world, mate, shockOfLosingAnOfficer);
        }
    }
    if (fallen.unit->seat) {
        std::erase_if(world.arrivals, [&](const Arrival& arrival) { return arrival.side == fallen.side; });
    }
}

} // namespace lw::battle
