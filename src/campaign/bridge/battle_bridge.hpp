/// Translates between the geoscape and the battle, which know nothing of each other.
#pragma once

#include "battle/result.hpp"
#include "battle/setup.hpp"
#include "geoscape/theatre/encounters.hpp"

namespace lw::campaign {

/// The battle of the theatre's encounter, on the site's own ground and at its own time of day.
battle::BattleSetup setupOfEncounter(const geoscape::Theatre& theatre, const rules::BattleRules& rules, Seed seed);

geoscape::Aftermath aftermathOf(const geoscape::Theatre& theatre, const battle::BattleResult& result);

} // namespace lw::campaign
