#include "ui/screens/war/war_pages.hpp"

#include "ui/kit/widgets/illustration.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {

Rect well(Ui& ui, Rect area, float margin) {
    ui.canvas().fill(area, palette::night.faded(0.5F), space::corner);
    return area.inset(margin);
}

void takeListCaption(Ui& ui, Rect& rest, const Text& text) {
    Rect heading = rest.takeTop(30).inset(space::small);
    takeCaption(ui, heading, text);
}

void takeAccount(Ui& ui, Rect& rest, const PictureChoice& picture, const Text& words) {
    constexpr float width = 384;
    constexpr float height = width * 9 / 16;
    Rect line =
        rest.takeTop(std::max(height, paragraphHeight(ui, rest.w - width - space::medium, words)), space::medium);
    illustration(ui, line.takeLeft(width, space::medium).takeTop(height), firstOf(picture, ui.gallery()));
    paragraph(ui, line, words);
}

} // namespace lw::ui
