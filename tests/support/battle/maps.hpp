/// Battlefields for tests, without a battle on them.
#pragma once

#include "battle/location.hpp"
#include "battle/site_spec.hpp"
#include "rules/maps/map_rules.hpp"
#include "support/battle/battles.hpp"

namespace lw::test {

inline battle::BattleSetup setupIn(std::string_view place, rules::SiteKind site, std::uint64_t seed = 1,
                                   const rules::BattleRules& rules = battleRules()) {
    battle::BattleSetup setup = battle::setupFor(rules, site, {seed});
    situate(setup, rules, {.place = rules.maps->places.find(place), .weather = rules::Weather::Clear});
    return setup;
}

inline battle::GeneratedMap generated(const battle::BattleSetup& setup,
                                      const rules::BattleRules& rules = battleRules()) {
    Random random(setup.seed, "battlefield");
    return generateSite(specOf(rules, setup), random);
}

} // namespace lw::test
