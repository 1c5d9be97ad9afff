/// One of the Overmind's plans as it stands: a chain of tasks, of which one runs at a time.
#pragma once

#include "geoscape/alien/tasks/task_context.hpp"

namespace lw::geoscape {

struct Operation {
    OperationId id;
    Ref<rules::OperationRule> rule;
    MaybeRef<rules::WardenRule> warden;
    Objective aim;
    std::size_t stage = 0;
    bool retrying = false; ///< This stage has failed before.
    int setbacks = 0;
    bool stageIsRunning = false;
    /// Once it is over. `Succeeded` means only that its last stage did, until the prize has been claimed.
    std::optional<OperationOutcome> outcome;

    const rules::StageTask& stageTask() const {
        const rules::Stage& present = rule->stages[stage];
        return retrying && present.fallback ? *present.fallback : present.usual;
    }
    bool isAtLastStage() const { return stage + 1 == rule->stages.size(); }
    Commission commission() const { return {id, warden, retrying || isAtLastStage()}; }

    AlienEvent event(AlienEventKind kind, GameTime now) const {
        return {.kind = kind,
                .time = now,
                .place = aim.place,
                .bloc = aim.bloc,
                .operation = rule,
                .outcome = outcome,
                .warden = warden};
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, rule, warden, aim, stage, retrying, setbacks, stageIsRunning, outcome);
        // A mod may have shortened the list since this was saved.
        if constexpr (isLoading<decltype(archive)>) {
            stage = std::min(stage, rule->stages.size() - 1);
        }
    }
};

} // namespace lw::geoscape
