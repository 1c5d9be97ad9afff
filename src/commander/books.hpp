/// All that the player can read about the bases at one moment, and the questions that the desks ask of it.
#pragma once

#include "campaign/console.hpp"
#include "campaign/static_data.hpp"

namespace lw::commander {

/// The next thing that one part of the supply desk would like done, if there is any.
using Wish = std::optional<campaign::Command>;

/// What can be spent without risking debt at the next two reviews.
Money spareIn(const campaign::PlayerView& view);

struct Books {
    Books(const campaign::Console& console, const campaign::StaticData& world);

    const rules::GeoRules& rules;
    const earth::Atlas& atlas;
    campaign::PlayerView view;
    campaign::Inventory inventory;
    campaign::Science science;

    /// The oldest base, which has the squad, the laboratories and the workshops.
    const campaign::BaseInventory& home() const { return inventory.bases.front(); }

    Money spare() const { return spareIn(view); }

    /// Whether the blocs' funding would cover this much more upkeep.
    bool canKeep(Money upkeep) const;

    /// In any base's stores, on its way to one, or in a workshop's queue.
    int owned(Ref<rules::ItemRule> item) const;

    /// For the specimens of topics that have not been begun.
    int wantedForScience(Ref<rules::ItemRule> item) const;

    /// How many to keep rather than sell: the specimens, and a reserve of what the workshops use.
    int worthKeeping(Ref<rules::ItemRule> item) const;

    /// Nothing if there is none that is known.
    Ref<rules::ProjectRule> projectFor(Ref<rules::ItemRule> item) const;
    Ref<rules::ProjectRule> projectFor(Ref<rules::CraftType> aircraft) const;
    bool isForSale(const rules::ItemRule& item) const { return item.price && science.knows(item.needs); }

    /// A transport that could be made and has not been, once the final assault is in sight. Nothing if there is none.
    Ref<rules::ProjectRule> awaitedTransport() const;

    /// Whether there is none, and none is on its way or being made.
    bool lacksTransport() const;
    /// Up to this many, as far as the parts at home go without touching a specimen. Only the squad's gear may use the
    /// parts of an awaited transport. Nothing if the workshop is busy.
    Wish make(Ref<rules::ProjectRule> project, int count) const;
};

/// A rough worth in a dogfight.
double strengthOf(const rules::AirWeapon& weapon);
double strengthOf(const rules::CraftType& aircraft);

// In market.cpp.
Wish sellSurplus(const Books& books);
Wish makeGoodsToSell(const Books& books);

// In people.cpp.
Wish hireSoldier(const Books& books);
Wish hireStaff(const Books& books);
Wish retrench(const Books& books); ///< Lets scientists go, once the way to the ending is known and money is short.

// In gear.cpp.
Wish upgradeLoadout(const Books& books);
Wish makeGear(const Books& books);

// In fleet.cpp.
Wish fitWeapons(const Books& books);
Wish makeAwaitedTransport(const Books& books);
Wish replaceTransport(const Books& books);
Wish replaceAircraft(const Books& books);
Wish getWeapons(const Books& books);
Wish renewFleet(const Books& books);

// In building.cpp.
Wish buildEssentials(const Books& books);
Wish buildComforts(const Books& books);
Wish expand(const Books& books);

} // namespace lw::commander
