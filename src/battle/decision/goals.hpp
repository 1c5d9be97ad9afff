/// The atomic goals, which pipes are made of. They change only the intent of the layer that runs them.
#pragma once

#include "battle/decision/situation.hpp"

namespace lw::battle {

class GoalPerformer final : public Performer {
public:
    GoalPerformer(Situation& situation, Intent& intent) : situation_(situation), intent_(intent) {}

    bool canBeginGoal() override { return situation_.hasEffortLeft(); }
    bool admits(const rules::Goal& goal) override;
    Ref<rules::PipeRule> ownVersionOf(Ref<rules::PipeRule> pipe, const PipeRun& run) override;
    GoalStatus perform(const rules::Goal& goal, GoalState& state) override;

private:
    /// Claims the free spot nearest to `point` as the destination.
    GoalStatus headFor(std::optional<Spot> point);

    /// Whether the goal's time is up, or something that it waits for has happened.
    bool isOver(const rules::Goal& goal, GoalState& state);

    GoalStatus acquire();
    GoalStatus approach(const rules::Goal& goal);
    GoalStatus hide(const rules::Goal& goal, GoalState& state);
    GoalStatus takePost(GoalState& state);
    GoalStatus keepFormation(GoalState& state);
    GoalStatus throwOrdnance(const rules::Goal& goal, GoalState& state);
    GoalStatus manGun(GoalState& state);

    Situation& situation_;
    Intent& intent_;
};

} // namespace lw::battle
