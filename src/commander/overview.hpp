/// A snapshot of the player's views, and the questions that the commander's departments ask of it.
#pragma once

#include "commander/strategy.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::commander {

/// The next command that one part of the supply department wants, if it wants any.
using Proposal = std::optional<campaign::Command>;

/// The funds, less the reserves against debt at the coming reviews.
Money spareMoneyIn(const campaign::PlayerView& view, const rules::SupplyPolicy& policy);

struct Overview {
    explicit Overview(const Turn& turn);

    const rules::GeoRules& rules;
    const rules::CommanderRules& policies;
    const earth::Atlas& atlas;
    campaign::PlayerView view;
    campaign::Inventory inventory;
    campaign::Science science;

    /// The oldest base, which has the squad, the laboratories and the workshops.
    const campaign::BaseInventory& home() const { return inventory.bases.front(); }

    const rules::SupplyPolicy& policy() const { return policies.supply; }
    Money spare() const { return spareMoneyIn(view, policy()); }

    /// Whether the funding and the spare money would cover this much more upkeep.
    bool canAffordUpkeep(Money upkeep) const;

    /// How many are in any base's stores, on its way to one, or in a workshop's queue.
    int owned(Ref<rules::ItemRule> item) const;

    /// How many are needed as specimens by the objective, and by visible topics that have not been begun.
    int wantedForScience(Ref<rules::ItemRule> item) const;

    /// How many to keep rather than sell: the specimens, and a reserve of what visible projects use.
    int worthKeeping(Ref<rules::ItemRule> item) const;

    /// The researched project that makes it, or nothing.
    Ref<rules::ProjectRule> projectFor(Ref<rules::ItemRule> item) const;
    Ref<rules::ProjectRule> projectFor(Ref<rules::CraftType> aircraft) const;
    bool isForSale(const rules::ItemRule& item) const { return item.price && science.knows(item.needs); }

    /// The project for a transport that the final assault will need: one that can be made, and is neither owned nor
    /// queued. Nothing until at most one topic remains before that assault.
    Ref<rules::ProjectRule> awaitedTransport() const;

    /// Whether it owns no transport, and none is on its way or being made.
    bool lacksTransport() const;

    /// Proposes making up to `count`, from the parts at home that are not needed as specimens. Only the squad's gear
    /// may use the parts of an awaited transport. Nothing if the workshop is busy.
    Proposal make(Ref<rules::ProjectRule> project, int count) const;
};

/// A rough score for comparing like with like: by fighting power, or for a transport by seats and range.
double strengthOf(const rules::AirWeapon& weapon);
double strengthOf(const rules::CraftType& aircraft);

} // namespace lw::commander
