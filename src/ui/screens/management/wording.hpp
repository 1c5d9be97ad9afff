/// Names and figures that several pages of the command centre show.
#pragma once

#include "campaign/views/inventory.hpp"
#include "words/text.hpp"

namespace lw::ui {

/// With as few decimal places as it needs: "12", "0.25".
Text showShortest(double number);

/// Puts a plus before `shown`, unless the number that it stands for is negative.
Text withSign(double number, const Text& shown);

Text withCount(const Text& name, int count);           ///< "Rifle ×4"
Text storageUsed(const campaign::BaseInventory& base); ///< "120 of 200"

Text roleName(rules::Role role);
Text slotName(rules::Slot slot);
Text craftRoleName(rules::CraftRole role);
Text staffName(rules::Staff staff); ///< "Scientists"

/// What a role does in a battle, in a sentence.
Text dutyOf(rules::Role role);

} // namespace lw::ui
