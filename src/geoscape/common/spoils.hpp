/// What a battle brings to the campaign, worked out once for the debriefing and for the stores.
#pragma once

#include "geoscape/common/ids.hpp"
#include "rules/geo/campaign_rules.hpp"

namespace lw::geoscape {

struct Spoils {
    struct Survivor {
        SoldierId soldier;
        Duration hospital{};
        Ref<rules::RankRule> promotion; ///< May be nothing.
    };

    std::vector<rules::Stock> salvage; ///< With the bodies.
    std::vector<rules::Stock> captives;
    int captivesLost = 0; ///< For want of a cell.
    Money worth;          ///< Of it all, on the market.
    std::vector<Survivor> survivors;
};

} // namespace lw::geoscape
