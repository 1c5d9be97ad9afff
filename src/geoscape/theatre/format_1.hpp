/// Works out what a save of format 1 did not hold from what it did.
#pragma once

#include "geoscape/human/campaign_log.hpp"
#include "geoscape/human/human_base.hpp"
#include "geoscape/human/ledger.hpp"

#include <vector>

namespace lw::geoscape {

/// Format 1 listed every payment since the start.
struct LedgerOfFormat1 {
    struct Entry {
        GameTime time;
        Account account{};
        Money amount;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, account, amount); }
    };

    Money opening;
    std::vector<Entry> entries;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, opening, entries); }
};

/// The funds, and the flows that no monthly report has counted.
Ledger balanceOf(const LedgerOfFormat1& ledger, const CampaignLog& campaignLog);

/// Sets what was paid for the base's unfinished facilities and jobs, and the weapons that its aircraft came with, as
/// well as the ledger and today's rules can tell.
void recallPurchases(HumanBase& base, const LedgerOfFormat1& ledger);

/// The same, exactly, for a save that was made without mods.
void recallBaseGamePurchases(HumanBase& base, const rules::GeoRules& rules);

void recallRanks(std::vector<Fallen>& memorial, const rules::GeoRules& rules);

} // namespace lw::geoscape
