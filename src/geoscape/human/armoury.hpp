/// Turns loadouts into kit. No item belongs to a soldier: each draws on boarding and hands back at home.
#pragma once

#include "geoscape/human/soldier.hpp"
#include "geoscape/human/stores.hpp"

#include <functional>

namespace lw::geoscape {

struct Armoury {
    PerEnum<rules::Role, rules::Loadout> loadouts;
    bool restocking = true;

    const rules::Loadout& loadoutOf(const Soldier& soldier) const {
        return soldier.ownLoadout ? *soldier.ownLoadout : loadouts[soldier.role];
    }

    /// Takes each item of the soldier's loadout from the stores or, where there is too little, the first of its
    /// fallbacks that there is.
    std::vector<rules::Stock> draw(const Soldier& soldier, Stores& stores) const;

    /// What would run short if these drew their kit in turn.
    std::vector<Shortage> shortages(std::span<const Soldier* const> soldiers, Stores stores) const;

    /// What to get so that none of them goes without. Gear that cannot be had is made up with its fallbacks.
    std::vector<rules::Stock> shoppingList(std::span<const Soldier* const> soldiers, Stores stores,
                                           const std::function<bool(const rules::ItemRule&)>& canGet) const;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, loadouts, restocking); }
};

} // namespace lw::geoscape
