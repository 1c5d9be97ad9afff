#include "ui/screens/title/ending_screen.hpp"

#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/intelligence/review_screen.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

std::string_view epitaphOf(const campaign::PlayerView& view) {
    if (view.standing == geoscape::Standing::Won) {
        return "The invasion is broken, and the sky is ours again.";
    }
    return view.bases.empty() ? "The last base has fallen. Nobody is left to watch the sky."
                              : "The nations have withdrawn their support. Nobody is left to watch the sky.";
}

} // namespace

void EndingScreen::show(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    const bool won = view.standing == geoscape::Standing::Won;
    Rect column = earth_.show(ui, session_.globe(), 480);
    label(ui, column.takeTop(lineHeight(Type::Logo), space::small), won ? "Victory" : "Defeat",
          {Type::Logo, won ? palette::good : palette::danger});
    takeParagraph(ui, column, epitaphOf(view), {}, 32);

    takeCaption(ui, column, "The record");
    takeFact(ui, column, "The watch ended", formatDate(view.now));
    takeFact(ui, column, "It lasted", counted(dayNumber(view.now, view.elapsed), "day"));
    takeFact(ui, column, "Difficulty", view.difficulty->name);
    takeFact(ui, column, "UFOs shot down", std::to_string(view.ufosDowned));
    takeFact(ui, column, "Battles won", fmt::format("{} of {}", view.battlesWon, view.battlesFought));

    if (button(ui, column.takeBottom(42, space::small), {.label = "Quit to title"})) {
        session_.leave();
    }
    if (button(ui, column.takeBottom(42, space::small), {.label = "Load game", .icon = icons::load})) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (button(ui, column.takeBottom(42),
               {.label = "Review the campaign",
                .emphasis = Emphasis::Primary,
                .key = SDLK_RETURN,
                .tip = "See what the Overmind believed, and why it acted."})) {
        ui.screens().open<ReviewScreen>(session_);
    }
}

} // namespace lw::ui
