/// The analysts' picture of the war: what is probably under way, and what has been learnt of the enemy.
#pragma once

#include "geoscape/common/dealings.hpp"
#include "geoscape/common/leads.hpp"
#include "rules/geo/countermeasure_rules.hpp"

namespace lw::campaign {

struct LeadView {
    geoscape::LeadId id;
    std::vector<geoscape::Clue> clues;
    geoscape::Assessment assessment;
    bool guarded = false; ///< Against what the analysts take it to be.
    std::optional<geoscape::Hindsight> hindsight;
};

struct CountermeasureView {
    Ref<rules::CountermeasureRule> rule;
    bool overcome = false;
};

struct Outlook {
    std::vector<LeadView> open;   ///< The soonest due first.
    std::vector<LeadView> closed; ///< The latest first.
    std::vector<CountermeasureView> countermeasures;
    std::vector<geoscape::WardenFile> wardens;
    std::vector<geoscape::Transmission> transmissions; ///< Oldest first.
    std::vector<geoscape::Ruse> ruses;
    std::vector<geoscape::Request> petitions;
    double persuasion = 1; ///< Multiplies the calm that an answer to the council brings.
};

} // namespace lw::campaign
