#include "battle/true_state/access.hpp"

#include "battle/decision/mind.hpp"
#include "battle/true_state/conversation.hpp"
#include "battle/true_state/harm.hpp"
#include "battle/true_state/ordnance.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

class TrueActions final : public AgentActions {
public:
    TrueActions(BattleState& world, Agent& agent) : world_(world), agent_(agent) {}

    void say(Signal signal) override { battle::say(world_, agent_, signal); }

    bool canThrow(Ordnance ordnance, Vec2 at) const override {
        return checkThrow(world_, agent_, ordnance, at) == ThrowCheck::Possible;
    }

    void throwAt(Ordnance ordnance, Vec2 at) override { launch(world_, agent_, ordnance, at); }

    bool isBleedingMate(AgentId other) const override {
        return world_.has(other) && world_[other].side == agent_.side && world_[other].body.bleeding;
    }

    void giveFirstAid(AgentId mate) override { bindWounds(world_, agent_, world_[mate]); }

    bool canBeStunned(AgentId enemy) const override { return !world_[enemy].unit->seat; }

    BatonBlow strikeWithBaton(AgentId enemy) override {
        Agent& victim = world_[enemy];
        if (!victim.active()) {
            return BatonBlow::TargetGone;
        }
        victim.body.stun += agent_.profile.stunDamage;
        if (victim.body.stun < victim.body.health) {
            world_.alarm(victim, Cause::Hit, agent_.body.position, agent_.id);
            return BatonBlow::Hurt;
        }
        retire(world_, victim, Status::Stunned);
        return BatonBlow::Stunned;
    }

    std::optional<GunPlace> gun() const override {
        if (!agent_.arms.gun) {
            return std::nullopt;
        }
        const MountedGun& mounted = world_.guns.at(*agent_.arms.gun);
        return GunPlace{mounted.position, mounted.facing};
    }

    void takeGun() override {
        agent_.arms.onGun = true;
        world_.record(world_.squadSees(agent_), GunManned{agent_.id});
    }

private:
    BattleState& world_;
    Agent& agent_;
};

SideContext contextOf(BattleState& world, Faction side) {
    return {world.field, world.pathfinder, world.boards[side], {world.events, side, world.now}, world.now};
}

bool awaitsReinforcements(const BattleState& world, Faction side) {
    const auto isSeat = [&](const Agent& agent) { return agent.side == side && agent.active() && agent.unit->seat; };
    return std::ranges::find(world.arrivals, side, &Arrival::side) != world.arrivals.end() ||
           std::ranges::any_of(world.agents, isSeat);
}

} // namespace

void letThink(BattleState& world, Agent& agent) {
    TrueActions actions(world, agent);
    Situation situation(contextOf(world, agent.side), agent, actions, world.random, world.effortThisTick);
    think(situation, *world.rules);
    if (agent.mind.resolve != Status::Active) {
        retire(world, agent, agent.mind.resolve);
    }
}

SquadControl controlOf(BattleState& world, Leadership& leadership) {
    const Faction side = leadership.side;
    const rules::DoctrineRule& doctrine = side == Faction::Squad ? world.rules->squadDoctrine() : world.rules->alienDoctrine();
    return {contextOf(world, side), leadership, doctrine, world.signals, awaitsReinforcements(world, side)};
}

} // namespace lw::battle
