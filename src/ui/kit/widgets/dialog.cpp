#include "ui/kit/widgets/dialog.hpp"

namespace lw::ui {

Rect Dialog::frame(Ui& ui, const Text& title, float width, float height) {
    constexpr float headHeight = 32;
    const Rect box = Rect::around(ui.area().centre(), width, height + headHeight + space::medium).inset(-space::large);
    ui.canvas().fill(ui.area(), palette::night.faded(0.62F));
    ui.canvas().shadow(box, space::corner + 2);
    Rect body = panel(ui, box, space::large);

    Rect head = body.takeTop(headHeight, space::medium);
    const Button cross{.label = trc("verb", "Close"),
                       .icon = icons::close,
                       .emphasis = Emphasis::Quiet,
                       .iconOnly = true,
                       .key = SDLK_ESCAPE};
    if (button(ui, head.takeRight(headHeight, space::small), cross)) {
        ui.screens().close();
    }
    label(ui, head, title, {Type::Heading});
    return body;
}

Rect Dialog::frameWithText(Ui& ui, const Text& title, const Text& text) {
    constexpr float width = 420;
    Rect body = frame(ui, title, width, paragraphHeight(ui, width, text) + space::large + space::control);
    takeParagraph(ui, body, text, {Type::Body, palette::muted}, space::large);
    return body;
}

bool Dialog::takeButton(Ui& ui, Rect& buttons, const Button& spec) {
    return button(ui, buttons.takeRight(std::max(96.0F, buttonWidth(ui, spec)), space::small), spec);
}

MessageDialog::MessageDialog(Text title, Text text) : title_(std::move(title)), text_(std::move(text)) {}

void MessageDialog::show(Ui& ui) {
    Rect buttons = frameWithText(ui, title_, text_);
    if (takeButton(ui, buttons, {.label = tr("OK"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
}

Confirmation::Confirmation(Text title, Text text, Text verb, std::function<void(Ui&)> proceed)
    : title_(std::move(title)), text_(std::move(text)), verb_(std::move(verb)), proceed_(std::move(proceed)) {}

void Confirmation::show(Ui& ui) {
    Rect buttons = frameWithText(ui, title_, text_);
    if (takeButton(ui, buttons, {.label = verb_, .emphasis = Emphasis::Danger})) {
        ui.screens().close();
        proceed_(ui);
    }
    if (takeButton(ui, buttons, {.label = tr("Cancel")})) {
        ui.screens().close();
    }
    ui.offerFocusToArrows();
}

} // namespace lw::ui
