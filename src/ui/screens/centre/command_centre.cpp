#include "ui/screens/centre/command_centre.hpp"

#include "ui/art/emblems.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/office/concerns.hpp"

namespace lw::ui {
namespace {

struct MenuItem {
    std::unique_ptr<Page> (*make)(Office&) = nullptr;
    Icon icon;
    Key key = SDLK_UNKNOWN;
    const char* tip = "";
};

constexpr PerEnum<Tab, MenuItem> menuItems{
    {MenuItem{makeOverviewPage, emblems::overview, SDLK_o, "All bases, what needs attention, and delegation"},
     {makeFacilitiesPage, emblems::grid, SDLK_f, "Build and demolish"},
     {makeHangarsPage, symbols::interceptor, SDLK_h, "Buy, refit and sell aircraft"},
     {makeStaffPage, emblems::staff, SDLK_t, "Scientists and engineers"},
     {makeSoldiersPage, icons::soldier, SDLK_s, "Roles, skills and service records"},
     {makeLoadoutsPage, emblems::vest, SDLK_l, "What each role carries"},
     {makeSuppliesPage, emblems::crate, SDLK_u, "Stores, the market, transfers and captives"},
     {makeManufacturePage, emblems::spanner, SDLK_m, "The workshop and its queue"},
     {makeResearchPage, emblems::flask, SDLK_r, "Topics, the queue and the tree"},
     {makeFundingPage, emblems::world, SDLK_g, "The blocs, their panic, and graphs"},
     {makeAccountsPage, emblems::chart, SDLK_a, "The forecast and the monthly reports"},
     {makeEncyclopediaPage, emblems::book, SDLK_e, "Reports, and the figures of all that is known"},
     {makeMemorialPage, emblems::candle, SDLK_n, "Those who have fallen"}}};

constexpr bool isOfOneBase(Tab tab) {
    return tab >= Tab::Facilities && tab <= Tab::Manufacture;
}

} // namespace

CommandCentre::CommandCentre(Office& office, const Destination& destination) : office_(office) {
    office.markStale();
    office.refresh();
    for (const Tab tab : allOf<Tab>()) {
        pages_[tab] = menuItems[tab].make(office);
    }
    turnTo(destination);
}

void CommandCentre::turnTo(const Destination& destination) {
    tab_ = destination.tab;
    if (destination.base) {
        office_.openBase(*destination.base);
    }
    pages_[tab_]->turnTo(destination);
}

void CommandCentre::show(Ui& ui) {
    office_.refresh();
    if (const auto destination = office_.takeDestination()) {
        turnTo(*destination);
    }
    Rect area = ui.area();
    ui.canvas().fill(area, palette::night);
    area.takeTop(topBarHeight);
    area = area.inset(panelGap);
    showMenu(ui, area.takeLeft(156, panelGap));
    pages_[tab_]->show(ui, area);
    showTopBar(ui);
}

void CommandCentre::showMenu(Ui& ui, Rect area) {
    const std::vector<Concern> concerns = concernsOf(office_);
    for (const Tab tab : allOf<Tab>()) {
        if (tab == Tab::Facilities || tab == Tab::Research) {
            Rect caption = area.takeTop(38).inset(space::small, 0);
            caption.takeTop(16);
            takeCaption(ui, caption, isOfOneBase(tab) ? "This base" : "The war");
        }
        const MenuItem& item = menuItems[tab];
        const Rect line = area.takeTop(space::control, 2);
        if (row(ui, line, {.label = std::string(nameOf(tab)), .tip = item.tip, .key = item.key}, tab == tab_)) {
            tab_ = tab;
        }
        Rect inside = line.inset(space::small, 0);
        const Colour ink = tab == tab_ ? palette::accent : palette::muted;
        icon(ui, item.icon, inside.takeLeft(22, space::small).centre(), 20, ink);
        const auto concern = std::ranges::find_if(concerns, [&](const Concern& each) {
            return each.remedy.tab == tab && each.remedy.base.value_or(office_.base().id) == office_.base().id;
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
    Rect bar = takeTopBar(ui, area, office_.session());
    const Button back{.label = "Globe", .icon = icons::back, .key = SDLK_b, .tip = "Back to the globe"};
    if (button(ui, bar.takeLeft(104, panelGap), back) || escaped) {
        ui.screens().close();
    }
    const auto& bases = office_.view().bases;
    if (bases.size() < 6) {
        label(ui, bar.takeRight(140), formatDate(office_.view().now), {Type::Body, palette::muted, Align::Right});
    }
    const float widest = bar.w / static_cast<float>(bases.size()) - space::tiny;
    for (const campaign::BaseView& base : bases) {
        const Button tab{.label = base.name,
                         .emphasis = Emphasis::Quiet,
                         .selected = isOfOneBase(tab_) && base.id == office_.base().id,
                         .key = SDLK_1 + static_cast<int>(&base - bases.data()),
                         .tip = capitalised(whereabouts(office_.session().atlas(), base.position))};
        if (button(ui, bar.takeLeft(std::min(widest, buttonWidth(ui, tab)), space::tiny), tab)) {
            office_.goTo({isOfOneBase(tab_) ? tab_ : Tab::Facilities, base.id});
        }
    }
}

} // namespace lw::ui
