#include "ui/screens/centre/command_centre.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/lesson.hpp"
#include "ui/screens/management/briefing.hpp"

namespace lw::ui {
namespace {

struct MenuItem {
    std::unique_ptr<Page> (*make)(Management&) = nullptr;
    Icon icon;
    const char* tip = "";
};

constexpr PerEnum<Tab, MenuItem> menuItems{
    {MenuItem{makeOverviewPage, emblems::overview, "All bases, what needs attention, and delegation"},
     {makeFacilitiesPage, emblems::grid, "Build and demolish"},
     {makeHangarsPage, symbols::interceptor, "Buy, refit and sell aircraft"},
     {makeStaffPage, emblems::staff, "Scientists and engineers"},
     {makeSoldiersPage, icons::soldier, "Roles, skills and service records"},
     {makeLoadoutsPage, emblems::vest, "What each role carries"},
     {makeSuppliesPage, emblems::crate, "Stores, the market, transfers and captives"},
     {makeManufacturePage, emblems::spanner, "The workshop and its queue"},
     {makeResearchPage, emblems::flask, "Topics, the queue and the tree"},
     {makeFundingPage, emblems::world, "The blocs, their panic, and graphs"},
     {makeAccountsPage, emblems::chart, "The forecast and the monthly reports"},
     {makeEncyclopediaPage, emblems::book, "Reports, and the figures of all that is known"},
     {makeMemorialPage, emblems::candle, "Those who have fallen"}}};

static_assert(actionAfter(Action::Overview, static_cast<int>(Tab::Memorial)) == Action::Memorial);

constexpr int basesWithKeys = 8;

/// The guide comes here only to have research started.
std::optional<Lesson> lessonInCentre(const Management& management, Tab tab) {
    if (!management.session().settings().guide || management.view().battlesFought > 1 || tab != Tab::Research) {
        return std::nullopt;
    }
    if (management.view().researching) {
        return Lesson{.text = "They will report when it is done. Go back to the globe.", .controls = {"Globe"}};
    }
    return Lesson{.text = "Add your objective to the queue.", .controls = {"Add to queue"}};
}

constexpr bool isOfOneBase(Tab tab) {
    return tab >= Tab::Facilities && tab <= Tab::Manufacture;
}

} // namespace

CommandCentre::CommandCentre(Management& management, const Destination& destination) : management_(management) {
    management.markStale();
    management.refresh();
    for (const Tab tab : allOf<Tab>()) {
        pages_[tab] = menuItems[tab].make(management);
    }
    turnTo(destination);
}

void CommandCentre::turnTo(const Destination& destination) {
    tab_ = destination.tab;
    if (destination.base) {
        management_.openBase(*destination.base);
    }
    pages_[tab_]->turnTo(destination);
}

void CommandCentre::show(Ui& ui) {
    management_.refresh();
    if (const auto destination = management_.takeDestination()) {
        turnTo(*destination);
    }
    Rect area = ui.area();
    ui.canvas().fill(area, palette::night);
    area.takeTop(topBarHeight);
    area = area.inset(panelGap);
    // The page comes first for Tab, since everything in the menu has a key of its own.
    const Rect menu = area.takeLeft(156, panelGap);
    pages_[tab_]->show(ui, area);
    showMenu(ui, menu);
    showTopBar(ui);
}

void CommandCentre::showMenu(Ui& ui, Rect area) {
    const std::vector<Concern> concerns = concernsOf(management_);
    for (const Tab tab : allOf<Tab>()) {
        if (tab == Tab::Facilities || tab == Tab::Research) {
            Rect caption = area.takeTop(38).inset(space::small, 0);
            caption.takeTop(16);
            takeCaption(ui, caption, isOfOneBase(tab) ? "This base" : "The war");
        }
        const MenuItem& item = menuItems[tab];
        const Key key = ui.keyOf(actionAfter(Action::Overview, static_cast<int>(tab)));
        const Rect line = area.takeTop(space::control, 2);
        if (row(ui, line, {.label = std::string(nameOf(tab)), .tip = item.tip, .key = key}, tab == tab_)) {
            tab_ = tab;
        }
        Rect inside = line.inset(space::small, 0);
        const Colour ink = tab == tab_ ? palette::accent : palette::muted;
        icon(ui, item.icon, inside.takeLeft(22, space::small).centre(), 20, ink);
        const auto concern = std::ranges::find_if(concerns, [&](const Concern& each) {
            return each.remedy.tab == tab && each.remedy.base.value_or(management_.base().id) == management_.base().id;
        });
        if (concern != concerns.end()) {
            ui.canvas().disc(inside.takeRight(8).centre(), 3.5F, concern->colour());
        }
        label(ui, inside, nameOf(tab), {Type::Strong, tab == tab_ ? palette::accent : palette::text});
    }
}

void CommandCentre::showTopBar(Ui& ui) {
    const bool escaped = ui.takeKey(SDLK_ESCAPE);
    Rect area = ui.area();
    Rect bar = takeTopBar(ui, area, management_.session());
    const Button back{
        .label = "Globe", .icon = icons::back, .key = ui.keyOf(Action::BackToGlobe), .tip = "Back to the globe"};
    if (button(ui, bar.takeLeft(104, panelGap), back) || escaped) {
        ui.screens().close();
    }
    const auto& bases = management_.view().bases;
    if (bases.size() < 6) {
        label(ui, bar.takeRight(140), formatDate(management_.view().now), {Type::Body, palette::muted, Align::Right});
    }
    const float widest = bar.w / static_cast<float>(bases.size()) - space::tiny;
    for (const campaign::BaseView& base : bases) {
        const auto place = static_cast<int>(&base - bases.data());
        const Button tab{.label = base.name,
                         .emphasis = Emphasis::Quiet,
                         .selected = isOfOneBase(tab_) && base.id == management_.base().id,
                         .key = place < basesWithKeys ? ui.keyOf(actionAfter(Action::Base1, place)) : SDLK_UNKNOWN,
                         .tip = capitalised(whereabouts(management_.session().atlas(), base.position))};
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
