/// The Overmind's account of itself: what it did and why, and what it believed at the time.
#pragma once

#include "geoscape/alien/mind/beliefs.hpp"
#include "geoscape/common/alien_event.hpp"

#include <utility>

namespace lw::geoscape {

struct BeliefSnapshot {
    GameTime time;
    std::int64_t resources = 0;
    double technology = 0;
    std::vector<Memory> losses;
    std::vector<earth::Position> outposts;
    std::optional<BaseEstimate> base;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, time, resources, technology, losses, outposts, base);
    }
};

struct AlienTally {
    int ufosLaunched = 0;
    int ufosLost = 0;
    std::int64_t gain = 0;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, ufosLaunched, ufosLost, gain); }
};

class Journal {
public:
    void record(const AlienEvent& event) {
        tally_.ufosLaunched += event.kind == AlienEventKind::UfoLaunched ? 1 : 0;
        tally_.ufosLost += event.kind == AlienEventKind::UfoLost ? 1 : 0;
        tally_.gain += event.kind == AlienEventKind::TaskSucceeded ? event.rule->worth : 0;
        if (isKept(event.kind)) {
            history_.push_back(event);
        }
        unread_.push_back(event);
    }

    void record(BeliefSnapshot snapshot) { snapshots_.push_back(std::move(snapshot)); }

    const AlienTally& tally() const { return tally_; }

    /// Everything but the coming and going of single UFOs, oldest first.
    const std::vector<AlienEvent>& history() const { return history_; }
    const std::vector<BeliefSnapshot>& snapshots() const { return snapshots_; }

    /// Every event since the last call. These are not saved.
    std::vector<AlienEvent> takeUnread() { return std::exchange(unread_, {}); }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, tally_, history_, snapshots_); }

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
