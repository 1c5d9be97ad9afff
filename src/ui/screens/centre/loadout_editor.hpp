/// The slots of one loadout, each of which can be filled, emptied or counted up.
#pragma once

#include "ui/screens/management/management.hpp"

#include <functional>

namespace lw::ui {

inline constexpr float loadoutSlotHeight = 48;
inline constexpr float loadoutHeight = loadoutSlotHeight * countOf<rules::Slot>;

/// `change` makes the command that puts a new loadout in this one's place. `owner` tells its controls from those of
/// another loadout, as in "Scout weapon".
void showLoadout(Ui& ui, Rect area, Management& management, std::string_view owner, const rules::Loadout& loadout,
                 const std::function<campaign::Command(rules::Loadout)>& change);

/// What a role does in a battle, in a sentence.
const char* dutyOf(rules::Role role);

} // namespace lw::ui
