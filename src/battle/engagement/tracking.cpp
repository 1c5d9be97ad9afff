#include "battle/engagement/tracking.hpp"

#include "battle/engagement/people.hpp"
#include "battle/true_state/harm.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::ObjectiveKind;

constexpr double worksWithinM = 2.6;
constexpr double holdsWithinM = 9;
constexpr double spoilsWithinM = 3;
/// Nobody works with more suppression than this.
constexpr double tooPinnedToWork = 0.6;
/// The share of a blast's radius within which it destroys a thing.
constexpr double wreckingShare = 0.5;
constexpr double demolitionM = 3;
constexpr double nearlyThereM = 15;

/// Null if there is none.
Agent* workerAt(BattleState& state, Spot spot, double metres, auto suits) {
    const auto found = std::ranges::find_if(state.agents, [&](const Agent& agent) {
        return agent.isInTheOpen() && withinOnLevel(agent.body.position, spot, metres) &&
               agent.body.suppression < tooPinnedToWork && suits(agent);
    });
    return found == state.agents.end() ? nullptr : &*found;
}

class ObjectiveTracker {
public:
    ObjectiveTracker(BattleState& state, EngagementProgress& progress, Duration elapsed)
        : state_(state), progress_(progress), elapsed_(elapsed) {}

    void track() {
        listenForAlarm();
        for (ObjectiveProgress& objective : progress_.objectives) {
            if (objective.rule->isAboutPeople()) {
                leadPeople(state_, objective, elapsed_);
            }
            if (objective.rule->at == rules::Whereabouts::Facilities) {
                watchFacilities(objective);
            }
            if (objective.isOpen()) {
                pursue(objective);
            }
            if (objective.isOpen()) {
                endanger(objective);
            }
            if (objective.touched) {
                release(rules::ForceTrigger::Objective, objective.id);
            }
        }
    }

    void settle(ObjectiveProgress& objective, ObjectiveStatus status) {
        objective.status = status;
        objective.touched = objective.touched || status == ObjectiveStatus::Met;
        state_.record(true, ObjectiveSettled{objective.id, status});
    }

    void judgePeople(ObjectiveProgress& objective) {
        const Headcount count = countPeople(state_, objective);
        if (count.safe >= objective.rule->need || count.alive() < objective.rule->need) {
            settle(objective, count.safe >= objective.rule->need ? ObjectiveStatus::Met : ObjectiveStatus::Failed);
        }
    }

private:
    void listenForAlarm() {
        const auto isOfSquad = [&](const EnemyReport& report) { return state_[report.id].side == Faction::Squad; };
        if (!progress_.alarmAt && std::ranges::any_of(state_.boards[Faction::Aliens].sightings(), isOfSquad)) {
            progress_.alarmAt = state_.now;
            state_.record(true, AlarmRaised{});
            release(rules::ForceTrigger::Alarm, "");
        }
    }

    void release(rules::ForceTrigger trigger, std::string_view objectiveId) {
        const auto isReleased = [&](const WaitingAlien& alien) {
            return alien.trigger == trigger && alien.objectiveId == objectiveId;
        };
        for (const WaitingAlien& alien : progress_.waiting) {
            if (isReleased(alien) &&
                state_.boards[Faction::Aliens].members.size() + state_.arrivals.size() < rules::mostAliens) {
                state_.arrivals.emplace_back(alien.arrival).due += state_.now;
            }
        }
        std::erase_if(progress_.waiting, isReleased);
    }

    /// The soldier who finishes the work, if one does now.
    Agent* work(ObjectiveProgress& objective, double metres) {
        Agent* soldier = workerAt(state_, objective.at, metres,
                                  [](const Agent& agent) { return agent.isSoldier() && !agent.body.laden; });
        if (soldier) {
            objective.touched = true;
            objective.worked = std::min(objective.rule->work, objective.worked + elapsed_);
        }
        return objective.worked >= objective.rule->work ? soldier : nullptr;
    }

    void pursue(ObjectiveProgress& objective) {
        const rules::ObjectiveRule& rule = *objective.rule;
        if (rule.isAboutPeople()) {
            judgePeople(objective);
        } else if (state_.has(objective.target)) {
            judgeTarget(objective);
        } else if (rule.kind == ObjectiveKind::Carry) {
            carry(objective);
        } else if (rule.kind == ObjectiveKind::Destroy) {
            demolish(objective);
        } else if (rule.kind != ObjectiveKind::Clear && rule.at != rules::Whereabouts::Facilities &&
                   work(objective, rule.kind == ObjectiveKind::Hold ? holdsWithinM : worksWithinM)) {
            settle(objective, ObjectiveStatus::Met);
        }
    }

    void judgeTarget(ObjectiveProgress& objective) {
        const Agent& target = state_[objective.target];
        const Status status = target.body.status;
        if (status != Status::Active) {
            const bool spoiled =
                status == Status::Escaped || (status == Status::Dead && objective.rule->kind == ObjectiveKind::Capture);
            settle(objective, spoiled ? ObjectiveStatus::Failed : ObjectiveStatus::Met);
        } else if (state_.squadSees(target)) {
            objective.at = target.body.position;
        }
    }

    void carry(ObjectiveProgress& objective) {
        if (!state_.has(objective.carrier)) {
            if (Agent* soldier = work(objective, worksWithinM)) {
                objective.carrier = soldier->id;
                soldier->body.laden = true;
                state_.record(true, ObjectiveInHand{objective.id});
            }
            return;
        }
        Agent& carrier = state_[objective.carrier];
        objective.at = centreOf(cellAt(carrier.body.position));
        if (carrier.body.status == Status::Escaped ||
            withinOnLevel(objective.at, state_.field.exit, holdsWithinM / 2)) {
            settle(objective, ObjectiveStatus::Met);
        }
        if (!carrier.active() || !objective.isOpen()) {
            carrier.body.laden = false;
            objective.carrier = {};
        }
    }

    void demolish(ObjectiveProgress& objective) {
        const auto wrecks = [&](const Blast& blast) {
            return withinOnLevel(blast.centre, objective.at, blast.radiusM * wreckingShare);
        };
        if (std::ranges::any_of(state_.effects.blasts, wrecks) || work(objective, worksWithinM)) {
            state_.effects.blasts.push_back({state_.now, objective.at, demolitionM});
            state_.field.raiseSmoke(objective.at, demolitionM);
            state_.record(true, Exploded{state_.rules->squadDoctrine().charge->id, objective.at});
            settle(objective, ObjectiveStatus::Met);
        }
    }

    void endanger(ObjectiveProgress& objective) {
        const rules::ObjectiveRule& rule = *objective.rule;
        const bool taken = state_.has(objective.carrier) ||
                           (!objective.groups.empty() && std::ranges::all_of(objective.groups, &PeopleGroup::reached));
        if (taken) {
            return;
        }
        const auto spoils = [&](const Agent& alien) {
            return alien.side == Faction::Aliens && alien.mind.home == objective.at && alien.id != objective.target;
        };
        if (rule.spoil > Duration{} && rule.at != rules::Whereabouts::Facilities &&
            workerAt(state_, objective.at, spoilsWithinM, spoils)) {
            if (objective.spoiled == Duration{}) {
                state_.record(true, ObjectiveThreatened{objective.id});
            }
            objective.spoiled += elapsed_;
        }
        const bool late = progress_.timeLeft(rule, state_.now) == Duration{};
        if (late || (rule.unseen && progress_.alarmAt) ||
            (rule.spoil > Duration{} && objective.spoiled >= rule.spoil)) {
            settle(objective, ObjectiveStatus::Failed);
        }
        if (late && rule.aliensLeave) {
            letAliensLeave();
        }
    }

    /// They take with them whatever is still in their craft.
    void letAliensLeave() {
        for (ObjectiveProgress& objective : progress_.objectives) {
            const bool aboard =
                objective.rule->at == rules::Whereabouts::Heart || objective.rule->at == rules::Whereabouts::Inside;
            if (objective.isOpen() && aboard && !state_.has(objective.carrier) &&
                std::ranges::none_of(objective.groups, &PeopleGroup::reached)) {
                settle(objective, ObjectiveStatus::Failed);
            }
        }
        for (Agent& alien : state_.agents) {
            if (alien.side == Faction::Aliens && alien.active()) {
                takeOutOfFight(state_, alien, Status::Escaped);
            }
        }
        state_.arrivals.clear();
    }

    /// A facility is damaged once raiders have been in it for long enough. The ways in take no harm.
    void watchFacilities(ObjectiveProgress& objective) {
        std::vector<int> entered;
        for (const Agent& alien : state_.agents) {
            const RoomNumber room = state_.field.at(alien.body.position).room;
            if (alien.side != Faction::Aliens || !alien.active() || room == 0) {
                continue;
            }
            const int module = state_.field.rooms[room - 1].purpose.module;
            RaidedFacility* facility = findOrNull(progress_.facilities, module, &RaidedFacility::module);
            if (facility && !facility->damaged && std::ranges::count(entered, module) == 0) {
                entered.push_back(module);
                facility->held += elapsed_;
                facility->damaged = facility->held >= objective.rule->spoil;
                if (facility->damaged) {
                    state_.record(true, FacilityDamaged{room});
                }
            }
        }
        if (objective.isOpen() &&
            std::ranges::count_if(progress_.facilities, &RaidedFacility::damaged) > objective.rule->need) {
            settle(objective, ObjectiveStatus::Failed);
        }
    }

    BattleState& state_;
    EngagementProgress& progress_;
    Duration elapsed_;
};

} // namespace

void trackObjectives(BattleState& state, EngagementProgress& progress, Duration elapsed) {
    ObjectiveTracker(state, progress, elapsed).track();
}

void settleObjectives(BattleState& state, EngagementProgress& progress, bool fieldHeld) {
    ObjectiveTracker tracker(state, progress, {});
    tracker.track();
    const bool anyoneLeft = std::ranges::any_of(state.agents, [](const Agent& agent) {
        return agent.isSoldier() && (agent.active() || agent.body.status == Status::Escaped);
    });
    for (ObjectiveProgress& objective : progress.objectives) {
        if (!fieldHeld) {
            bringPeopleIn(state, objective, nearlyThereM);
        }
        if (objective.isOpen() && objective.rule->isAboutPeople()) {
            tracker.judgePeople(objective);
        }
        if (objective.isOpen()) {
            tracker.settle(objective, fieldHeld ? ObjectiveStatus::Met : ObjectiveStatus::Failed);
        }
        // A captive does not walk home alone.
        if (objective.rule->kind == ObjectiveKind::Capture && objective.status == ObjectiveStatus::Met && !anyoneLeft) {
            tracker.settle(objective, ObjectiveStatus::Failed);
        }
    }
}

} // namespace lw::battle
