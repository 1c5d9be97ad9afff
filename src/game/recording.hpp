/// A campaign as its setup and commands, with the state's hash once a day to show where a replay goes astray.
#pragma once

#include "campaign/campaign.hpp"
#include "game/game.hpp"

namespace lw::game {

struct Recording {
    struct Entry {
        campaign::Moment moment;
        std::variant<campaign::Command, StateHash> what;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, moment, what); }
    };

    geoscape::Setup setup;
    std::vector<Entry> entries;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, setup, entries); }
};

/// Plays it from the start and returns the last hash, or fails at the first entry that does not come out the same.
Result<StateHash> replay(const Recording& recording, const campaign::World& world, Hasher hasher);

} // namespace lw::game
