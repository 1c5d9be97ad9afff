/// A campaign as its setup and commands, with the state's hash once a day to show where a replay goes astray.
#pragma once

#include "campaign/campaign.hpp"
#include "game/game.hpp"

namespace lw::game {

struct Recording {
    struct RecordedEvent {
        campaign::Moment moment;
        std::variant<campaign::Command, StateHash> what;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, moment, what); }
    };

    /// Several campaigns' worth. A longer recording begins again from a snapshot, so that a save has a bounded size.
    static constexpr std::size_t mostEntries = 30'000;

    geoscape::Setup setup;
    std::optional<Snapshot> snapshot; ///< Where it begins, if not at the start of the campaign.
    std::vector<RecordedEvent> entries;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, setup, snapshot, entries); }
};

/// Plays it on the campaign from which it begins, and returns the last hash, or fails at the first entry that does not
/// come out the same.
Result<StateHash> replay(const Recording& recording, campaign::Campaign& campaign, Hasher hasher);

} // namespace lw::game
