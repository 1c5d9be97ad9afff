#include "ui/screens/options/settings_dialog.hpp"

#include "platform/browser.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/options/alert_choices.hpp"
#include "ui/screens/options/key_choices.hpp"

namespace lw::ui {
namespace {

void takeSwitch(Ui& ui, Rect& rest, bool& on, Text name, Text detail) {
    on = on != toggle(ui, rest.takeTop(54, space::tiny), {{.label = std::move(name)}, std::move(detail), on});
}

} // namespace

void SettingsDialog::show(Ui& ui) {
    constexpr PerEnum<SettingsPage, Phrase> notes{
        {{Phrase{}, Phrase{},
          phrase("Pause stops the clock. Notify shows a card for a few seconds. All go to the log."),
          phrase("Click a key to change it. Return, Escape, Tab and the arrows are fixed."),
          phrase("News that has already been told keeps its language.")}}};
    const std::array pageNames{trc("page of the settings", "General"), trc("page of the settings", "Sound"),
                               trc("page of the settings", "Alerts"), trc("page of the settings", "Keys"),
                               trc("page of the settings", "Language")};
    Rect body = frame(ui, tr("Settings"), 760, 612);
    Rect tabs = body.takeTop(32, space::medium);
    Rect foot = body.takeBottom(space::control, space::medium);
    const auto chosen = static_cast<SettingsPage>(takeTabs(ui, tabs, pageNames, static_cast<std::size_t>(page_)));
    if (std::exchange(page_, chosen) != chosen) {
        note_ = {};
    }
    scrollers_[page_].show(ui, body, [&](Rect& rest) {
        switch (page_) {
        case SettingsPage::General: takeGeneral(ui, rest); break;
        case SettingsPage::Sound: takeSound(ui, rest); break;
        case SettingsPage::Alerts: takeAlertChoices(ui, rest, settings_.alerts); break;
        case SettingsPage::Keys: takeKeyChoices(ui, rest, settings_.keys, note_); break;
        case SettingsPage::Language: takeLanguages(ui, rest); break;
        }
    });
    ui.offerFocusToArrows();
    if (takeButton(ui, foot, {.label = tr("Done"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
    if (takeButton(ui, foot, {.label = tr("Reset page"), .tip = tr("Puts this page back as it first was.")})) {
        resetPage();
    }
    paragraph(ui, foot, note_.empty() ? translate(notes[page_]) : note_,
              {Type::Small, note_.empty() ? palette::muted : palette::warning});
}

void SettingsDialog::takeGeneral(Ui& ui, Rect& rest) {
    constexpr float sizesWidth = 330;
    const Text detail = tr("Text and controls grow as far as the window has room.");
    const float detailHeight =
        paragraphHeight(ui, rest.w - 2 * space::small - sizesWidth - space::medium, detail, Type::Small);
    Rect line = rest.takeTop(37 + detailHeight, space::tiny).inset(space::small, 8.5F);
    const Rect sizes = Rect::around(line.takeRight(sizesWidth, space::medium).centre(), sizesWidth, space::control);
    label(ui, line.takeTop(lineHeight(Type::Strong)), tr("Interface size"), {Type::Strong});
    paragraph(ui, line, detail, {Type::Small, palette::muted});
    int place = 0;
    for (const int percent : interfaceSizes) {
        const bool full = ui.area().w < 1281 || ui.area().h < 721;
        const Button spec{.label = tr("{percent}%", {{"percent", percent}}),
                          .selected = percent == settings_.interfacePercent,
                          .tip = tr("Of the size that suits this window."),
                          .refusal = full && percent > std::max(100, settings_.interfacePercent)
                                         ? tr("The window has no room for more. Make it larger first.")
                                         : Text()};
        if (button(ui, sizes.column(place++, interfaceSizes.size(), space::tiny), spec)) {
            settings_.interfacePercent = percent;
        }
    }
    // A browser has its own, of which the game would not be told.
    if (!platform::browser()) {
        takeSwitch(ui, rest, settings_.fullscreen, tr("Fullscreen"),
                   tr("The game fills the desktop, at the desktop's own size."));
    }
    takeSwitch(ui, rest, settings_.guide, trc("tutorial", "Guide"),
               tr("Leads a new campaign to its first interception and its first battle."));
    rest.takeTop(space::medium);
    Rect caption = rest.takeTop(24).inset(space::small, 0);
    takeCaption(ui, caption, tr("In battle"));
    using enum battlefield::PauseTrigger;
    auto& pausesOn = settings_.battle.pausesOn;
    takeSwitch(ui, rest, pausesOn[Contact], tr("Pause on contact"),
               tr("When the squad finds an enemy after knowing of none."));
    takeSwitch(ui, rest, pausesOn[Casualty], tr("Pause on a casualty"), tr("When a soldier goes down."));
    takeSwitch(ui, rest, pausesOn[Go], tr("Pause before the go"), tr("When everyone is in position for an Assault."));

    divider(ui, rest.takeTop(space::small));
    takeSwitch(ui, rest, settings_.lessMotion, tr("Reduce motion"),
               tr("The globe jumps instead of gliding, and clouds, weather and the base's people keep still."));
    takeSwitch(ui, rest, settings_.scenes, tr("Scenes"),
               tr("The opening, the epilogue, and a pause at the first sight of an alien or a UFO."));
}

void SettingsDialog::takeSound(Ui& ui, Rect& rest) {
    constexpr PerEnum<Bus, Phrase> sliderNames{{phrase("Alerts volume"), phrase("Interface volume"),
                                                phrase("Combat volume"), phrase("Ambience volume"),
                                                phrase("Music volume")}};
    constexpr PerEnum<Bus, Phrase> tips{
        {phrase("News on the globe."), phrase("Clicks, and aircraft taking off."), phrase("Dogfights and battles."),
         phrase("The hum of the room, and the wind in the field."), phrase("It follows the state of play.")}};
    constexpr PerEnum<Bus, std::optional<Cue>> samples{
        {Cue::Contact, Cue::Click, Cue::Rifle, std::nullopt, std::nullopt}};
    Volumes& volumes = settings_.volumes;
    const auto take = [&](Control control, int& percent, std::optional<Cue> sample) {
        const int before =
            std::exchange(percent, slider(ui, rest.takeTop(44, space::tiny), std::move(control), percent));
        if (percent != before && sample) {
            ui.play({*sample});
        }
    };
    take({trc("volume", "Master"), tr("Every sound.")}, volumes.master, Cue::Note);
    divider(ui, rest.takeTop(space::medium));
    for (const Bus bus : allOf<Bus>()) {
        take({translate(sliderNames[bus]), translate(tips[bus])}, volumes.buses[bus], samples[bus]);
    }
    divider(ui, rest.takeTop(space::medium));
    takeSwitch(ui, rest, volumes.muted, tr("Mute"), tr("Silence, with the volumes kept as they are."));
    takeSwitch(ui, rest, settings_.captions, tr("Captions"),
               tr("In battle, a sound that carries news is put into words, with its direction."));
}

void SettingsDialog::takeLanguages(Ui& ui, Rect& rest) {
    if (languages_.empty()) {
        languages_ = words::knownLanguages();
    }
    const auto offer = [&](const std::string& code, Text name, Text detail) {
        const ListEntry spec{.control = {.label = std::move(name)},
                             .detail = std::move(detail),
                             .selected = settings_.languageInUse() == code};
        if (entry(ui, rest.takeTop(ListEntry::height + space::tiny), spec)) {
            settings_.chooseLanguage(code);
        }
    };
    offer({}, tr("As the system"), tr("The first of its languages that the game has, or else English."));
    for (const auto& [code, name] : languages_) {
        offer(code, verbatim(name), verbatim(code));
    }
}

void SettingsDialog::resetPage() {
    const Settings usual;
    note_ = {};
    switch (page_) {
    case SettingsPage::General:
        settings_ = {.language = settings_.language,
                     .languageOfFlag = settings_.languageOfFlag,
                     .captions = settings_.captions,
                     .volumes = settings_.volumes,
                     .alerts = settings_.alerts,
                     .keys = settings_.keys};
        break;
    case SettingsPage::Sound:
        settings_.volumes = usual.volumes;
        settings_.captions = usual.captions;
        break;
    case SettingsPage::Alerts: settings_.alerts = usual.alerts; break;
    case SettingsPage::Keys: settings_.keys = usual.keys; break;
    case SettingsPage::Language: settings_.chooseLanguage(usual.language); break;
    }
}

} // namespace lw::ui
