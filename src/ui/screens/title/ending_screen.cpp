#include "ui/screens/title/ending_screen.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/intelligence/review_screen.hpp"

namespace lw::ui {
namespace {

Text endingText(std::optional<geoscape::Defeat> defeat) {
    constexpr PerEnum<geoscape::Defeat, Phrase> defeats{
        {phrase("The last base has fallen. Its radar turned for an hour more, and showed the sky filling, with nobody "
                "left to "
                "read it."),
         phrase("Too many blocs have left. Each has made its own terms with the visitors, and the rest cannot pay for "
                "a watch "
                "that guards so few."),
         phrase("The debt has closed the watch. The blocs have called in their loans, and the aircraft are sold where "
                "they "
                "stand."),
         phrase("The ring is closed. At noon everyone on Earth heard the same quiet voice, and by evening nobody could "
                "remember having wanted anything else.")}};
    return defeat ? translate(defeats[*defeat])
                  : tr("The seat is taken, and the voice has stopped. All over the world the ships have settled where "
                       "they were. The sky is ours again.");
}

} // namespace

EndingScreen::EndingScreen(Session& session)
    : session_(session), discoveries_(std::ssize(session.console().science().discoveries)),
      soldiersLost_(session.console().inventory().soldiersLost) {}

void EndingScreen::show(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    const bool won = view.standing == geoscape::Standing::Won;
    if (!std::exchange(announced_, true)) {
        ui.play({won ? Cue::Victory : Cue::Defeat});
    }
    const std::array<Statistic, 7> record{
        {{tr("The watch ended"), showDate(view.now), tr("The last day of the campaign.")},
         {trc("followed by a number of days", "It lasted"),
          trn("{count} day", "{count} days", dayNumber(view.now, view.elapsed)),
          tr("From the founding of the first base.")},
         {tr("Difficulty"), shownName(*view.difficulty), textOf(*view.difficulty, view.difficulty->description)},
         {tr("UFOs shot down"), showDigits(view.ufosDowned), tr("Over land and sea together.")},
         {tr("Battles won"), formatOutOf(view.battlesWon, view.battlesFought), tr("Of all that were fought.")},
         {tr("Discoveries"), showDigits(discoveries_), tr("The research topics that were finished.")},
         {tr("Soldiers lost"), showDigits(soldiersLost_), tr("Those whose names are in the memorial.")}}};
    const Text ending = endingText(view.defeat);
    constexpr float headingsAndButtonsHeight = 276;
    const float width = TurningEarth::columnWidth(ui);
    const float height =
        headingsAndButtonsHeight + paragraphHeight(ui, width, ending) + figuresHeight(ui, width, record);

    Rect column = earth_.show(ui, session_.globe(), std::max(560.0F, height));
    const Text heading = won ? tr("Victory") : tr("Defeat");
    Rect headingLine = column.takeTop(lineHeight(Type::Logo), space::small);
    headingLine.w = std::max(headingLine.w, textWidth(ui, heading, Type::Logo) + 1);
    label(ui, headingLine, heading, {Type::Logo, won ? palette::good : palette::danger});
    takeParagraph(ui, column, ending, {}, space::large);
    takeCaption(ui, column, trc("summary of a campaign", "The record"));
    takeFigures(ui, column, record);

    if (button(ui, column.takeBottom(42, space::small), {.label = tr("Quit to title")})) {
        session_.leave();
    }
    if (button(ui, column.takeBottom(42, space::small), {.label = tr("Load game"), .icon = icons::load})) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (button(ui, column.takeBottom(42),
               {.label = tr("Review the campaign"),
                .emphasis = Emphasis::Primary,
                .key = SDLK_RETURN,
                .tip = tr("See what the Overmind believed, and why it acted.")})) {
        ui.screens().open<ReviewScreen>(session_);
    }
    ui.offerFocusToArrows();
}

} // namespace lw::ui
