#include "ui/screens/common/top_bar.hpp"

#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/session.hpp"

#include <fmt/format.h>

namespace lw::ui {

Rect takeTopBar(Ui& ui, Rect& area, Session& session) {
    const Rect bar = area.takeTop(topBarHeight);
    ui.touch(bar);
    ui.canvas().fill(bar, palette::panel);
    divider(ui, {bar.x, bar.bottom() - 1, bar.w, 0});

    Rect room = bar.inset(12, (topBarHeight - space::control) / 2);
    const Button menu{
        .label = "Menu", .icon = icons::menu, .emphasis = Emphasis::Quiet, .iconOnly = true, .key = SDLK_ESCAPE};
    if (button(ui, room.takeLeft(space::control, space::medium), menu)) {
        ui.screens().open<GameMenu>(session);
    }

    const campaign::PlayerView& view = session.view();
    const std::string funds = formatMoney(view.funds);
    const Money balance = view.monthlyFunding - view.monthlyUpkeep;
    Rect purse = room.takeRight(std::max(140.0F, textWidth(ui, funds, Type::Heading) + space::medium), space::medium)
                     .inset(space::tiny, 0);
    ui.touch(purse, {.tip = fmt::format("Each month the funding blocs pay {}, and upkeep costs {}.",
                                        formatMoney(view.monthlyFunding), formatMoney(view.monthlyUpkeep))});
    label(ui, purse.takeTop(21), funds,
          {Type::Heading, view.funds < Money{} ? palette::danger : palette::text, Align::Right});
    label(ui, purse, fmt::format("{}{} a month", balance < Money{} ? "" : "+", formatMoney(balance)),
          {Type::Small, balance < Money{} ? palette::warning : palette::muted, Align::Right});
    return room;
}

} // namespace lw::ui
