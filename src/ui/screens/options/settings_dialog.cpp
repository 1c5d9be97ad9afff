#include "ui/screens/options/settings_dialog.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/options/alert_choices.hpp"
#include "ui/screens/options/key_choices.hpp"

namespace lw::ui {
namespace {

void takeSwitch(Ui& ui, Rect& rest, bool& on, std::string name, std::string detail) {
    on = on != toggle(ui, rest.takeTop(54, space::tiny), {{.label = std::move(name)}, std::move(detail), on});
}

} // namespace

void SettingsDialog::show(Ui& ui) {
    constexpr PerEnum<SettingsPage, const char*> notes{
        {"", "", "Pause stops the clock. Notify shows a card for a few seconds. All go to the log.",
         "Click a key to change it. Return, Escape, Tab and the arrows are fixed."}};
    Rect body = frame(ui, "Settings", 760, 540);
    Rect tabs = body.takeTop(32, space::medium);
    Rect foot = body.takeBottom(space::control, space::medium);
    const auto chosen =
        static_cast<SettingsPage>(takeTabs(ui, tabs, allNames<SettingsPage>, static_cast<std::size_t>(page_)));
    if (std::exchange(page_, chosen) != chosen) {
        note_.clear();
    }
    scrollers_[page_].show(ui, body, [&](Rect& rest) {
        switch (page_) {
        case SettingsPage::General: takeGeneral(ui, rest); break;
        case SettingsPage::Sound: takeSound(ui, rest); break;
        case SettingsPage::Alerts: takeAlertChoices(ui, rest, settings_.alerts); break;
        case SettingsPage::Keys: takeKeyChoices(ui, rest, settings_.keys, note_); break;
        }
    });
    ui.offerFocusToArrows();
    if (takeButton(ui, foot, {.label = "Done", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
        ui.screens().close();
    }
    if (takeButton(ui, foot, {.label = "Reset page", .tip = "Puts this page back as it first was."})) {
        resetPage();
    }
    paragraph(ui, foot, note_.empty() ? notes[page_] : note_,
              {Type::Small, note_.empty() ? palette::muted : palette::warning});
}

void SettingsDialog::takeGeneral(Ui& ui, Rect& rest) {
    Rect line = rest.takeTop(54, space::tiny).inset(space::small, 9);
    const Rect sizes = line.takeRight(330, space::medium);
    label(ui, line.takeTop(lineHeight(Type::Strong)), "Interface size", {Type::Strong});
    label(ui, line, "Text and controls grow as far as the window has room.", {Type::Small, palette::muted});
    int place = 0;
    for (const int percent : interfaceSizes) {
        const bool full = ui.area().w < 1281 || ui.area().h < 721;
        const Button spec{.label = std::to_string(percent) + "%",
                          .selected = percent == settings_.interfacePercent,
                          .tip = "Of the size that suits this window.",
                          .refusal = full && percent > std::max(100, settings_.interfacePercent)
                                         ? "The window has no room for more. Make it larger first."
                                         : ""};
        if (button(ui, sizes.column(place++, interfaceSizes.size(), space::tiny), spec)) {
            settings_.interfacePercent = percent;
        }
    }
    takeSwitch(ui, rest, settings_.fullscreen, "Fullscreen", "The game fills the desktop, at the desktop's own size.");
    takeSwitch(ui, rest, settings_.guide, "Guide",
               "Leads a new campaign to its first interception and its first battle.");
    rest.takeTop(space::medium);
    Rect caption = rest.takeTop(24).inset(space::small, 0);
    takeCaption(ui, caption, "In battle");
    using enum battlefield::PauseTrigger;
    auto& pausesOn = settings_.battle.pausesOn;
    takeSwitch(ui, rest, pausesOn[Contact], "Pause on contact", "When the squad finds an enemy after knowing of none.");
    takeSwitch(ui, rest, pausesOn[Casualty], "Pause on a casualty", "When a soldier goes down.");
    takeSwitch(ui, rest, pausesOn[Go], "Pause before the go", "When everyone is in position for an Assault.");
}

void SettingsDialog::takeSound(Ui& ui, Rect& rest) {
    constexpr PerEnum<Bus, const char*> tips{{"News on the globe.", "Clicks, and aircraft taking off.",
                                              "Dogfights and battles.",
                                              "The hum of the room, and the wind in the field."}};
    constexpr PerEnum<Bus, std::optional<Cue>> samples{{Cue::Contact, Cue::Click, Cue::Rifle, std::nullopt}};
    Volumes& volumes = settings_.volumes;
    const auto take = [&](Control control, int& percent, std::optional<Cue> sample) {
        const int before =
            std::exchange(percent, slider(ui, rest.takeTop(44, space::tiny), std::move(control), percent));
        if (percent != before && sample) {
            ui.play({*sample});
        }
    };
    take({"Master", "Every sound."}, volumes.master, Cue::Note);
    divider(ui, rest.takeTop(space::medium));
    for (const Bus bus : allOf<Bus>()) {
        take({capitalised(nameOf(bus)) + " volume", tips[bus]}, volumes.buses[bus], samples[bus]);
    }
    divider(ui, rest.takeTop(space::medium));
    takeSwitch(ui, rest, volumes.muted, "Mute", "Silence, with the volumes kept as they are.");
}

void SettingsDialog::resetPage() {
    const Settings usual;
    note_.clear();
    switch (page_) {
    case SettingsPage::General:
        settings_ = {.volumes = settings_.volumes, .alerts = settings_.alerts, .keys = settings_.keys};
        break;
    case SettingsPage::Sound: settings_.volumes = usual.volumes; break;
    case SettingsPage::Alerts: settings_.alerts = usual.alerts; break;
    case SettingsPage::Keys: settings_.keys = usual.keys; break;
    }
}

} // namespace lw::ui
