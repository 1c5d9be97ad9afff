/// Works out what a save of format 1 did not hold from what it did.
#pragma once

#include "geoscape/human/humans.hpp"

#include <vector>

namespace lw::geoscape {

/// Format 1 listed every payment since the start.
struct LedgerOfFormat1 {
    struct Payment {
        GameTime time;
        Account account{};
        Money amount;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, account, amount); }
    };

    Money opening;
    std::vector<Payment> entries;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, opening, entries); }
};

/// Sets the funds, the ranks of the fallen, what was paid for unfinished facilities and jobs, and the weapons that each
/// aircraft came with, as well as the ledger and today's rules can tell.
void migrateFromFormat1(Humans& humans, const LedgerOfFormat1& ledger, const rules::GeoRules& rules);

/// Gives the living faces, ceilings, traits and perks, and the dead faces and epitaphs, and finds the first candidates.
void fleshOutFormat1Soldiers(Humans& humans, Seed seed, const rules::GeoRules& rules);

/// Sets the purchases exactly, for a save that was made without mods.
void recallBaseGamePurchases(HumanBase& base, const rules::GeoRules& rules);

} // namespace lw::geoscape
