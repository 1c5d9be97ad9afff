#include "ui/screens/centre/command_centre.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/lesson.hpp"
#include "ui/screens/management/briefing.hpp"
#include "words/figures.hpp"

namespace lw::ui {
namespace {

struct MenuItem {
    std::unique_ptr<Page> (*make)(Management&) = nullptr;
    Icon icon;
    Phrase name;
    Phrase tip;
};

constexpr PerEnum<Tab, MenuItem> menuItems{
    {MenuItem{makeOverviewPage, emblems::overview, phraseIn("page", "Overview"),
              phrase("All bases, what needs attention, and delegation")},
     {makeFacilitiesPage, emblems::grid, phraseIn("page", "Facilities"), phrase("Build and demolish")},
     {makeHangarsPage, symbols::interceptor, phraseIn("page", "Hangars"), phrase("Buy, refit and sell aircraft")},
     {makeStaffPage, emblems::staff, phraseIn("page", "Staff"), phrase("Scientists and engineers")},
     {makeSoldiersPage, icons::soldier, phraseIn("page", "Soldiers"), phrase("Roles, skills and service records")},
     {makeLoadoutsPage, emblems::vest, phraseIn("page", "Loadouts"), phrase("What each role carries")},
     {makeSuppliesPage, emblems::crate, phraseIn("page", "Supplies"),
      phrase("Stores, the market, transfers and captives")},
     {makeManufacturePage, emblems::spanner, phraseIn("page", "Manufacture"), phrase("The workshop and its queue")},
     {makeResearchPage, emblems::flask, phraseIn("page", "Research"), phrase("Topics, the queue and the tree")},
     {makeFundingPage, emblems::world, phraseIn("page", "Funding"), phrase("The blocs, their panic, and graphs")},
     {makeAccountsPage, emblems::chart, phraseIn("page", "Accounts"), phrase("The forecast and the monthly reports")},
     {makeEncyclopediaPage, emblems::book, phraseIn("page", "Encyclopedia"),
      phrase("Reports, and the figures of all that is known")},
     {makeMemorialPage, emblems::candle, phraseIn("page", "Memorial"), phrase("Those who have fallen")}}};

static_assert(actionAfter(Action::Overview, static_cast<int>(Tab::Memorial)) == Action::Memorial);

constexpr int basesWithKeys = 8;

/// The guide's only lesson in the command centre is how to start research.
std::optional<Lesson> lessonInCentre(const Management& management, Tab tab) {
    if (!management.session().settings().guide || management.view().battlesFought > 1 || tab != Tab::Research) {
        return std::nullopt;
    }
    if (management.view().researching) {
        return Lesson{.text = tr("They will report when it is done. Go back to the globe."),
                      .controls = {guided::backToGlobe}};
    }
    return Lesson{.text = tr("Add your objective to the queue."), .controls = {guided::addToQueue}};
}

constexpr bool isOfOneBase(Tab tab) {
    return tab >= Tab::Facilities && tab <= Tab::Manufacture;
}

float menuWidth(Ui& ui) {
    constexpr float iconAndMargins = 22 + 3 * space::small + 8;
    float widest = 156 - iconAndMargins;
    for (const MenuItem& item : menuItems.values) {
        widest = widthToFit(ui, translate(item.name), Type::Strong, widest);
    }
    return widest + iconAndMargins;
}

} // namespace

CommandCentre::CommandCentre(Management& management, const Destination& destination) : management_(management) {
    management.markStale();
    management.refresh();
    for (const Tab tab : allOf<Tab>()) {
        pages_[tab] = menuItems[tab].make(management);
    }
    navigateTo(destination);
}

void CommandCentre::navigateTo(const Destination& destination) {
    tab_ = destination.tab;
    if (destination.base) {
        management_.openBase(*destination.base);
    }
    pages_[tab_]->navigateTo(destination);
}

void CommandCentre::show(Ui& ui) {
    management_.refresh();
    if (const auto destination = management_.takeDestination()) {
        navigateTo(*destination);
    }
    Rect area = ui.area();
    ui.canvas().fill(area, palette::night);
    ui.setMusic(Music::Base);
    area.takeTop(topBarHeight);
    area = area.inset(panelGap);
    // The page is shown before the menu so that the Tab key reaches it first. Each menu item has its own key.
    const Rect menu = area.takeLeft(menuWidth(ui), panelGap);
    pages_[tab_]->show(ui, area);
    showMenu(ui, menu);
    showTopBar(ui);
}

void CommandCentre::showMenu(Ui& ui, Rect area) {
    const std::vector<Reminder> reminders = remindersOf(management_);
    for (const Tab tab : allOf<Tab>()) {
        if (tab == Tab::Facilities || tab == Tab::Research) {
            Rect caption = area.takeTop(38).inset(space::small, 0);
            caption.takeTop(16);
            takeCaption(ui, caption, isOfOneBase(tab) ? tr("This base") : tr("The war"));
        }
        const MenuItem& item = menuItems[tab];
        const Key key = ui.keyOf(actionAfter(Action::Overview, static_cast<int>(tab)));
        const Rect line = area.takeTop(space::control, 2);
        if (row(ui, line, {.label = translate(item.name), .tip = translate(item.tip), .key = key}, tab == tab_)) {
            tab_ = tab;
        }
        Rect inside = line.inset(space::small, 0);
        const Colour ink = tab == tab_ ? palette::accent : palette::muted;
        icon(ui, item.icon, inside.takeLeft(22, space::small).centre(), 20, ink);
        const auto reminder = std::ranges::find_if(reminders, [&](const Reminder& each) {
            return each.destination.tab == tab &&
                   each.destination.base.value_or(management_.base().id) == management_.base().id;
        });
        if (reminder != reminders.end()) {
            ui.canvas().disc(inside.takeRight(8).centre(), 3.5F, reminder->colour());
        }
        label(ui, inside, translate(item.name), {Type::Strong, tab == tab_ ? palette::accent : palette::text});
    }
}

void CommandCentre::showTopBar(Ui& ui) {
    const bool escaped = ui.takeKey(SDLK_ESCAPE);
    Rect area = ui.area();
    Rect bar = takeTopBar(ui, area, management_.session());
    const Button back{.label = tr("Globe"),
                      .icon = icons::back,
                      .key = ui.keyOf(Action::BackToGlobe),
                      .tip = tr("Back to the globe"),
                      .id = guided::backToGlobe};
    if (button(ui, bar.takeLeft(std::max(104.0F, buttonWidth(ui, back) - space::medium), panelGap), back) || escaped) {
        ui.screens().close();
    }
    const auto& bases = management_.view().bases;
    if (bases.size() < 6) {
        const Text date = showDate(management_.view().now);
        label(ui, bar.takeRight(widthToFit(ui, date, Type::Body, 140)), date,
              {Type::Body, palette::muted, Align::Right});
    }
    const float widest = bar.w / static_cast<float>(bases.size()) - space::tiny;
    for (const campaign::BaseView& base : bases) {
        const auto place = static_cast<int>(&base - bases.data());
        const Button tab{.label = verbatim(base.name),
                         .emphasis = Emphasis::Quiet,
                         .selected = isOfOneBase(tab_) && base.id == management_.base().id,
                         .key = place < basesWithKeys ? ui.keyOf(actionAfter(Action::Base1, place)) : SDLK_UNKNOWN,
                         .tip = placeLabel(management_.session().atlas(), base.position)};
        if (button(ui, bar.takeLeft(std::min(widest, buttonWidth(ui, tab)), space::tiny), tab)) {
            management_.goTo({isOfOneBase(tab_) ? tab_ : Tab::Facilities, base.id});
        }
    }
    if (const auto lesson = lessonInCentre(management_, tab_)) {
        showLessonInLine(ui, bar.inset(space::medium, 0), *lesson);
    } else {
        showObjectiveInLine(ui, bar.inset(space::medium, 0), management_);
    }
}

} // namespace lw::ui
