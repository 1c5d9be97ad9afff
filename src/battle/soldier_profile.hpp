/// The numbers with which a soldier fights: their role's, changed by their skills, traits, perks, kit and its weight.
#pragma once

#include "battle/agent/profile.hpp"
#include "battle/setup.hpp"

namespace lw::battle {

Profile soldierProfile(const SoldierSetup& soldier, const rules::RoleRule& role, const rules::LoadRules& load);

} // namespace lw::battle
