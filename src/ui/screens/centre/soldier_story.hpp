/// The two texts of a soldier's card: their character, and their service record with its diary.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

/// Each takes what it needs from the top of `area`.
void takeCharacter(Ui& ui, Rect& area, Management& management, const campaign::SoldierView& soldier,
                   const campaign::PersonView& person);
void takeServiceRecord(Ui& ui, Rect& area, const Management& management, const campaign::SoldierView& soldier,
                       const campaign::PersonView& person);
void takeMedals(Ui& ui, Rect& area, const rules::GeoRules& rules, std::span<const std::string> medals);

} // namespace lw::ui
