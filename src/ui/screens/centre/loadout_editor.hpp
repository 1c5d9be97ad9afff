/// The slots of one loadout, in each of which the item and its quantity can be changed.
#pragma once

#include "ui/screens/management/management.hpp"

#include <functional>

namespace lw::ui {

inline constexpr float loadoutSlotHeight = 45;
inline constexpr float loadLineHeight = 24;
inline constexpr float loadoutHeight = loadoutSlotHeight * countOf<rules::Slot> + loadLineHeight;

/// `change` makes the command that replaces this loadout. `role` is nothing for one soldier's own loadout.
void showLoadout(Ui& ui, Rect area, Management& management, std::optional<rules::Role> role,
                 const rules::Loadout& loadout, const std::function<campaign::Command(rules::Loadout)>& change,
                 const rules::Qualities& bearer = {});

Text showKg(double kg);
/// What the weight of a kit costs its bearer.
Text describeLoad(double kg, const rules::Qualities& bearer, const rules::LoadRules& rules);

} // namespace lw::ui
