/// Finds what can be told of each soldier after a battle.
#pragma once

#include "geoscape/theatre/encounters.hpp"

namespace lw::geoscape {

/// With neither time, place nor line. `soldier` is as before the battle, and has come home.
std::vector<DiaryEntry> deedsOf(const Soldier& soldier, const Aftermath& aftermath, std::span<const Soldier> squad);

} // namespace lw::geoscape
