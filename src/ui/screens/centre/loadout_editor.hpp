/// The slots of one loadout, in each of which the item and its quantity can be changed.
#pragma once

#include "ui/screens/management/management.hpp"

#include <functional>

namespace lw::ui {

inline constexpr float loadoutSlotHeight = 48;
inline constexpr float loadoutHeight = loadoutSlotHeight * countOf<rules::Slot>;

/// `change` makes the command that replaces this loadout. `role` is nothing for one soldier's own loadout.
void showLoadout(Ui& ui, Rect area, Management& management, std::optional<rules::Role> role,
                 const rules::Loadout& loadout, const std::function<campaign::Command(rules::Loadout)>& change);

} // namespace lw::ui
