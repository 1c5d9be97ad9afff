#include "ui/screens/office/picker.hpp"

namespace lw::ui {

Picker::Picker(Office& office, std::string title, std::string verb, std::vector<Pick> picks, std::size_t selected)
    : office_(office), title_(std::move(title)), verb_(std::move(verb)), picks_(std::move(picks)), selected_(selected) {
}

void Picker::show(Ui& ui) {
    Rect body = frame(ui, title_, 740, 480);
    Rect foot = body.takeBottom(space::control, space::medium);
    list_.show(ui, body.takeLeft(340, space::large), [&](Rect& rest) { takePicks(ui, rest); });
    const Pick& pick = picks_[selected_];
    article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, pick.article); });

    const std::string refusal = office_.refusal(pick.command);
    const Button go{.label = verb_, .emphasis = Emphasis::Primary, .key = SDLK_RETURN, .refusal = refusal};
    if ((takeButton(ui, foot, go) && office_.submit(pick.command)) || takeButton(ui, foot, {.label = "Cancel"})) {
        ui.screens().close();
    }
    label(ui, foot, refusal, {Type::Body, palette::warning});
}

void Picker::takePicks(Ui& ui, Rect& rest) {
    const std::size_t before = selected_;
    selected_ -= selected_ > 0 && ui.takeKey(SDLK_UP) ? 1U : 0U;
    selected_ += selected_ + 1 < picks_.size() && ui.takeKey(SDLK_DOWN) ? 1U : 0U;
    for (std::size_t i = 0; i < picks_.size(); ++i) {
        const Pick& pick = picks_[i];
        const Money price = office_.console().price(pick.command);
        const Entry spec{.control = {.label = pick.article.title},
                         .icon = pick.article.picture,
                         .colour = pick.article.colour,
                         .detail = pick.detail,
                         .note = price == Money{} ? "" : formatMoney(price),
                         .selected = i == selected_};
        const Rect area = rest.takeTop(Entry::height, space::tiny);
        if (spec.selected && selected_ != before) {
            ui.bringIntoView(area);
        }
        selected_ = entry(ui, area, spec) ? i : selected_;
    }
}

} // namespace lw::ui
