#include "ui/screens/war/war_pages.hpp"

namespace lw::ui {

Rect well(Ui& ui, Rect area, float margin) {
    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    return area.inset(margin);
}

void takeListCaption(Ui& ui, Rect& rest, const Text& text) {
    Rect heading = rest.takeTop(30).inset(space::small);
    takeCaption(ui, heading, text);
}

} // namespace lw::ui
