#include "ui/kit/widgets/hints.hpp"

#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {
namespace {

Text tipOf(const Control& control, const KeyboardLayout& layout) {
    if (!control.refusal.empty()) {
        return control.refusal;
    }
    if (control.key == SDLK_UNKNOWN || (control.tip.empty() && control.key == SDLK_RETURN)) {
        return control.tip;
    }
    // TRANSLATORS: A control's tip, and the key that presses it.
    return tr("{tip}  [{key}]",
              {{"tip", control.tip.empty() ? control.label : control.tip}, {"key", layout.nameOf(control.key)}});
}

void showTip(Ui& ui, const PlacedControl& owner) {
    const Text tip = tipOf(owner.control, ui.keys().layout());
    if (tip.empty()) {
        return;
    }
    constexpr float margin = 10;
    const float width = std::min(textWidth(ui, tip, Type::Small), 280.0F);
    Rect box{0, owner.area.bottom() + 6, width + 2 * margin, paragraphHeight(ui, width, tip, Type::Small) + margin};
    box.x = std::clamp(owner.area.centre().x - box.w / 2, margin, ui.area().w - box.w - margin);
    if (box.bottom() > ui.area().h - margin) {
        box.y = std::max(margin, owner.area.y - box.h - 6);
    }
    const bool refused = !owner.control.refusal.empty();
    ui.proofreader().cover(box);
    ui.canvas().shadow(box, space::corner);
    ui.canvas().fill(box, palette::hover, space::corner);
    paragraph(ui, box.inset(margin, margin / 2), tip, {Type::Small, refused ? palette::warning : palette::text});
}

} // namespace

void showHints(Ui& ui) {
    if (const PlacedControl* next = ui.spotlit()) {
        ui.canvas().outline(next->area.inset(-2), palette::guide, space::corner + 2, 2);
        ui.canvas().outline(next->area.inset(-4), palette::guide.faded(0.35F), space::corner + 4, 2);
    }
    if (const PlacedControl* owner = ui.tipOwner()) {
        if (ui.hasFocus(*owner)) {
            ui.canvas().outline(owner->area.inset(-1), palette::text, space::corner + 1, 2);
        }
        showTip(ui, *owner);
    }
}

void showCrosshair(Ui& ui) {
    const std::optional<Point> centre = ui.crosshair();
    if (!centre) {
        return;
    }
    for (const Point way : {Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
        ui.canvas().line(*centre + way * 4, *centre + way * 21, palette::night.faded(0.7F), 4);
        ui.canvas().line(*centre + way * 5, *centre + way * 20, palette::text, 1.6F);
    }
}

void Flash::say(Text words, Colour colour) {
    words_ = std::move(words);
    colour_ = colour;
    left_ = 2500ms;
}

void Flash::show(Ui& ui) {
    if (left_ <= Duration{}) {
        return;
    }
    left_ -= ui.elapsed();
    ui.keepAnimating();
    const Rect box = Rect::around({ui.area().centre().x, 96}, textWidth(ui, words_, Type::Strong) + 2 * space::large,
                                  space::control);
    ui.proofreader().cover(box);
    ui.canvas().shadow(box, space::corner);
    ui.canvas().fill(box, palette::raised, space::corner);
    ui.canvas().outline(box, colour_.faded(0.6F), space::corner);
    label(ui, box, words_, {Type::Strong, colour_, Align::Centre});
}

} // namespace lw::ui
