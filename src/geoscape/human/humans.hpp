/// All that the player's side owns and knows. Nothing in it leads to the aliens' true state.
#pragma once

#include "geoscape/human/bases.hpp"
#include "geoscape/human/campaign_log.hpp"
#include "geoscape/human/contacts.hpp"
#include "geoscape/human/ledger.hpp"
#include "geoscape/human/research.hpp"

namespace lw::geoscape {

struct Humans {
    PerEnum<Department, bool> delegated;
    Bases bases;
    Recruiter recruiter;
    Ledger ledger;
    int monthsInDebt = 0;
    Contacts contacts;
    Random rumourDraws;
    Armoury armoury;
    Research research;
    CampaignLog log;

    /// Only for loading into.
    Humans() = default;
    explicit Humans(const Setting& setting);

    HumanBase& placeBase(std::string name, earth::Position position, const GeoContext& context);

    /// A new soldier, whose name no other has had.
    Soldier recruit(const rules::GeoRules& rules, rules::Role role);

    /// What the scientists are working on. Nothing if no topic in the queue is open.
    Ref<rules::TopicRule> currentTopic() const;
    bool isForSale(const rules::ItemRule& item) const { return item.price && research.knows(item.needs); }

    /// Whether a topic's specimen has been seen, and those of all that it needs.
    bool isRevealed(Ref<rules::TopicRule> topic) const;
};

void addToMemorial(CampaignLog& log, const Soldier& soldier, Death death, earth::Position place,
                   const GeoContext& context);

} // namespace lw::geoscape
