/// Which things in the rules the player has come to know, and so may be shown.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

bool isOnMarket(const Management& management, const rules::ItemRule& item);

/// It can be bought or made, or has been salvaged or stored.
bool isKnown(const Management& management, const rules::ItemRule& item);

/// An aircraft that can be bought or made, or a UFO that has been detected.
bool isKnown(const Management& management, const rules::CraftType& craft);

/// The kinds of alien that a squad has fought, or that have been studied.
std::vector<Ref<rules::UnitRule>> aliensMet(const Management& management);
bool isStudied(const Management& management, const rules::UnitRule& alien);

} // namespace lw::ui
