/// All that the player's side owns and knows. Nothing in it leads to the aliens' true state.
#pragma once

#include "geoscape/human/aircrew.hpp"
#include "geoscape/human/analysts.hpp"
#include "geoscape/human/bases.hpp"
#include "geoscape/human/campaign_log.hpp"
#include "geoscape/human/contacts.hpp"
#include "geoscape/human/ledger.hpp"
#include "geoscape/human/recruiter.hpp"
#include "geoscape/human/research.hpp"

namespace lw::geoscape {

/// The business that is open with the council. Rules are listed by their ids.
struct CouncilBusiness {
    std::vector<Request> requests;
    std::map<std::string, GameTime> restingUntil; ///< Requests and petitions.
    GameTime nextRequestAt;
    std::map<std::string, GameTime> guardedUntil; ///< Operations.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, requests, restingUntil, nextRequestAt, guardedUntil);
    }
};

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
    std::vector<Prisoner> prisoners;
    Analysts analysts;
    Aircrew aircrew;
    CouncilBusiness council;
    std::vector<Ruse> ruses;

    /// Only for loading into.
    Humans() = default;
    explicit Humans(const Setting& setting);

    HumanBase& placeBase(std::string name, earth::Position position, const GeoContext& context);

    /// A new soldier, whose name no other has had.
    Soldier recruit(const rules::GeoRules& rules, rules::Role role);

    /// Makes up the number of candidates.
    void findCandidates(const rules::GeoRules& rules);
    /// Takes a candidate off the list: this one, or else the most promising for the role.
    Soldier hire(const rules::GeoRules& rules, rules::Role role, std::optional<SoldierId> candidate);

    /// At a base, on the way to one, or a prisoner. Null if there is none.
    const Soldier* findSoldier(SoldierId id) const;

    /// What the scientists are working on. Nothing if no topic in the queue is open.
    Ref<rules::TopicRule> currentTopic() const;
    bool isForSale(const rules::ItemRule& item) const { return item.price && research.knows(item.needs); }

    /// By research, or for now by the council.
    bool isGuardedAgainst(const rules::OperationRule& operation, GameTime now) const;
    /// Takes one of the kind of which there are most. Returns whether there was any.
    bool giveUpCaptive();

    /// Whether a topic's specimen has been seen, and those of all that it needs.
    bool isRevealed(Ref<rules::TopicRule> topic) const;
};

/// Visits those at the bases, those on their way to one, and the prisoners.
void forEachSoldier(auto& humans, auto visit) {
    for (auto& base : humans.bases) {
        std::ranges::for_each(base.soldiers(), visit);
        for (auto& delivery : base.deliveries()) {
            if (auto* soldier = std::get_if<Soldier>(&delivery.cargo)) {
                visit(*soldier);
            }
        }
    }
    for (auto& prisoner : humans.prisoners) {
        visit(prisoner.soldier);
    }
}

} // namespace lw::geoscape
