#include "ui/screens/title/ending_screen.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/intelligence/review_screen.hpp"
#include "ui/screens/story/epilogue.hpp"

namespace lw::ui {

EndingScreen::EndingScreen(Session& session)
    : session_(session), discoveries_(std::ssize(session.console().science().discoveries)),
      soldiersLost_(session.console().people().soldiersLost) {}

void EndingScreen::show(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    const bool won = view.standing == geoscape::Standing::Won;
    const Music music = won ? Music::Victory : Music::Defeat;
    ui.setMusic(music);
    if (!std::exchange(announced_, true)) {
        ui.play({won ? Cue::Victory : Cue::Defeat});
        if (ui.presentation().scenes) {
            ui.screens().open<ScenesScreen>(epilogueOf(session_), music);
        }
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
    const auto [picture, heading, ending, nobody] = endingOf(view);
    constexpr float headingsAndButtonsHeight = 276;
    constexpr float margin = 56;
    constexpr float width = 370;
    const float height = std::max(560.0F, headingsAndButtonsHeight + paragraphHeight(ui, width, ending) +
                                              figuresHeight(ui, width, record));
    Rect column{margin, (ui.area().h - height) / 2, width, height};
    Rect behind = ui.area();
    ui.canvas().fill(behind, palette::night);
    illustration(ui, behind, picture, 0);
    const Colour shade = palette::night.faded(0.88F);
    ui.canvas().fill(behind.takeLeft(column.right()), shade);
    paintFade(ui.canvas(), behind.takeLeft(200), Side::Left, shade);
    Rect headingLine = column.takeTop(lineHeight(Type::Logo), space::small);
    headingLine.w = std::max(headingLine.w, textWidth(ui, heading, Type::Logo) + 1);
    label(ui, headingLine, heading, {Type::Logo, won ? palette::good : palette::danger});
    takeParagraph(ui, column, ending, {}, space::large);
    takeCaption(ui, column, trc("summary of a campaign", "The record"));
    takeFigures(ui, column, record);

    if (button(ui, column.takeBottom(42, space::small), {.label = tr("Quit to title")})) {
        session_.leave();
    }
    const Rect pair = column.takeBottom(42, space::small);
    if (button(ui, pair.column(0, 2, space::small), {.label = tr("Load game"), .icon = icons::load})) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (button(ui, column.takeBottom(42),
               {.label = tr("Review the campaign"),
                .emphasis = Emphasis::Primary,
                .key = SDLK_RETURN,
                .tip = tr("See what the Overmind believed, and why it acted.")})) {
        ui.screens().open<ReviewScreen>(session_);
    }
    // Last, so that `Tab` reaches the others in the order that scripts expect.
    if (button(ui, pair.column(1, 2, space::small), {.label = tr("Epilogue"), .tip = tr("What became of everyone.")})) {
        ui.screens().open<ScenesScreen>(epilogueOf(session_), music);
    }
    ui.offerFocusToArrows();
}

} // namespace lw::ui
