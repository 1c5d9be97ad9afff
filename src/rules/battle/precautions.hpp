/// How the aliens of one battle have prepared for it: by a countermeasure, or at the bidding of a Warden.
#pragma once

#include "rules/battle/gear.hpp"
#include "rules/common/habit.hpp"

namespace lw::rules {

struct UnitRule;

/// As it starts, it changes nothing.
struct Precautions {
    Gear gear;               ///< Every alien has it.
    Habits resists;          ///< The share that is taken off a hit which is dealt in that way. Below 0, it is added.
    int pickets = 0;         ///< Troopers who are posted on the flanks of the way in.
    double spacingM = 0;     ///< Those in the open start at least this far apart.
    double crewShare = 1;    ///< Of the site's usual crew.
    MaybeRef<UnitRule> adds; ///< One more alien, beside the main structure.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, gear, resists, pickets, spacingM, crewShare, adds);
    }
};

/// Reads a `<ground>` element. The units must have been read.
Precautions readPrecautions(const Element& element, const BattleRules& rules);

} // namespace lw::rules
