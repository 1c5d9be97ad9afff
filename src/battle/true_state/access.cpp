#include "battle/true_state/access.hpp"

#include "battle/decision/mind.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/ordnance.hpp"
#include "battle/true_state/steps.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

const rules::DoctrineRule& doctrineOf(const BattleState& state, Faction side) {
    return side == Faction::Squad ? *state.rules->ruleOf(state.tempo).doctrine : state.rules->alienDoctrine();
}

class TrueActions final : public AgentActions {
public:
    TrueActions(BattleState& state, Agent& agent) : state_(state), agent_(agent) {}

    void say(Signal signal) override { battle::say(state_, agent_, signal); }

    bool canThrow(Ordnance ordnance, Spot at) const override {
        return checkThrow(state_, agent_, ordnance, at) == ThrowCheck::Possible;
    }

    void throwAt(Ordnance ordnance, Spot at) override { launch(state_, agent_, ordnance, at); }

    void openDoor(Cell doorway) override { battle::openDoor(state_.field, doorway); }

    bool throwThrough(Cell doorway, Spot at) override { return battle::throwThrough(state_, agent_, doorway, at); }

    bool setCharge(Cell wall) override {
        return battle::setCharge(state_, agent_, doctrineOf(state_, agent_.side).charge, wall);
    }

    bool isBleedingMate(AgentId other) const override {
        return state_.has(other) && state_[other].side == agent_.side && state_[other].body.bleeding;
    }

    void giveFirstAid(AgentId mate) override { bindWounds(state_, agent_, state_[mate]); }

    bool canBeStunned(AgentId enemy) const override {
        return !state_[enemy].unit->seat && !state_[enemy].unit->vehicle;
    }

    BatonBlow strikeWithBaton(AgentId enemy) override {
        Agent& victim = state_[enemy];
        if (!victim.active()) {
            return BatonBlow::TargetGone;
        }
        victim.body.stun += agent_.profile.stunDamage;
        if (victim.body.stun < victim.body.health) {
            state_.alarm(victim, Cause::Hit, agent_.body.position, agent_.id);
            return BatonBlow::Hurt;
        }
        agent_.exploits.stunned.push_back(victim.unit);
        takeOutOfFight(state_, victim, Status::Stunned);
        return BatonBlow::Stunned;
    }

    std::optional<GunPlace> gun() const override {
        if (!agent_.arms.gun) {
            return std::nullopt;
        }
        const MountedGun& mounted = state_.guns.at(*agent_.arms.gun);
        return GunPlace{mounted.position, mounted.facing};
    }

    void takeGun() override {
        agent_.arms.onGun = true;
        state_.record(state_.squadSees(agent_), GunManned{agent_.id});
    }

    std::vector<VehicleFootprint> vehiclesNear() const override { return footprintsNear(state_, agent_, 20); }
    std::optional<VehicleState> stateOf(AgentId id) const override {
        if (!state_.has(id) || !state_[id].unit->vehicle || state_[id].side != agent_.side || !state_[id].active()) {
            return std::nullopt;
        }
        return VehicleState{state_[id].footprint(), state_[id].body.health / state_[id].profile.health};
    }
    bool board(AgentId vehicle) override { return putAboard(state_, agent_, state_[vehicle]); }
    void bailOut(BodyPosture stance) override {
        if (agent_.isAboard() && (state_[agent_.body.aboard].unit->vehicle->mayUnload || agent_.isSoldier())) {
            unload(state_, agent_, stance);
        }
    }

private:
    BattleState& state_;
    Agent& agent_;
};

SideContext contextOf(BattleState& state, Faction side) {
    return {state.memories[side].field(),
            state.pathfinders[side],
            state.boards[side],
            {state.events, side, state.now},
            state.now};
}

bool awaitsReinforcements(const BattleState& state, Faction side) {
    const auto isSeat = [&](const Agent& agent) { return agent.side == side && agent.active() && agent.unit->seat; };
    return std::ranges::find(state.arrivals, side, &Arrival::side) != state.arrivals.end() ||
           std::ranges::any_of(state.agents, isSeat);
}

} // namespace

void letThink(BattleState& state, Agent& agent) {
    TrueActions actions(state, agent);
    Situation situation(contextOf(state, agent.side), agent, actions, state.random, state.effortThisTick);
    think(situation, *state.rules);
    if (agent.mind.leavesAs != Status::Active) {
        takeOutOfFight(state, agent, agent.mind.leavesAs);
    }
}

SquadControl controlOf(BattleState& state, Leadership& leadership) {
    const Faction side = leadership.side;
    rules::DoctrineRule doctrine = doctrineOf(state, side);
    if (const AgentId leader = state.boards[side].leader; state.has(leader)) {
        state[leader].profile.qualities.bend(doctrine);
    }
    return {contextOf(state, side), leadership,
            std::move(doctrine),    state.rules->ruleOf(side == Faction::Squad ? state.tempo : Tempo::Steady),
            state.signals,          awaitsReinforcements(state, side)};
}

} // namespace lw::battle
