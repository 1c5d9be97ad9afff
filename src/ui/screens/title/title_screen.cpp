#include "ui/screens/title/title_screen.hpp"

#include "core/version.hpp"
#include "platform/browser.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/save_dialogs.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/observer/observer_screen.hpp"
#include "ui/screens/options/settings_dialog.hpp"
#include "ui/screens/title/mod_warnings.hpp"
#include "ui/screens/title/mods_dialog.hpp"
#include "ui/screens/title/quick_battle_dialog.hpp"
#include "words/errors.hpp"

namespace lw::ui {
namespace {

constexpr Icon modsIcon{"<path d='M12 3L21 8L12 13L3 8ZM3 12L12 17L21 12M3 16L12 21L21 16'/>"};
constexpr Icon ironmanIcon{"<path d='M5.5 11H18.5V20H5.5ZM8.5 11V8A3.5 3.5 0 0 1 15.5 8V11'/>"};

/// A line that runs past the right of `area` if it must, rather than be cut short.
void labelInFull(Ui& ui, Rect area, const Text& text, TextLook look) {
    area.w = std::max(area.w, textWidth(ui, text, look.type) + 1);
    label(ui, area, text, look);
}

class ScenarioDialog final : public Dialog {
public:
    explicit ScenarioDialog(Session& session) : session_(session) {}

    void show(Ui& ui) override {
        const auto& scenarios = session_.rules().battle.scenarios;
        Rect body = frame(ui, tr("Scenarios"), 720, 360);
        scroller_.show(ui, body.takeLeft(290, space::large), [&](Rect& rest) {
            for (std::size_t i = 0; i < scenarios.size(); ++i) {
                const rules::ScenarioRule& scenario = scenarios[i];
                const Placeholder biome{"biome", battlefield::labelOf(scenario.biome)};
                const ListEntry spec{.control = {.label = shownName(scenario)},
                                     .icon = symbolOf(scenario.site),
                                     .detail = scenario.night ? tr("{biome}, by night", {biome})
                                                              : tr("{biome}, by day", {biome}),
                                     .selected = i == chosen_};
                chosen_ = entry(ui, rest.takeTop(ListEntry::height + space::tiny), spec) ? i : chosen_;
            }
        });
        Rect foot = body.takeBottom(space::control, space::medium);
        takeCaption(ui, body, tr("Briefing"));
        paragraph(ui, body, textOf(scenarios[chosen_], scenarios[chosen_].briefing));
        ui.offerFocusToArrows();
        if (takeButton(ui, foot,
                       {.label = trc("start a scenario", "Play"),
                        .icon = icons::play,
                        .emphasis = Emphasis::Primary,
                        .key = SDLK_RETURN})) {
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
    findLatest();
    if (const auto mods = session.mods().pathsOf(session.rules().mods); mods && !mods->empty()) {
        modWarnings_ = warningsFor(*mods, session.atlas());
    }
}

void TitleScreen::findLatest() {
    latest_.reset();
    unreadableNewer_.reset();
    const std::vector<save::SavedFile> files = session_.saves().list();
    SaveList saves(files);
    if (const SaveEntry* sound = saves.firstReadable()) {
        latest_ = *sound;
        if (sound->file().path != files.front().path) {
            unreadableNewer_.emplace(files.front());
        }
    }
}

void TitleScreen::show(Ui& ui) {
    const auto wasDeleted = [](const std::optional<SaveEntry>& save) {
        std::error_code unknown;
        return save && !std::filesystem::exists(save->file().path, unknown);
    };
    if (wasDeleted(latest_) || wasDeleted(unreadableNewer_)) {
        findLatest();
    }
    constexpr float heightWithoutDescription = 556;
    Rect column = earth_.show(ui, session_.globe(),
                              heightWithoutDescription + descriptionHeight(ui, TurningEarth::columnWidth(ui)));
    const Rect logo = column.takeTop(lineHeight(Type::Logo));
    label(ui, {logo.x - 4, logo.y, 2 * logo.w, logo.h}, verbatim("Longwatch"), {Type::Logo});
    labelInFull(ui, column.takeTop(lineHeight(Type::Heading), 44), tr("Something is watching the Earth. Watch back."),
                {Type::Body, palette::muted});
    takeNewCampaign(ui, column);

    const auto item = [&](const Button& spec) { return button(ui, column.takeTop(42, space::small), spec); };
    if (item({.label = tr("Continue"),
              .icon = icons::play,
              .tip = latest_ ? joined({latest_->name(), latest_->description()}, "\n") : Text(),
              .refusal = latest_ ? Text() : tr("There is no saved game to go on with.")})) {
        continueLatest(ui);
    }
    if (item({.label = tr("Load game"), .icon = icons::load})) {
        ui.screens().open<LoadDialog>(session_);
    }
    const Rect battles = column.takeTop(42, space::small);
    if (button(ui, battles.column(0, 2, space::small),
               {.label = tr("Scenarios"),
                .tip = tr("One battle on its own."),
                .refusal = session_.rules().battle.scenarios.empty() ? tr("The rules hold no scenario.") : Text()})) {
        ui.screens().open<ScenarioDialog>(session_);
    }
    std::vector<Text> mods;
    std::ranges::transform(session_.rules().mods, std::back_inserter(mods), verbatim);
    // TRANSLATORS: About mods.
    const Text switchedOn =
        mods.empty() ? tr("None is switched on.") : tr("Switched on: {mods}", {{"mods", joined(mods, ", ")}});
    const Rect pair = column.takeTop(42, space::small);
    if (button(ui, pair.column(0, 2, space::small),
               {.label = tr("Mods"),
                .icon = modsIcon,
                .tip = switchedOn,
                .refusal = platform::browser() ? tr("Mods cannot be installed in a browser.") : Text()})) {
        ui.screens().open<ModsDialog>(session_);
    }
    if (button(ui, pair.column(1, 2, space::small), {.label = tr("Settings"), .icon = icons::settings})) {
        ui.screens().open<SettingsDialog>(session_.settings());
    }
    const Rect last = column.takeTop(42, space::small);
    if (!platform::browser() &&
        button(ui, last.column(0, 2, space::small), {.label = tr("Quit"), .emphasis = Emphasis::Quiet})) {
        ui.screens().quit();
    }
    ui.offerFocusToArrows();
    labelInFull(ui, {column.x, ui.area().h - 44, 480, 20},
                tr("Version {version} · Earth by NASA, Natural Earth and GeoNames", {{"version", verbatim(version())}}),
                {Type::Small, palette::muted});
    // Last, so that `Tab` reaches the others in the order that scripts expect.
    if (button(
            ui, battles.column(1, 2, space::small),
            {.label = tr("Quick battle"),
             .tip = tr("Any engagement, place and race."),
             .refusal = session_.rules().battle.engagements.empty() ? tr("The rules hold no engagement.") : Text()})) {
        ui.screens().open<QuickBattleDialog>(session_);
    }
    if (button(ui, platform::browser() ? last : last.column(1, 2, space::small),
               {.label = tr("Observe"),
                .emphasis = Emphasis::Quiet,
                .tip = tr("Watch the Overmind think, while the computer plays against it.")})) {
        ui.screens().open<ObserverScreen>(session_, *difficulty_);
    }
}

void TitleScreen::continueLatest(Ui& ui) {
    // Another running copy may have saved since this screen opened.
    findLatest();
    if (!latest_) {
        return;
    }
    const auto load = [&session = session_, file = latest_->file().path](Ui& shown) {
        loadOrExplain(shown, session, file);
    };
    if (unreadableNewer_) {
        offerOlderSave(ui, *unreadableNewer_, *latest_, load);
    } else {
        load(ui);
    }
}

float TitleScreen::descriptionHeight(Ui& ui, float width) const {
    float height = 2 * lineHeight(Type::Small);
    for (const rules::Difficulty& difficulty : session_.rules().geo.difficulties) {
        height = std::max(height, paragraphHeight(ui, width, textOf(difficulty, difficulty.description), Type::Small));
    }
    return std::min(height, 4 * lineHeight(Type::Small));
}

void TitleScreen::showModWarnings(Ui& ui, Rect form) const {
    if (modWarnings_.empty()) {
        return;
    }
    constexpr std::size_t mostShown = 2;
    std::vector<Text> lines{tr("These mods may make a campaign unplayable.")};
    for (const Error& warning : std::span(modWarnings_).first(std::min(modWarnings_.size(), mostShown))) {
        lines.push_back(joined({placeOfProblem(warning, session_.mods().folder()), explainCause(warning)}, ": "));
    }
    if (modWarnings_.size() > mostShown) {
        lines.push_back(trn("Open Mods to read {count} more warning.", "Open Mods to read {count} more warnings.",
                            static_cast<std::int64_t>(modWarnings_.size() - mostShown)));
    }
    // Beside the form, because the column has no height to spare in the smallest window.
    Rect beside{form.right() + space::medium, form.y, 440, form.h};
    takeBanner(ui, beside, joined(lines, "\n"), palette::warning);
}

void TitleScreen::takeNewCampaign(Ui& ui, Rect& column) {
    showModWarnings(ui, column);
    if (button(ui, column.takeTop(48, space::small),
               {.label = tr("New campaign"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        session_.startCampaign(*difficulty_, ironman_);
    }
    const auto& difficulties = session_.rules().geo.difficulties;
    const Rect choices = column.takeTop(32, space::small);
    int place = 0;
    for (const rules::Difficulty& difficulty : difficulties) {
        const Button spec{.label = shownName(difficulty),
                          .selected = difficulty_ == Ref(difficulty),
                          .tip = tr("Starts with {funds}.", {{"funds", showMoney(difficulty.startingFunds)}})};
        if (button(ui, choices.column(place++, static_cast<int>(difficulties.size()), space::small), spec)) {
            difficulty_ = difficulty;
        }
    }
    const Text description = textOf(*difficulty_, difficulty_->description);
    paragraph(ui, column.takeTop(descriptionHeight(ui, column.w), space::tiny), description,
              {Type::Small, palette::muted, Align::Centre});
    const Button ironman{.label = ironman_ ? tr("Ironman: on") : tr("Ironman: off"),
                         .icon = ironmanIcon,
                         .emphasis = Emphasis::Quiet,
                         .selected = ironman_,
                         .tip = tr("The campaign saves itself as you play, and there is no going back."),
                         .id = ControlId("ironman")};
    const float width = std::max(150.0F, buttonWidth(ui, ironman));
    if (button(ui, Rect::around(column.takeTop(30, space::medium).centre(), width, 30), ironman)) {
        ironman_ = !ironman_;
    }
}

} // namespace lw::ui
