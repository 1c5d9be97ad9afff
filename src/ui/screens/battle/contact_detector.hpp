/// Detects the tick on which the squad finds the enemy. The battle's own ContactMade is too late for a pause, since
/// it waits for the soldier's report to reach the Leader.
#pragma once

#include "battle/view.hpp"

namespace lw::ui::battlefield {

class ContactDetector {
public:
    /// Enemies that are already known in `view` do not count.
    explicit ContactDetector(const battle::BattleView& view) { detects(view); }

    /// To be given the view after every tick. True if the squad knew of no enemy and now sees or hears one, or if it
    /// sees a new one after a lull.
    bool detects(const battle::BattleView& view);

private:
    std::vector<battle::AgentId> seen_;
    std::optional<Duration> lastSight_;
    bool knewOfAny_ = false;
};

} // namespace lw::ui::battlefield
