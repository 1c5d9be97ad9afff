#include "battle/true_state/officer_effects.hpp"

#include "battle/field/queries.hpp"
#include "battle/true_state/harm.hpp"

#include <algorithm>
#include <cmath>

namespace lw::battle {
namespace {

constexpr double steadyingPerSecond = 0.1;
constexpr double shockOfLosingAnOfficer = 0.6;
constexpr Duration summoningTime = 2s;
constexpr double summoningM = 5;

double steadiesM(const Agent& agent) {
    return agent.unit->steadiesM + agent.profile.qualities.sum(&rules::Quality::steadiesM);
}

bool isSteadiedBy(const Agent& mate, const Agent& officer) {
    return mate.active() && mate.side == officer.side && mate.id != officer.id && steadiesM(officer) > 0 &&
           within(mate.body.position, officer.body.position, steadiesM(officer));
}

int thoseWhoAnswer(const BattleState& state, int called) {
    return static_cast<int>(std::lround(called * state.alienProgress.summonsShare));
}

void callOne(BattleState& state, const Agent& agent) {
    const Ref<rules::UnitRule> unit = state.random.pick(agent.unit->summons.units);
    const Spot here = agent.body.position;
    const Spot at = randomPoint(state.field, {here, summoningM, summoningM / 2, {}}, state.random).value_or(here);
    state.arrivals.push_back({state.now + summoningTime, agent.side, unit, unit->character, at});
    state.record(state.squadSees(agent), Summoned{agent.id, unit->id});
}

void summon(BattleState& state, Agent& agent) {
    const rules::Summons& summons = agent.unit->summons;
    Arms& arms = agent.arms;
    if (arms.summoned >= thoseWhoAnswer(state, summons.most) || !state.canReinforce(agent) ||
        !agent.feelsDetected(state.now) || state.now - arms.summonedAt < summons.period) {
        return;
    }
    callOne(state, agent);
    ++arms.summoned;
    arms.summonedAt = state.now;
}

void beginStageIfDue(BattleState& state, Agent& agent) {
    const std::vector<rules::FightingStage>& stages = agent.unit->stages;
    std::size_t& begun = agent.arms.stagesBegun;
    if (begun >= stages.size() || agent.body.health >= stages[begun].below * agent.profile.health) {
        return;
    }
    agent.profile.weapon = stages[begun].weapon;
    agent.arms.rounds = stages[begun].weapon->magazine;
    const int called = thoseWhoAnswer(state, stages[begun].summons);
    for (int i = 0; i < called && !agent.unit->summons.units.empty() && state.canReinforce(agent); ++i) {
        callOne(state, agent);
    }
    state.record(state.squadSees(agent), StageBegan{agent.id, agent.unit->id, begun++});
}

} // namespace

bool isShielded(const BattleState& state, const Agent& agent) {
    return agent.unit->shieldedBy && std::ranges::any_of(state.agents, [&](const Agent& other) {
               return other.active() && other.side == agent.side && other.unit == agent.unit->shieldedBy;
           });
}

void applyOfficerEffects(BattleState& state, Agent& agent) {
    summon(state, agent);
    beginStageIfDue(state, agent);
    if (steadiesM(agent) == 0) {
        return;
    }
    for (Agent& mate : state.agents) {
        if (isSteadiedBy(mate, agent)) {
            mate.body.suppression = std::max(0.0, mate.body.suppression - steadyingPerSecond);
            mate.body.morale = std::min(1.0, mate.body.morale + steadyingPerSecond);
        }
    }
}

void applyLossOfOfficer(BattleState& state, const Agent& fallen) {
    for (Agent& mate : state.agents) {
        if (fallen.unit->seat && mate.active() && mate.side == fallen.side) {
            takeOutOfFight(state, mate, Status::Dead);
        } else if (isSteadiedBy(mate, fallen)) {
            loseMorale(state, mate, shockOfLosingAnOfficer);
        }
    }
    if (fallen.unit->seat) {
        std::erase_if(state.arrivals, [&](const Arrival& arrival) { return arrival.side == fallen.side; });
    }
}

} // namespace lw::battle
