/// A loud decoy, sent shortly before another task's last wave, to draw the interceptors away from it.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class FeintTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Feint; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        for (const TaskBrief& task : context.tasks) {
            if (needsCover(context, task)) {
                // Near enough for the same bases to answer it, and too far for their aircraft to answer both.
                const auto estimate = context.beliefs.likeliestBase(context.sky);
                const earth::Position base = estimate ? estimate->place : task.objective.place;
                const Degrees away = earth::bearing(base, task.objective.place) + Degrees{180};
                Objective objective = objectiveAt(context, earth::travel(base, away, rule.spread * 3));
                objective.covers = task.id;
                return objective;
            }
        }
        return std::nullopt;
    }

    Appeal appeal(TaskContext& context, const rules::TaskRule& rule, const Objective& /*objective*/) const override {
        return {static_cast<double>(costOf(rule, context)) * 3, Reason::CoveringAnother};
    }

    bool courtsDanger() const override { return true; }

private:
    static constexpr Duration headStart = 1h;

    /// A decoy is meant to be chased.
    bool wantsEscort(const rules::Wave& /*wave*/) const override { return false; }

    bool needsCover(const TaskContext& context, const TaskBrief& task) const {
        constexpr double leastRisk = 0.15;
        const auto coversIt = [&](const TaskBrief& other) { return other.objective.covers == task.id; };
        return task.kind != kind() && task.finalWaveAt > context.sky.now() + headStart &&
               context.beliefs.risk(task.objective.place) > leastRisk && std::ranges::none_of(context.tasks, coversIt);
    }

    Clearance clear(TaskContext& context, const rules::Wave& /*wave*/) override {
        const auto covered = std::ranges::find(context.tasks, objective().covers, &TaskBrief::id);
        if (covered == context.tasks.end() || !covered->finalWaveAt) {
            return Clearance::Abandon;
        }
        return *covered->finalWaveAt - context.sky.now() <= headStart ? Clearance::Go : Clearance::Wait;
    }
};

} // namespace lw::geoscape
