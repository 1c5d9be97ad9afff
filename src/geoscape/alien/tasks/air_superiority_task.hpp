/// Fighters that lie in wait where a UFO was lost. It succeeds if they shoot an aircraft down.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class AirSuperiorityTask final : public WithOwnFields<AirSuperiorityTask, InvasionTask> {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::AirSuperiority; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& /*rule*/) const override {
        if (context.beliefs.grievance() < context.rules.overmind.grievance / 2) {
            return std::nullopt;
        }
        return objectiveAt(context, context.random.pick(context.beliefs.losses()).place);
    }

    Appeal appeal(TaskContext& context, const rules::TaskRule& rule, const Objective& objective) const override {
        return {rule.worth * 2 * context.beliefs.risk(objective.place), Reason::Revenge};
    }

    bool courtsDanger() const override { return true; }
    void onAircraftDowned() override { downedAnAircraft_ = true; }

    void ownFields(auto& archive, unsigned version) {
        if (version >= 2) {
            fields(archive, downedAnAircraft_);
        }
    }

private:
    bool waveSucceeded() const override { return downedAnAircraft_; }

    bool downedAnAircraft_ = false;
};

} // namespace lw::geoscape
