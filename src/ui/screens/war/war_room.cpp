#include "ui/screens/war/war_room.hpp"

#include "ui/screens/management/management.hpp"

namespace lw::ui {

WarRoom::WarRoom(Management& management, const WarDestination& destination,
                 std::function<void(const rules::RuseRule&)> placeRuse)
    : context_{management,
               [place = std::move(placeRuse)](Ui& ui, const rules::RuseRule& ruse) {
                   ui.screens().close();
                   place(ruse);
               }},
      pages_{makeOperationsPage(destination.lead), makeEnemyPage(), makeRusesPage(), makeCouncilPage()},
      tab_(static_cast<std::size_t>(destination.tab)) {}

void WarRoom::show(Ui& ui) {
    context_.management.refresh();
    Rect body = frame(ui, tr("War room"), 1160, 590);
    Rect line = body.takeTop(32, panelGap);
    tab_ = takeTabs(ui, line, std::array{tr("Operations"), tr("The enemy"), tr("Ruses"), tr("Council")}, tab_);
    pages_.at(tab_)->show(ui, body, context_);
}

} // namespace lw::ui
