#include "ui/screens/options/help_dialog.hpp"

#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/options/key_choices.hpp"
#include "ui/screens/options/settings_dialog.hpp"

namespace lw::ui {
namespace {

constexpr std::array helpTabs{Scope::Globe, Scope::Centre, Scope::Battle, Scope::Review, Scope::Battle};
/// The battle has more keys than one tab holds.
constexpr std::size_t finerOrdersTab = 4;
constexpr float helpLineHeight = 25;
constexpr float helpColumnGap = 40;

/// What the player can do, and the keys or the gesture for it.
using Gestures = std::vector<std::pair<Text, Text>>;

Gestures gesturesOf(Scope scope) {
    Gestures gestures{
        {tr("Highlighted button"), trc("key", "Return")},    {tr("Back, or the menu"), trc("key", "Escape")},
        {tr("Step through controls"), trc("key", "Tab")},    {tr("Then to a neighbour"), trc("key", "Arrows")},
        {tr("Explain each figure"), trc("key", "Ctrl+Tab")}, {trc("verb", "Scroll"), trc("key", "PageUp, PageDown")}};
    if (scope == Scope::Centre) {
        gestures.insert(gestures.end(), {{tr("Select a row"), trc("key", "Up, Down")},
                                         {tr("Change tab"), trc("key", "Left, Right")},
                                         {trc("verb", "Sort"), tr("Click a heading")}});
        return gestures;
    }
    gestures.insert(gestures.end(), {{tr("Move and zoom the map"), trc("with the mouse", "Drag, wheel")},
                                     {tr("Aim a crosshair"), trc("key", "Arrows")},
                                     {tr("Click there"), trc("key", "Shift+Return")},
                                     {tr("Right-click there"), trc("key", "Ctrl+Return")}});
    if (scope == Scope::Battle) {
        gestures.insert(gestures.end(),
                        {{tr("Run, fire or give aid"), tr("Right-click")}, {tr("Select several"), tr("Shift+drag")}});
    }
    return gestures;
}

Gestures stepGestures() {
    return {{tr("Add a step"), tr("Shift+right-click")},
            {tr("Move a step"), trc("with the mouse", "Drag it")},
            {tr("Walk or run there"), trc("with the mouse", "Click it")},
            {tr("Drop a step"), trc("with the mouse", "Right-click it")},
            {tr("Form a team"), tr("Shift and its key")}};
}

void takeGestures(Ui& ui, Rect& column, const Text& caption, const Gestures& gestures) {
    takeCaption(ui, column, caption);
    for (const auto& [purpose, gesture] : gestures) {
        divider(ui, Rect(column).takeTop(0));
        Rect entry = column.takeTop(helpLineHeight);
        takeKeyCap(ui, entry, gesture);
        label(ui, entry, purpose);
    }
}

/// The same for every tab, so that the dialog keeps its size.
float helpWidth(Ui& ui, const Keymap& keys) {
    float column = widestBinding(ui, keys);
    for (const Scope scope : helpTabs) {
        for (const auto& [purpose, gesture] : gesturesOf(scope)) {
            column = std::max(column, keyLineWidth(ui, purpose, gesture));
        }
    }
    return std::min(std::max(940.0F, 3 * column + 2 * helpColumnGap), ui.area().w - 3 * space::large);
}

void takeBindings(Ui& ui, Rect& column, const Text& caption, std::span<const Action> actions, const Keymap& keys) {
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
    Rect body = frame(ui, tr("Help"), helpWidth(ui, settings_.keys), 574);
    Rect line = body.takeTop(32, space::medium);
    std::array<Text, helpTabs.size()> tabNames;
    std::ranges::transform(helpTabs, tabNames.begin(), headingOf);
    tabNames[finerOrdersTab] = tr("Finer orders");
    tab_ = takeTabs(ui, line, tabNames, *tab_);
    if (takeAction(ui, line, {.label = tr("Change keys"), .icon = icons::settings})) {
        ui.screens().close();
        ui.screens().open<SettingsDialog>(settings_, SettingsPage::Keys);
    }

    const Scope scope = helpTabs.at(*tab_);
    const auto columnAt = [&](int place) { return body.column(place, 3, helpColumnGap); };
    Rect own = columnAt(0);
    Rect shared = columnAt(1);
    const std::vector<Action> actions = actionsOf(scope);
    const auto finer = std::ranges::find(actions, Action::TakeCover);
    const auto levels = std::ranges::find(actions, Action::LevelUp);
    if (*tab_ == finerOrdersTab) {
        takeBindings(ui, own, tabNames[finerOrdersTab], {finer, levels}, settings_.keys);
        takeGestures(ui, shared, tr("Steps and teams"), stepGestures());
        return;
    }
    if (scope == Scope::Centre) {
        const auto bases = std::ranges::find(actions, Action::Base1);
        takeBindings(ui, own, headingOf(scope), {actions.begin(), bases}, settings_.keys);
        takeBindings(ui, shared, tr("Choosing a base"), {bases, actions.end()}, settings_.keys);
    } else {
        takeBindings(ui, own, headingOf(scope), {actions.begin(), finer}, settings_.keys);
        takeBindings(ui, shared, headingOf(Scope::Maps), actionsOf(Scope::Maps), settings_.keys);
    }
    takeBindings(ui, shared, headingOf(Scope::Everywhere), actionsOf(Scope::Everywhere), settings_.keys);

    Rect fixed = columnAt(2);
    takeGestures(ui, fixed, tr("Menus and the pointer"), gesturesOf(scope));
    if (levels != actions.end()) {
        fixed.takeTop(space::medium);
        takeBindings(ui, fixed, tr("Floors and roofs"), {levels, actions.end()}, settings_.keys);
    }
}

} // namespace lw::ui
