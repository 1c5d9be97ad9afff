#include "battle/true_state/comrades.hpp"

#include "battle/true_state/harm.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double companyM = 15;
constexpr double comfortPerSecond = 0.05;
constexpr double shockOfLosingAFriend = 0.45;
constexpr double stalkingM = 45;

} // namespace

void keepCompany(BattleState& state, Agent& soldier) {
    const auto isBeside = [&](const Agent& other) {
        return soldier.isFriendOf(other) && other.active() &&
               within(other.body.position, soldier.body.position, companyM);
    };
    if (!soldier.friends.empty() && std::ranges::any_of(state.agents, isBeside)) {
        soldier.body.suppression = std::max(0.0, soldier.body.suppression - comfortPerSecond);
        soldier.body.morale = std::min(1.0, soldier.body.morale + comfortPerSecond);
    }
}

void tellFriends(BattleState& state, const Agent& fallen) {
    for (Agent& mate : state.agents) {
        if (mate.active() && mate.isFriendOf(fallen)) {
            state.record(true, FriendFell{mate.id, fallen.id});
            loseMorale(state, mate, shockOfLosingAFriend);
            state.alarm(mate, Cause::FriendDown, fallen.body.position, fallen.id);
        }
    }
}

void noteExposure(const BattleState& state, Agent& soldier) {
    soldier.exploits.secondsUnderFire += state.now - soldier.body.firedOnAt <= 1s ? 1 : 0;
    if (soldier.senses.alert && !soldier.feelsDetected(state.now)) {
        const KnownEnemy* nearest = soldier.senses.nearestKnown(soldier.body.position);
        soldier.exploits.secondsUnseen +=
            nearest && within(nearest->last.position, soldier.body.position, stalkingM) ? 1 : 0;
    }
}

void noteHit(Agent& attacker, Agent& victim) {
    const bool hostile = attacker.isEnemyOf(victim);
    if (victim.isSoldier()) {
        victim.exploits.lastHitBy = hostile ? attacker.unit : Ref<rules::UnitRule>();
    }
    if (hostile && attacker.isSoldier() && !victim.active()) {
        attacker.exploits.kills.push_back({victim.unit, distance(attacker.body.position, victim.body.position)});
    }
}

void noteSuccession(BattleState& state, AgentId former) {
    const AgentId leader = state.boards[Faction::Squad].leader;
    if (leader != former && state.has(leader) && state.has(former) && state[former].isSoldier() &&
        state[former].body.health <= 0) {
        state[leader].exploits.succeeded = state[former].tag;
    }
}

} // namespace lw::battle
