/// How a soldier changes by a battle: skills, fatigue, perks, traits and medals.
#pragma once

#include "geoscape/human/soldier.hpp"
#include "rules/battle/exploits.hpp"

namespace lw::geoscape {

/// Each skill grows by its use. `share` is of the gap that an ordinary battle would close.
void learnFrom(Soldier& soldier, const rules::Exploits& exploits, int hits, double share);

void tire(Soldier& soldier, GameTime now, const rules::SoldieringRules& rules);

/// For each promotion that has no perk yet, the one that suits the soldier. Returns them.
std::vector<Ref<rules::PerkRule>> takePerksDue(Soldier& soldier, const rules::GeoRules& rules);

/// Perks that are settled stay. Those that are not give way to the new role's.
void changeRole(Soldier& soldier, rules::Role role, const rules::GeoRules& rules);

/// The place among the soldier's perks of one that `perk` may still replace.
std::optional<std::size_t> placeForPerk(const Soldier& soldier, const rules::PerkRule& perk);

/// `done` is this battle's deeds, which the soldier's counts must already hold. A battle brings at most one mark and
/// one other trait. Each returns what was gained.
std::vector<Ref<rules::TraitRule>> earnTraits(Soldier& soldier, std::span<const DiaryEntry> done,
                                              const rules::PeopleRules& rules, Random& random);
std::vector<std::string> earnMedals(Soldier& soldier, std::span<const DiaryEntry> done, const rules::PeopleRules& rules,
                                    Random& random);

} // namespace lw::geoscape
