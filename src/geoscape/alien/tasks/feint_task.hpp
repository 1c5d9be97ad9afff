/// A loud decoy, sent shortly before another task's last wave. It succeeds if it draws an aircraft off, and then runs.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class FeintTask final : public WithOwnFields<FeintTask, InvasionTask> {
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

    /// What the task that it covers stands to lose.
    Appeal appeal(TaskContext& context, const rules::TaskRule& /*rule*/, const Objective& objective) const override {
        const TaskBrief& covered = *std::ranges::find(context.tasks, objective.covers, &TaskBrief::id);
        return {covered.worth * context.beliefs.risk(covered.objective.place), Reason::CoveringAnother};
    }

    bool courtsDanger() const override { return true; }
    std::optional<OperationId> cipher() const override { return falseCipher_; }

    bool onAircraftSeen(std::span<const Sighting> aircraft) override {
        constexpr Km chased{400};
        bool drawn = false;
        for (Craft& ufo : succeeded() ? std::span<Craft>() : ufos()) {
            Flight& flight = ufo.flight();
            for (const Sighting& sighting : aircraft) {
                if (earth::isWithin(sighting.track.position, flight.position, chased)) {
                    // It flees the way that it is heading.
                    flight.orders.via.clear();
                    flight.steer(earth::travel(flight.position,
                                               earth::bearing(flight.position, sighting.track.position) + Degrees{180},
                                               chased),
                                 flight.topSpeed());
                    drawn = true;
                }
            }
        }
        return drawn;
    }

    void ownFields(auto& archive, unsigned version) {
        if (version >= 2) {
            fields(archive, falseCipher_);
        }
    }

private:
    static constexpr Duration headStart = 1h;

    /// A decoy is meant to be chased.
    bool wantsEscort(const rules::Wave& /*wave*/) const override { return false; }
    bool waveSucceeded() const override { return false; }

    /// To cover a stage, it passes for another operation.
    void onStarted(TaskContext& context) override {
        const auto covered = std::ranges::find(context.tasks, objective().covers, &TaskBrief::id);
        if (covered != context.tasks.end() && covered->isStage) {
            falseCipher_ = context.assets.operationIds.next();
        }
    }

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

    std::optional<OperationId> falseCipher_;
};

} // namespace lw::geoscape
