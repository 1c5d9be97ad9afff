#include "ui/screens/title/ending_screen.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/intelligence/review_screen.hpp"

namespace lw::ui {
namespace {

std::string_view endingText(std::optional<geoscape::Defeat> defeat) {
    constexpr PerEnum<geoscape::Defeat, const char*> defeats{
        {"The last base has fallen. Its radar turned for an hour more, and showed the sky filling, with nobody left to "
         "read it.",
         "Too many blocs have left. Each has made its own terms with the visitors, and the rest cannot pay for a watch "
         "that guards so few.",
         "The debt has closed the watch. The blocs have called in their loans, and the aircraft are sold where they "
         "stand."}};
    return defeat ? defeats[*defeat]
                  : "The seat is taken, and the voice has stopped. All over the world the ships have settled where "
                    "they were. The sky is ours again.";
}

} // namespace

EndingScreen::EndingScreen(Session& session)
    : session_(session), discoveries_(session.console().science().discoveries.size()),
      soldiersLost_(static_cast<std::size_t>(session.console().inventory().soldiersLost)) {}

void EndingScreen::show(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    const bool won = view.standing == geoscape::Standing::Won;
    if (!std::exchange(announced_, true)) {
        ui.play({won ? Cue::Victory : Cue::Defeat});
    }
    Rect column = earth_.show(ui, session_.globe(), 560);
    label(ui, column.takeTop(lineHeight(Type::Logo), space::small), won ? "Victory" : "Defeat",
          {Type::Logo, won ? palette::good : palette::danger});
    takeParagraph(ui, column, endingText(view.defeat), {}, space::large);

    takeCaption(ui, column, "The record");
    const std::array<Statistic, 7> record{
        {{"The watch ended", formatDate(view.now), "The last day of the campaign."},
         {"It lasted", counted(dayNumber(view.now, view.elapsed), "day"), "From the founding of the first base."},
         {"Difficulty", view.difficulty->name, view.difficulty->description},
         {"UFOs shot down", std::to_string(view.ufosDowned), "Over land and sea together."},
         {"Battles won", formatOutOf(view.battlesWon, view.battlesFought), "Of all that were fought."},
         {"Discoveries", std::to_string(discoveries_), "The research topics that were finished."},
         {"Soldiers lost", std::to_string(soldiersLost_), "Those whose names are in the memorial."}}};
    takeFigures(ui, column, record);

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
    ui.offerFocusToArrows();
}

} // namespace lw::ui
