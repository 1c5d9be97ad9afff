/// The operations that are under way. They say which tasks to start, and the Overmind owns those.
#pragma once

#include "geoscape/alien/operation.hpp"

#include <map>

namespace lw::geoscape {

class Operations {
public:
    /// Begins one if there is room, and one suits. `elapsed` is since the invasion began.
    void plan(TaskContext& context, Duration elapsed);
    /// Whatever there is room for.
    OperationId begin(Operation operation, TaskContext& context);

    /// Goes on to the next stage, replans, or gives up.
    void onStageEnded(OperationId id, bool succeeded, TaskContext& context);

    /// One that is over and has no task running, or null.
    const Operation* firstFinished() const;
    /// Takes the prize or the loss, and drops the operation.
    void conclude(OperationId id, OperationOutcome outcome, TaskContext& context);

    /// Null if there is none.
    const Operation* find(OperationId id) const;
    std::vector<Operation>& all() { return running_; }
    const std::vector<Operation>& all() const { return running_; }
    /// The scores of its last choice. They are not saved.
    const std::vector<Weighing>& weighed() const { return weighed_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, running_, restingUntil_, nextAt_); }

private:
    bool isOpen(const rules::OperationRule& rule, const TaskContext& context, Duration elapsed) const;

    std::vector<Operation> running_;
    std::map<std::string, GameTime> restingUntil_; ///< By the id of a rule.
    GameTime nextAt_;
    std::vector<Weighing> weighed_;
};

} // namespace lw::geoscape
