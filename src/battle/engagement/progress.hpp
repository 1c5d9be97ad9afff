/// How far a battle has come with its objectives.
#pragma once

#include "battle/comms/reconnaissance.hpp"
#include "battle/field/landing_zone.hpp"
#include "battle/true_state/battle_state.hpp"
#include "core/find.hpp"

namespace lw::battle {

/// Some people whom the squad is to get away, who keep together.
struct PeopleGroup {
    Spot at;                     ///< Where reconnaissance found them.
    std::vector<AgentId> people; ///< Empty while they are held captive.
    AgentId vehicle;
    Duration worked{};
    bool reached = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at, people, vehicle, worked, reached); }
};

struct ObjectiveProgress {
    std::string id;
    Ref<rules::ObjectiveRule> rule; ///< Found again by the id on loading.
    ObjectiveStatus status = ObjectiveStatus::Open;
    Spot at; ///< Where it is, as far as the squad knows.
    Spot destination;
    Duration worked{};
    Duration spoiled{};
    AgentId carrier;
    AgentId target; ///< To kill or to capture.
    std::vector<PeopleGroup> groups;
    bool touched = false; ///< The squad has begun on it.

    bool isOpen() const { return status == ObjectiveStatus::Open; }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, status, at, destination, worked, spoiled, carrier, target, groups, touched);
    }
};

/// One of a force that waits for something to happen. Its arrival is due that long afterwards.
struct WaitingAlien {
    rules::ForceTrigger trigger = rules::ForceTrigger::Alarm;
    std::string objectiveId;
    Arrival arrival;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, trigger, objectiveId, arrival); }
};

/// A facility of the base that raiders have been in.
struct RaidedFacility {
    int module = 0;
    Duration held{};
    bool damaged = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, module, held, damaged); }
};

struct EngagementProgress {
    Ref<rules::EngagementRule> rule;
    std::vector<ObjectiveProgress> objectives;
    std::vector<WaitingAlien> waiting;
    std::vector<RaidedFacility> facilities;
    std::optional<Duration> alarmAt;

    std::vector<LandingZone> zones;
    Reconnaissance reconnaissance;

    // What the player has chosen.
    Bearing zone = Bearing::East;
    std::string firstObjective; ///< The Leader sees to it, and then to the main one.
    bool leaving = false;

    /// Null if there is none.
    const ObjectiveProgress* find(std::string_view id) const {
        return findOrNull(objectives, id, &ObjectiveProgress::id);
    }
    bool isMainMet() const {
        return std::ranges::any_of(objectives, [](const ObjectiveProgress& each) {
            return each.rule->main && each.status == ObjectiveStatus::Met;
        });
    }
    /// Nothing if it has no clock, or that has not started.
    std::optional<Duration> timeLeft(const rules::ObjectiveRule& objective, Duration now) const {
        if (!objective.clock || (objective.clockWaitsForAlarm && !alarmAt)) {
            return std::nullopt;
        }
        return std::max(Duration{}, (objective.clockWaitsForAlarm ? *alarmAt : Duration{}) + *objective.clock - now);
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, rule, objectives, waiting, facilities, alarmAt, zones, reconnaissance, zone, firstObjective,
               leaving);
        if constexpr (isLoading<decltype(archive)>) {
            for (ObjectiveProgress& objective : objectives) {
                objective.rule = rule->objective(objective.id);
            }
            // A mod may have taken one away since the battle was saved.
            std::erase_if(objectives, [](const ObjectiveProgress& each) { return !each.rule; });
            checkLoaded(!zones.empty(), "a battle has no landing zone");
        }
    }
};

} // namespace lw::battle
