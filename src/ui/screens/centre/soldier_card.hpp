/// The panel with one soldier's skills and service record, and the buttons that assign, transfer or discharge them.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/screens/management/management.hpp"

namespace lw::ui {

struct SoldierCardState {
    std::size_t tab = 0;
    std::array<Scroller, 2> texts;
};

void showSoldierCard(Ui& ui, Rect area, Management& management, const campaign::SoldierView& soldier,
                     SoldierCardState& state);

/// "In the squad", "Wounded, 4 days" and so on, with its colour.
std::pair<Text, Colour> statusOfSoldier(const campaign::SoldierView& soldier, GameTime now);

} // namespace lw::ui
