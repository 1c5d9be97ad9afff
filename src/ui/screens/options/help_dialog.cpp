#include "ui/screens/options/help_dialog.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/options/key_choices.hpp"
#include "ui/screens/options/settings_dialog.hpp"

namespace lw::ui {
namespace {

constexpr std::array helpTabs{Scope::Globe, Scope::Centre, Scope::Battle, Scope::Review};
constexpr float helpLineHeight = 25;

/// What is done, and with what.
using Gestures = std::vector<std::pair<const char*, const char*>>;

Gestures gesturesOf(Scope scope) {
    Gestures gestures{{"Highlighted button", "Return"},    {"Back, or the menu", "Escape"},
                      {"Step through controls", "Tab"},    {"Then to a neighbour", "Arrows"},
                      {"Explain each figure", "Ctrl+Tab"}, {"Scroll", "PageUp, PageDown"}};
    if (scope == Scope::Centre) {
        gestures.insert(gestures.end(),
                        {{"Select a row", "Up, Down"}, {"Change tab", "Left, Right"}, {"Sort", "Click a heading"}});
        return gestures;
    }
    gestures.insert(gestures.end(), {{"Move and zoom the map", "Drag, wheel"},
                                     {"Aim a crosshair", "Arrows"},
                                     {"Click there", "Shift+Return"},
                                     {"Right-click there", "Ctrl+Return"}});
    if (scope == Scope::Battle) {
        gestures.insert(gestures.end(), {{"Run, fire or give aid", "Right-click"}, {"Select several", "Shift+drag"}});
    }
    return gestures;
}

void takeBindings(Ui& ui, Rect& column, std::string_view caption, std::span<const Action> actions, const Keymap& keys) {
    takeCaption(ui, column, caption);
    for (const Action action : actions) {
        divider(ui, Rect(column).takeTop(0));
        showBinding(ui, column.takeTop(helpLineHeight), action, keys);
    }
    column.takeTop(space::medium);
}

} // namespace

void HelpDialog::show(Ui& ui) {
    if (!tab_) {
        const auto below = std::ranges::find(helpTabs, ui.screens().visible().front()->scope()) - helpTabs.begin();
        tab_ = static_cast<std::size_t>(below) % helpTabs.size();
    }
    Rect body = frame(ui, "Help", 940, 574);
    Rect line = body.takeTop(32, space::medium);
    std::array<std::string_view, helpTabs.size()> tabNames;
    std::ranges::transform(helpTabs, tabNames.begin(), [](Scope scope) { return nameOf(scope); });
    tab_ = takeTabs(ui, line, tabNames, *tab_);
    if (takeAction(ui, line, {.label = "Change keys", .icon = icons::settings})) {
        ui.screens().close();
        ui.screens().open<SettingsDialog>(settings_, SettingsPage::Keys);
    }

    const Scope scope = helpTabs.at(*tab_);
    const auto columnAt = [&](int place) { return body.column(place, 3, 40); };
    Rect own = columnAt(0);
    Rect shared = columnAt(1);
    const std::vector<Action> actions = actionsOf(scope);
    if (scope == Scope::Centre) {
        const auto bases = std::ranges::find(actions, Action::Base1);
        takeBindings(ui, own, nameOf(scope), {actions.begin(), bases}, settings_.keys);
        takeBindings(ui, shared, "Choosing a base", {bases, actions.end()}, settings_.keys);
    } else {
        takeBindings(ui, own, nameOf(scope), actions, settings_.keys);
        takeBindings(ui, shared, nameOf(Scope::Maps), actionsOf(Scope::Maps), settings_.keys);
    }
    takeBindings(ui, shared, nameOf(Scope::Everywhere), actionsOf(Scope::Everywhere), settings_.keys);

    Rect fixed = columnAt(2);
    takeCaption(ui, fixed, "Menus and the pointer");
    for (const auto& [deed, means] : gesturesOf(scope)) {
        divider(ui, Rect(fixed).takeTop(0));
        Rect entry = fixed.takeTop(helpLineHeight);
        takeKeyCap(ui, entry, means);
        label(ui, entry, deed);
    }
}

} // namespace lw::ui
