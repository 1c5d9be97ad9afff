#include "commander/battle_planning.hpp"

#include "battle/opening_plans.hpp"
#include "core/maths.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

/// When an objective will be lost if the squad has not seen to it, or `Duration::max()`.
Duration deadlineOf(const rules::ObjectiveRule& objective, const rules::EngagementRule& engagement, Duration alarm,
                    const rules::PlanningPolicy& policy) {
    Duration deadline = objective.unseen ? alarm : Duration::max();
    if (objective.clock) {
        deadline = std::min(deadline, *objective.clock + (objective.clockWaitsForAlarm ? alarm : Duration{}));
    }
    for (const rules::ForceRule& force : engagement.forces) {
        if (force.makesFor == objective.id) {
            const bool onItsOwnTime = force.trigger == rules::ForceTrigger::Start && force.after > Duration{};
            const Duration setsOut = force.after + (onItsOwnTime ? policy.alienWalk : alarm);
            deadline = std::min(deadline, setsOut + policy.alienWalk + objective.spoil);
        }
    }
    return deadline;
}

/// The points that a plan can be expected to bring, less those that its dangers cost.
double worthOf(const battle::OpeningPlan& plan, const battle::BattleView& briefing, const rules::Ruleset& rules,
               const rules::PlanningPolicy& policy) {
    const rules::TempoGuess& tempo = policy.tempos[plan.tempo];
    const rules::EngagementRule& engagement = *briefing.engagement->rule;
    const std::vector<battle::RouteLeg> route = routeOf(briefing, rules.battle, plan);
    Duration now{};
    std::optional<Duration> alarm;
    double worth = 0;
    for (auto leg = route.begin(); leg != route.end() && leg->to; ++leg) {
        now += scaled(std::chrono::seconds(1), static_cast<double>(leg->way.size()) / tempo.metresPerSecond);
        worth -= leg->exposedM * tempo.pointsPerExposedM;
        if (const auto next = std::next(leg); next != route.end() && next->to == leg->to) {
            continue;
        }
        alarm = alarm.value_or(scaled(now, tempo.alarmAtShare));
        now += leg->to->work;
        const double spare =
            inSeconds(deadlineOf(*leg->to, engagement, *alarm, policy) - now) / inSeconds(policy.doubt);
        const double weight = leg->to->main ? policy.mainWeight : 1;
        worth += engagement.pointsFor(*leg->to) * weight / (1 + maths::exp(-spare));
    }
    return worth - inSeconds(now - alarm.value_or(now)) * policy.pointsPerSecondOfAlarm;
}

} // namespace

battle::OpeningPlan choosePlan(const battle::BattleView& briefing, const rules::Ruleset& rules,
                               const rules::PlanningPolicy& policy) {
    const std::vector<battle::OpeningPlan> plans = plansOffered(briefing);
    std::vector<double> worths;
    std::ranges::transform(plans, std::back_inserter(worths),
                           [&](const battle::OpeningPlan& plan) { return worthOf(plan, briefing, rules, policy); });
    return *(plans.begin() + (std::ranges::max_element(worths) - worths.begin()));
}

} // namespace lw::commander
