#include "ui/screens/common/top_bar.hpp"

#include "ui/screens/common/game_menu.hpp"
#include "ui/screens/common/session.hpp"
#include "words/figures.hpp"

namespace lw::ui {

Rect takeTopBar(Ui& ui, Rect& area, Session& session) {
    const Rect bar = area.takeTop(topBarHeight);
    ui.touch(bar);
    ui.canvas().fill(bar, palette::panel);
    divider(ui, {bar.x, bar.bottom() - 1, bar.w, 0});

    Rect room = bar.inset(12, (topBarHeight - space::control) / 2);
    const Button menu{
        .label = tr("Menu"), .icon = icons::menu, .emphasis = Emphasis::Quiet, .iconOnly = true, .key = SDLK_ESCAPE};
    if (button(ui, room.takeLeft(space::control, space::medium), menu)) {
        ui.screens().open<GameMenu>(session);
    }

    const campaign::PlayerView& view = session.view();
    const Text funds = showMoney(view.funds);
    const Money balance = view.monthlyFunding - view.monthlyUpkeep;
    const Text monthly = translate(balance < Money{} ? phrase("{amount} a month") : phrase("+{amount} a month"),
                                   {{"amount", showMoney(balance)}});
    const float width = std::max({140.0F, textWidth(ui, funds, Type::Heading) + space::medium,
                                  textWidth(ui, monthly, Type::Small) + space::small + 1});
    Rect fundsArea = room.takeRight(width, space::medium).inset(space::tiny, 0);
    ui.touch(fundsArea,
             {.tip = tr("Each month the funding blocs pay {funding}, and upkeep costs {upkeep}.",
                        {{"funding", showMoney(view.monthlyFunding)}, {"upkeep", showMoney(view.monthlyUpkeep)}})});
    label(ui, fundsArea.takeTop(21), funds,
          {Type::Heading, view.funds < Money{} ? palette::danger : palette::text, Align::Right});
    label(ui, fundsArea, monthly, {Type::Small, balance < Money{} ? palette::warning : palette::muted, Align::Right});
    return room;
}

} // namespace lw::ui
