/// Which things in the rules the player has come to know, and so may be shown.
#pragma once

#include "ui/screens/office/office.hpp"

namespace lw::ui {

bool isOnMarket(const Office& office, const rules::ItemRule& item);

/// It can be bought or made, or has been salvaged or stored.
bool isKnown(const Office& office, const rules::ItemRule& item);

/// An aircraft that can be bought or made, or a UFO that has been detected.
bool isKnown(const Office& office, const rules::CraftType& craft);

/// The kinds of alien that have been brought home, dead or alive.
std::vector<Ref<rules::UnitRule>> aliensMet(const Office& office);
bool isStudied(const Office& office, const rules::UnitRule& alien);

} // namespace lw::ui
