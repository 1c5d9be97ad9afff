/// Translates between the geoscape and the battle, which know nothing of each other.
#pragma once

#include "battle/result.hpp"
#include "battle/setup.hpp"
#include "geoscape/theatre/encounters.hpp"
#include "rules/ruleset.hpp"

namespace lw::campaign {

/// The battle of the theatre's encounter, on the site's own ground and at its own time of day.
battle::BattleSetup setupOfEncounter(const geoscape::Theatre& theatre, const rules::BattleRules& rules, Seed seed);

/// The engagement on its own, with the forces that a campaign has when it first arises.
battle::BattleSetup usualSetupOf(const rules::EngagementRule& engagement, const rules::Ruleset& rules, Seed seed);
geoscape::Aftermath aftermathOf(const geoscape::Theatre& theatre, const battle::BattleResult& result);

} // namespace lw::campaign
