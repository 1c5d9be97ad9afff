/// The Overmind as it truly is, for someone who only watches. No player is given it.
#pragma once

#include "campaign/views/intelligence.hpp"
#include "geoscape/craft/machine/terms.hpp"
#include "rules/common/habit.hpp"

namespace lw::campaign {

struct MachineView {
    struct Step {
        geoscape::StateKind from{};
        geoscape::Outcome outcome{};
        geoscape::StateKind to{};
    };

    geoscape::CraftId id;
    Ref<rules::CraftType> type;
    earth::Position position;
    geoscape::MissionKind mission{};
    geoscape::StateKind state{};
    std::vector<Step> steps; ///< Its mission's table.
};

struct TaskView {
    geoscape::TaskId id;
    Ref<rules::TaskRule> rule;
    earth::Position place;
    std::optional<geoscape::OperationId> operation;
    std::size_t wave = 0;
    std::optional<GameTime> dueAt; ///< Nothing while that wave is out.
    std::vector<MachineView> ufos;
};

struct OperationView {
    geoscape::OperationId id;
    Ref<rules::OperationRule> rule;
    Ref<rules::WardenRule> warden; ///< May be nothing.
    earth::Position place;
    std::size_t stage = 0;
    int setbacks = 0;
};

struct MindView {
    BeliefView beliefs;
    rules::Habits habits;
    std::vector<Ref<rules::CountermeasureRule>> countermeasures;
    std::vector<geoscape::Weighing> operationScores; ///< Of its last choice, the best first, as are the next.
    std::vector<geoscape::Weighing> taskScores;
    std::vector<OperationView> operations;
    std::vector<TaskView> tasks;
    std::vector<MachineView> aircraft; ///< The humans', of those that are out.
};

} // namespace lw::campaign
