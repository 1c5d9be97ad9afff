/// The Overmind's log: what it did and why, and what it believed at the time.
#pragma once

#include "core/history.hpp"
#include "geoscape/alien/mind/beliefs.hpp"
#include "geoscape/common/alien_event.hpp"

#include <map>
#include <utility>

namespace lw::geoscape {

struct BeliefSnapshot {
    GameTime time;
    std::int64_t resources = 0;
    double technology = 0;
    std::vector<Memory> losses;
    std::vector<earth::Position> outposts;
    std::optional<BaseEstimate> base;

    double design = 0;

    void serialize(auto& archive, unsigned version) {
        fields(archive, time, resources, technology, losses, outposts, base);
        if (version >= 2) {
            fields(archive, design);
        }
    }
};

struct AlienTally {
    int ufosLaunched = 0;
    int ufosLost = 0;
    std::int64_t gain = 0;
    PerEnum<rules::TaskKind, int> tasksStarted;
    PerEnum<rules::TaskKind, int> tasksSucceeded;
    std::map<std::string, int> operationsBegun; ///< By id.
    int operationsSucceeded = 0;
    int operationsFoiled = 0;
    std::vector<Ref<rules::CountermeasureRule>> countermeasures; ///< All that it has ever adopted.

    void countPlan(const AlienEvent& event) {
        if (event.kind == AlienEventKind::OperationBegun) {
            ++operationsBegun[event.operation->id];
        }
        operationsSucceeded += event.kind == AlienEventKind::OperationSucceeded ? 1 : 0;
        operationsFoiled += event.kind == AlienEventKind::OperationFoiled ? 1 : 0;
        gain += event.kind == AlienEventKind::OperationSucceeded ? event.operation->worth : 0;
        if (event.kind == AlienEventKind::CountermeasureAdopted &&
            std::ranges::count(countermeasures, event.countermeasure) == 0) {
            countermeasures.push_back(event.countermeasure);
        }
    }

    void countTask(const AlienEvent& event) {
        if (event.rule) {
            tasksStarted[event.rule->kind] += event.kind == AlienEventKind::TaskStarted ? 1 : 0;
            tasksSucceeded[event.rule->kind] += event.kind == AlienEventKind::TaskSucceeded ? 1 : 0;
        }
    }

    void serialize(auto& archive, unsigned version) {
        fields(archive, ufosLaunched, ufosLost, gain);
        if (version >= 2) {
            fields(archive, tasksStarted, tasksSucceeded, operationsBegun, operationsSucceeded, operationsFoiled,
                   countermeasures);
        }
    }
};

class Journal {
public:
    /// Each limit holds about three years, after which old entries are thinned out.
    static constexpr std::size_t mostEvents = 2000;
    static constexpr std::size_t mostSnapshots = 360;

    void record(const AlienEvent& event) {
        tally_.ufosLaunched += event.kind == AlienEventKind::UfoLaunched ? 1 : 0;
        tally_.ufosLost += event.kind == AlienEventKind::UfoLost ? 1 : 0;
        tally_.gain += event.kind == AlienEventKind::TaskSucceeded ? event.rule->worth : 0;
        tally_.countTask(event);
        tally_.countPlan(event);
        if (isKept(event.kind)) {
            addThinning(history_, event, mostEvents);
        }
        unread_.push_back(event);
    }

    void record(BeliefSnapshot snapshot) { addThinning(snapshots_, std::move(snapshot), mostSnapshots); }

    const AlienTally& tally() const { return tally_; }

    /// Every event but launches and losses of single UFOs, oldest first. The tally counts what has been thinned out.
    const std::vector<AlienEvent>& history() const { return history_; }
    const std::vector<BeliefSnapshot>& snapshots() const { return snapshots_; }

    /// Every event since the last call. These are not saved.
    std::vector<AlienEvent> takeUnread() { return std::exchange(unread_, {}); }

    void serialize(auto& archive, unsigned version) {
        fields(archive, tally_, history_, snapshots_);
        if (version == 1) {
            checkLoaded(!snapshots_.empty(), "the day on which it began is missing");
            for (const AlienEvent& event : history_) {
                tally_.countTask(event);
            }
        }
    }

private:
    static bool isKept(AlienEventKind kind) {
        return kind != AlienEventKind::UfoLaunched && kind != AlienEventKind::UfoLost;
    }

    AlienTally tally_;
    std::vector<AlienEvent> history_;
    std::vector<BeliefSnapshot> snapshots_;
    std::vector<AlienEvent> unread_;
};

} // namespace lw::geoscape
