/// Scouts search where the evidence puts a base. The attack launches only if one of them finds it.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class RetaliationTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Retaliation; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& /*rule*/) const override {
        if (context.beliefs.grievance() < context.rules.overmind.grievance) {
            return std::nullopt;
        }
        const auto estimate = context.beliefs.likeliestBase(context.sky);
        return estimate ? std::optional(objectiveAt(context, estimate->place)) : std::nullopt;
    }

    Appeal appeal(TaskContext& context, const rules::TaskRule& rule, const Objective& /*objective*/) const override {
        // Each scout that is lost adds to the grievance, so without a limit this task would feed on its own failures.
        const double anger = std::min(1.0, context.beliefs.grievance() / context.rules.overmind.grievance - 1);
        return {rule.worth * anger / 2, Reason::Revenge};
    }

    bool courtsDanger() const override { return true; }
    rules::SiteKind landingSite() const override { return rules::SiteKind::Base; }

    bool isLookingForBases(const Craft& ufo) const override { return ufo.isIn(StateKind::Searching); }

    void onBaseDestroyed(earth::Position place, TaskContext& context) override {
        if (objective().place == place) {
            succeed(context);
        }
    }

private:
    /// A base that was found long ago may have gone, so it is scouted again before it is attacked.
    static bool hasFreshFind(const Beliefs& beliefs) {
        return !beliefs.foundBases().empty() && beliefs.foundBases().back().weight > 0.8;
    }

    Clearance clear(TaskContext& context, const rules::Wave& wave) override {
        const auto estimate = context.beliefs.likeliestBase(context.sky);
        if (!estimate) {
            return Clearance::Abandon;
        }
        aimAt(objectiveAt(context, estimate->place));
        if (wave.duty == rules::Duty::Land) {
            return hasFreshFind(context.beliefs) ? Clearance::Go : Clearance::Abandon;
        }
        return hasFreshFind(context.beliefs) ? Clearance::Skip : Clearance::Go;
    }

    Reason whyAbandoned() const override { return Reason::BaseNotFound; }

    earth::Position workplace(TaskContext& /*context*/, const rules::Wave& /*wave*/) const override {
        return objective().place;
    }
    bool mustGetAway() const override { return false; }
    bool cannotWait(const rules::Wave& wave) const override { return wave.duty == rules::Duty::Land; }

    void onWaveEnded(TaskContext& context, const rules::Wave& wave) override {
        found_ = wave.duty == rules::Duty::Survey && hasFreshFind(context.beliefs);
        if (!InvasionTask::waveSucceeded() || found_) {
            return;
        }
        // An assault that finds a base ends with the fall of one side, and never gets here with its work done.
        context.beliefs.noteEmptySearch(objective().place, rule().spread);
    }

    bool waveSucceeded() const override { return found_; }

    bool found_ = false; ///< By the wave that has just ended. It is read at once, and not saved.
};

} // namespace lw::geoscape
