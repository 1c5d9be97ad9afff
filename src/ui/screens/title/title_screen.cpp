#include "ui/screens/title/title_screen.hpp"

#include "core/version.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

class ScenarioDialog final : public Dialog {
public:
    explicit ScenarioDialog(Session& session) : session_(session) {}

    void show(Ui& ui) override {
        const auto& scenarios = session_.rules().battle.scenarios;
        Rect body = frame(ui, "Scenarios", 720, 360);
        scroller_.show(ui, body.takeLeft(290, space::large), [&](Rect& rest) {
            for (std::size_t i = 0; i < scenarios.size(); ++i) {
                const rules::ScenarioRule& scenario = scenarios[i];
                const Entry spec{.control = {.label = scenario.name},
                                 .icon = symbolOf(scenario.site),
                                 .detail =
                                     capitalised(nameOf(scenario.biome)) + (scenario.night ? ", by night" : ", by day"),
                                 .selected = i == chosen_};
                chosen_ = entry(ui, rest.takeTop(Entry::height + space::tiny), spec) ? i : chosen_;
            }
        });
        Rect foot = body.takeBottom(space::control, space::medium);
        takeCaption(ui, body, "Briefing");
        paragraph(ui, body, scenarios[chosen_].briefing);
        if (takeButton(ui, foot,
                       {.label = "Play", .icon = icons::play, .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            ui.screens().close();
            session_.startScenario(scenarios[chosen_]);
        }
    }

private:
    Session& session_;
    std::size_t chosen_ = 0;
    Scroller scroller_;
};

} // namespace

TitleScreen::TitleScreen(Session& session) : session_(session) {
    const auto& difficulties = session.rules().geo.difficulties;
    difficulty_ = difficulties.find("veteran") ? difficulties.find("veteran") : difficulties[0];
    const std::vector<SaveEntry> saves = findSaves();
    if (const auto sound = std::ranges::find(saves, false, &SaveEntry::damaged); sound != saves.end()) {
        latest_ = *sound;
    }
}

void TitleScreen::show(Ui& ui) {
    Rect column = earth_.show(ui, session_.globe(), 520);
    const Rect logo = column.takeTop(lineHeight(Type::Logo));
    label(ui, {logo.x - 4, logo.y, 2 * logo.w, logo.h}, "Longwatch", {Type::Logo});
    label(ui, column.takeTop(lineHeight(Type::Heading), 44), "Something is watching the Earth. Watch back.",
          {Type::Body, palette::muted});
    takeNewCampaign(ui, column);

    const auto item = [&](const Button& spec) { return button(ui, column.takeTop(42, space::small), spec); };
    if (item({.label = "Continue",
              .icon = icons::play,
              .tip = latest_ ? latest_->name + "\n" + latest_->description : "",
              .refusal = latest_ ? "" : "There is no saved game to go on with."})) {
        loadOrExplain(ui, session_, latest_->path);
    }
    if (item({.label = "Load game", .icon = icons::load})) {
        ui.screens().open<LoadDialog>(session_);
    }
    if (item({.label = "Scenarios",
              .icon = icons::target,
              .tip = "One battle on its own.",
              .refusal = session_.rules().battle.scenarios.empty() ? "The rules hold no scenario." : ""})) {
        ui.screens().open<ScenarioDialog>(session_);
    }
    if (item({.label = "Quit", .emphasis = Emphasis::Quiet})) {
        ui.screens().quit();
    }
    label(ui, {column.x, ui.area().h - 44, 480, 20},
          fmt::format("Version {} · Earth by NASA, Natural Earth and GeoNames", version()),
          {Type::Small, palette::muted.faded(0.8F)});
}

void TitleScreen::takeNewCampaign(Ui& ui, Rect& column) {
    if (button(ui, column.takeTop(48, space::small),
               {.label = "New campaign", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        session_.startCampaign(*difficulty_);
    }
    const auto& difficulties = session_.rules().geo.difficulties;
    const Rect choices = column.takeTop(32, space::small);
    int place = 0;
    for (const rules::Difficulty& difficulty : difficulties) {
        const Button spec{.label = difficulty.name,
                          .selected = difficulty_ == Ref(difficulty),
                          .tip = "Starts with " + formatMoney(difficulty.startingFunds) + "."};
        if (button(ui, choices.column(place++, static_cast<int>(difficulties.size()), space::small), spec)) {
            difficulty_ = difficulty;
        }
    }
    paragraph(ui, column.takeTop(2 * lineHeight(Type::Small), space::medium), difficulty_->description,
              {Type::Small, palette::muted, Align::Centre});
}

} // namespace lw::ui
