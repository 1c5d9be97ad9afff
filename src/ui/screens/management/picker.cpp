#include "ui/screens/management/picker.hpp"

namespace lw::ui {

Picker::Picker(Management& management, std::string title, std::string verb, std::vector<Pick> picks,
               std::size_t selected)
    : management_(management), title_(std::move(title)), verb_(std::move(verb)), picks_(std::move(picks)),
      list_(selected) {}

void Picker::show(Ui& ui) {
    Rect body = frame(ui, title_, 740, 480);
    Rect foot = body.takeBottom(space::control, space::medium);
    if (picks_.empty()) {
        paragraph(ui, body, "There is nothing to choose from.", {Type::Body, palette::muted});
        return;
    }
    std::vector<Entry> entries;
    for (const Pick& each : picks_) {
        const Money price = management_.console().price(each.command);
        entries.push_back(entryFor(each.article, each.detail));
        entries.back().note = price == Money{} ? "" : formatMoney(price);
        entries.back().control.tip =
            each.detail + (price == Money{} ? "." : ". It costs " + formatMoney(price) + " now.");
    }
    list_.show(ui, body.takeLeft(340, space::large), entries);
    const Pick& pick = picks_[list_.selected()];
    article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, pick.article); });

    const std::string refusal = management_.refusal(pick.command);
    const Button go{.label = verb_, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal};
    if ((takeButton(ui, foot, go) && management_.submit(pick.command)) || takeButton(ui, foot, {.label = "Cancel"})) {
        ui.screens().close();
    }
    label(ui, foot, refusal, {Type::Body, palette::warning});
}

} // namespace lw::ui
