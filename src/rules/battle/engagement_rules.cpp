#include "rules/battle/engagement_rules.hpp"

#include <algorithm>

namespace lw::rules {

Ref<ObjectiveRule> EngagementRule::objective(std::string_view objectiveId) const {
    const auto found = std::ranges::find(objectives, objectiveId, &ObjectiveRule::id);
    return found == objectives.end() ? Ref<ObjectiveRule>() : *found;
}

const ObjectiveRule& EngagementRule::mainObjective() const {
    return *std::ranges::find_if(objectives, &ObjectiveRule::main);
}

int EngagementRule::pointsFor(const ObjectiveRule& met) const {
    // Rounding the running total makes the shares add up.
    int before = 0;
    int all = 0;
    for (const ObjectiveRule& each : objectives) {
        before = each.id == met.id ? all : before;
        all += each.worth;
    }
    return 100 * (before + met.worth) / all - 100 * before / all;
}

} // namespace lw::rules
