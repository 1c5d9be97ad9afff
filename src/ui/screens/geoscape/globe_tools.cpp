#include "ui/screens/geoscape/globe_tools.hpp"

#include "ui/art/emblems.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/options/help_dialog.hpp"

namespace lw::ui {

void takeGlobeTools(Ui& ui, Rect& column, Session& session) {
    Rect line = column.takeBottom(space::control, panelGap);
    const auto take = [&](Text name, Icon shape, Action action) {
        return takeAction(ui, line,
                          {.label = std::move(name), .icon = shape, .iconOnly = true, .key = ui.keyOf(action)});
    };
    if (take(tr("Help"), icons::help, Action::Help)) {
        ui.screens().open<HelpDialog>(session.settings());
    }
    if (take(tr("Zoom in"), icons::plus, Action::ZoomIn)) {
        session.globe().camera().zoomStep(1);
    }
    if (take(tr("Zoom out"), icons::minus, Action::ZoomOut)) {
        session.globe().camera().zoomStep(-1);
    }
    bool& shown = session.settings().panicLayer;
    shown =
        shown !=
        button(ui, line,
               {.label = tr("Panic layer"),
                .icon = emblems::world,
                .selected = shown,
                .key = ui.keyOf(Action::PanicLayer),
                .tip = tr("Colours each funding bloc by its panic, from 0 to 100. One that may leave is striped.")});
}

std::optional<Selection> nextByKey(Ui& ui, const campaign::PlayerView& view, const Selection& selection) {
    std::vector<Selection> cycle;
    const auto add = [&](const auto& things) {
        for (const auto& thing : things) {
            cycle.emplace_back(thing.id);
        }
    };
    if (ui.takeKey(Action::NextContact)) {
        add(view.contacts);
        add(view.sites);
    } else if (ui.takeKey(Action::NextAircraft)) {
        add(view.aircraft);
    }
    if (cycle.empty()) {
        return std::nullopt;
    }
    const auto next = static_cast<std::size_t>(std::ranges::find(cycle, selection) - cycle.begin()) + 1;
    return cycle[next < cycle.size() ? next : 0];
}

} // namespace lw::ui
