/// A run to an outpost that is short of stores. It lands at the outpost itself, so whoever follows it finds the
/// place.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class SupplyOutpostTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::SupplyOutpost; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& /*rule*/) const override {
        for (const Outpost& outpost : context.assets.outposts) {
            const auto isOnIt = [&](const TaskBrief& task) { return task.objective.outpost == outpost.id; };
            const bool runningOut = outpost.storesUntil - context.sky.now() < context.rules.overmind.outpostStores / 2;
            if (runningOut && std::ranges::none_of(context.tasks, isOnIt)) {
                Objective objective = objectiveAt(context, outpost.position);
                objective.outpost = outpost.id;
                return objective;
            }
        }
        return std::nullopt;
    }

    Appeal appeal(TaskContext& context, const rules::TaskRule& /*rule*/,
                  const Objective& /*objective*/) const override {
        const rules::OvermindRules& overmind = context.rules.overmind;
        return {overmind.outpostIncome * inDays(overmind.outpostStores), Reason::NeedsSupply};
    }

private:
    Clearance clear(TaskContext& context, const rules::Wave& /*wave*/) override {
        return context.assets.outpost(objective().outpost) ? Clearance::Go : Clearance::Abandon;
    }

    earth::Position workplace(TaskContext& /*context*/, const rules::Wave& /*wave*/) const override {
        return objective().place;
    }
    bool mustGetAway() const override { return false; }

    void reward(TaskContext& context) override {
        for (Outpost& outpost : context.assets.outposts) {
            if (outpost.id == objective().outpost) {
                outpost.level = std::min(outpost.level + 1, Outpost::highestLevel);
                outpost.storesUntil = context.sky.now() + context.rules.overmind.outpostStores;
            }
        }
    }
};

} // namespace lw::geoscape
