#include "battle/agent/danger.hpp"

#include <algorithm>

namespace lw::battle {

void DangerQueue::raise(const DangerAlert& alarm, Duration now) {
    if (now < restsUntil_[alarm.cause]) {
        return;
    }
    const auto same = std::ranges::find(waiting_, alarm.cause, &DangerAlert::cause);
    (same == waiting_.end() ? waiting_.emplace_back() : *same) = alarm;
}

std::optional<DangerAlert> DangerQueue::take(const rules::DangerRule& rule, Duration now,
                                             const std::function<bool(const rules::Guard&)>& passes,
                                             const rules::Qualities& own) {
    std::optional<DangerAlert> highest;
    for (const DangerAlert& alarm : waiting_) {
        const rules::Reaction& reaction = own.reactionTo(alarm.cause, rule, passes);
        const bool heeds = !rule.heedsOnlyFirst || !heeded_ || alarm.cause == Cause::Blaze;
        if (heeds && alarm.expires > now && now >= restsUntil_[alarm.cause] && reaction.pipe &&
            (!highest || reaction.priority > own.reactionTo(highest->cause, rule, passes).priority) &&
            passes(reaction.guard)) {
            highest = alarm;
        }
    }
    waiting_.clear();
    if (highest) {
        heeded_ = highest;
    }
    return highest;
}

void DangerQueue::finish(const rules::DangerRule& rule, Duration now, const rules::Qualities& own) {
    if (heeded_) {
        restsUntil_[heeded_->cause] = now + own.reactionTo(heeded_->cause, rule, rules::anyGuard).rest;
    }
}

} // namespace lw::battle
