/// All that an agent's decisions may read and do: the agent itself, what its side knows, and its physical actions.
#pragma once

#include "battle/agent/agent.hpp"
#include "battle/comms/side_context.hpp"
#include "battle/decision/actions.hpp"

namespace lw::battle {

class Situation : public SideContext {
public:
    /// `effortThisTick` is the running total of all the agents, which this one adds to.
    Situation(const SideContext& side, Agent& agent, AgentActions& itsActions, Random& dice,
              std::size_t& effortThisTick);

    Agent& self;
    SquadMember& member;
    AgentActions& actions;
    Random& random;

    Duration between(Duration least, Duration most) { return randomSpan(random, least, most); }
    void say(Signal signal);
    /// Notes that a trait or a perk, if it is not null, has changed what the agent does.
    void show(const rules::Quality* quality);

    /// Whether it may begin a goal or a search on this tick.
    bool hasEffortLeft();
    /// Charges it with this, and with the cells that it has searched since it was last charged.
    void spendEffort(std::size_t more);

    /// Plans the way to the intent's destination, around the enemies that the agent knows of. False if there is none.
    bool plan(Intent& intent);

    /// Keeps the body moving along the intent's path, and plans again, a few times at most, if that is lost.
    GoalStatus travel(Intent& intent);

    /// Fails if the throw is impossible or would catch a friend.
    GoalStatus throwOrdnance(Intent& intent, GoalState& state, Ordnance ordnance, Spot at);

    /// Claims a mate who is down, unless someone else has. The claim lapses unless it is renewed.
    bool attend(SquadMember& mate);

    /// Pulls the mate, who must be down and within arm's reach, along the intent's path.
    GoalStatus drag(Intent& intent, GoalState& state, AgentId patient);

    /// Goes to a mate who is bleeding, and binds the wounds.
    GoalStatus giveAid(Intent& intent, GoalState& state, AgentId patient);

    /// Goes to the nearest mate who is down within `metres` and whom nobody else is fetching, and picks them up.
    GoalStatus lift(Intent& intent, double metres);

    /// Chases an enemy and strikes it until it is stunned.
    GoalStatus stun(Intent& intent, GoalState& state, AgentId enemy);

    /// Runs to a point that may move, and is done within arm's reach of it.
    GoalStatus closeOn(Intent& intent, Spot point);
    /// Goes to a vehicle, and gets in.
    GoalStatus boardVehicle(Intent& intent, AgentId vehicle);

private:
    /// `travel`, for a vehicle. It is done when it has come as near as it can.
    GoalStatus drive(Intent& intent);

    std::size_t& effortThisTick_;
    std::size_t searchedBefore_;
};

} // namespace lw::battle
