/// A convoy that arrives at a capital from all sides at once. If every ship does its work, the bloc leaves.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class InfiltrationTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Infiltration; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        const auto capital = pickCity(context, rule, isSeatOfPower);
        const auto isOnIt = [&](const TaskBrief& task) {
            return task.kind == kind() && task.objective.bloc == capital->bloc;
        };
        return capital && std::ranges::none_of(context.tasks, isOnIt) ? capital : std::nullopt;
    }

    Appeal appeal(TaskContext& /*context*/, const rules::TaskRule& /*rule*/,
                  const Objective& /*objective*/) const override {
        return {.reason = Reason::RipeForTaking};
    }

    /// As a stage, it leaves that to its operation's prize.
    bool takesBloc() const override { return !commission(); }

private:
    bool mustGetAway() const override { return false; }
    bool waveSucceeded() const override { return allDidTheirWork(); }

    void reward(TaskContext& context) override {
        if (Foothold* foothold = context.beliefs.footholdIn(objective().bloc); foothold && takesBloc()) {
            foothold->infiltrated = true;
        }
    }
};

} // namespace lw::geoscape
