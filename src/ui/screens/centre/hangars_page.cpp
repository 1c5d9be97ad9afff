#include "ui/art/pictures.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/knowledge.hpp"
#include "ui/screens/management/picker.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

std::vector<Pick> aircraftForSale(const Management& management) {
    std::vector<Pick> picks;
    for (const rules::CraftType& type : management.rules().craft) {
        if (type.role != rules::CraftRole::Ufo && type.forSale && management.science().knows(type.needs)) {
            picks.push_back({articleOn(type), capitalised(nameOf(type.role)) + " · " + formatSpeed(type.speed),
                             campaign::BuyAircraft{management.base().id, type}});
        }
    }
    return picks;
}

void offerWeapons(Ui& ui, Management& management, const campaign::AircraftView& aircraft, int mount) {
    std::vector<Pick> picks;
    for (const rules::ItemRule& item : management.rules().items) {
        if (item.airWeapon && isKnown(management, item)) {
            const int stock = management.base().stockOf(item);
            const char* source = item.price ? "None in store: buy one under Supplies" : "None in store: make one first";
            picks.insert(stock > 0 ? picks.begin() : picks.end(),
                         {articleOn(item), stock > 0 ? fmt::format("{} in store", stock) : source,
                          campaign::FitWeapon{aircraft.id, mount, item}});
        }
    }
    ui.screens().open<Picker>(management, "Refit " + aircraft.name, "Fit", std::move(picks));
}

class HangarsPage final : public Page {
public:
    using Page::Page;

    void show(Ui& ui, Rect area) override {
        std::vector<const campaign::AircraftView*> fleet;
        for (const campaign::AircraftView& aircraft : management().view().aircraft) {
            if (aircraft.base == management().base().id) {
                fleet.push_back(&aircraft);
            }
        }
        if (!fleet.empty() && std::ranges::count(fleet, selected_, &campaign::AircraftView::id) == 0) {
            selected_ = fleet.front()->id;
        }
        if (!fleet.empty()) {
            showAside(ui, panel(ui, area.takeRight(asideWidth, panelGap)),
                      *findById(management().view().aircraft, selected_));
        }
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);
        if (fleet.empty()) {
            paragraph(ui, body, "None yet. Each aircraft needs a berth in a hangar.", {Type::Body, palette::muted});
        }
        fleet_.show(ui, body, [&](Rect& rest) {
            for (const campaign::AircraftView* aircraft : fleet) {
                takeAircraft(ui, rest, *aircraft);
            }
            for (const campaign::JobView& job : management().base().jobs) {
                if (job.project->aircraft) {
                    takeParagraph(ui, rest,
                                  fmt::format("{} kept for the {} in the workshop.",
                                              counted(job.count - job.made, "berth"), job.project->name),
                                  {Type::Body, palette::muted});
                }
            }
        });
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::Capacity berths = management().base().berths;
        Rect line =
            takeHeading(ui, body, "Aircraft", fmt::format("{} of {}", berths.taken, counted(berths.capacity, "berth")),
                        "The berths that are taken, by aircraft here or on their way.");
        if (takeAction(ui, line, {.label = "Buy aircraft", .icon = icons::plus})) {
            ui.screens().open<Picker>(management(), "Buy an aircraft", "Buy", aircraftForSale(management()));
        }
    }

    void takeAircraft(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft) {
        const float mounts = 36 * static_cast<float>(aircraft.weapons.size());
        const Rect card = rest.takeTop(std::max({104.0F, aircraftGaugesHeight(aircraft) + 48, mounts + 20}), 6);
        ui.canvas().outline(card, palette::line, space::corner);
        selected_ = row(ui, card, {.label = aircraft.name}, aircraft.id == selected_) ? aircraft.id : selected_;
        Rect inside = card.inset(12);
        icon(ui, pictureOf(*aircraft.type), inside.takeLeft(76, space::medium).centre(), 72, colourOf(aircraft));
        Rect weapons = inside.takeRight(240, space::large);
        int mount = 0;
        for (const campaign::WeaponView& weapon : aircraft.weapons) {
            const Ref<rules::ItemRule> item = management().rules().itemOf(weapon.type);
            const Button refit{.label = "Refit " + weapon.type->name,
                               .icon = item ? pictureOf(*item) : Icon{},
                               .tip = fmt::format("Mount {}. Swap it for a weapon from the stores.", mount + 1),
                               .refusal = isAtHome(aircraft) ? "" : aircraft.name + " is not in its hangar."};
            if (button(ui, weapons.takeTop(32, space::tiny), refit)) {
                offerWeapons(ui, management(), aircraft, mount);
            }
            ++mount;
        }
        if (aircraft.type->seats > 0) {
            stat(ui, weapons,
                 {"Squad", formatOutOf(aircraft.squad, aircraft.type->seats), "The seats that are filled."});
        }
        Rect head = inside.takeTop(22, 6);
        label(ui, head.takeLeft(textWidth(ui, aircraft.name, Type::Strong), space::small), aircraft.name,
              {Type::Strong});
        label(ui, head, activityOf(management().view(), aircraft), {Type::Small, colourOf(aircraft), Align::Right});
        selected_ = takeAircraftGauges(ui, inside, aircraft) ? aircraft.id : selected_;
    }

    void showAside(Ui& ui, Rect body, const campaign::AircraftView& aircraft) {
        const campaign::SellAircraft sale{aircraft.id};
        management().orderOnceSure(ui, body.takeBottom(space::control, panelGap),
                                   {.label = "Sell " + aircraft.name, .emphasis = Emphasis::Danger}, sale,
                                   "It brings in " + formatMoney(-management().console().price(sale)) +
                                       ". Weapons that you fitted go back to the stores.");
        article_.show(ui, body, [&](Rect& rest) { takeArticle(ui, rest, articleOn(*aircraft.type)); });
    }

    geoscape::CraftId selected_;
    Scroller fleet_;
    Scroller article_;
    Scroller deliveries_;
};

} // namespace

std::unique_ptr<Page> makeHangarsPage(Management& management) {
    return std::make_unique<HangarsPage>(management);
}

} // namespace lw::ui
