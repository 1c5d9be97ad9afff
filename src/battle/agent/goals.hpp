/// The atomic goals, which pipes are made of. They change only the intent of the layer that runs them.
#pragma once

#include "battle/agent/situation.hpp"

namespace lw::battle {

class GoalPerformer final : public Performer {
public:
    GoalPerformer(Situation& situation, Intent& intent) : s_(situation), intent_(intent) {}

    bool canBeginGoal() override { return s_.hasEffortLeft(); }
    bool admits(const rules::Goal& goal) override;
    Progress perform(const rules::Goal& goal, GoalState& state) override;

private:
    /// Claims the free spot nearest to `point` as the destination.
    Progress headFor(std::optional<Vec2> point);

    /// Whether the goal's time is up, or something that it waits for has happened.
    bool isOver(const rules::Goal& goal, GoalState& state);

    Progress acquire();
    Progress approach(const rules::Goal& goal);
    Progress hide(const rules::Goal& goal, GoalState& state);
    Progress keepFormation(GoalState& state);
    Progress hurl(const rules::Goal& goal, GoalState& state);
    Progress manGun(GoalState& state);

    Situation& s_;
    Intent& intent_;
};

} // namespace lw::battle
