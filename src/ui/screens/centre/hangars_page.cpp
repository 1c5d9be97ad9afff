#include "ui/art/pictures.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/centre/pages.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/deliveries.hpp"
#include "ui/screens/management/known_rules.hpp"
#include "ui/screens/management/picker.hpp"
#include "ui/screens/management/wording.hpp"
#include "ui/screens/war/standing_orders_dialog.hpp"
#include "words/figures.hpp"
#include "words/names.hpp"

namespace lw::ui {
namespace {

std::vector<PickerOption> aircraftForSale(const Management& management) {
    std::vector<PickerOption> options;
    for (const rules::CraftType& type : management.rules().craft) {
        if (type.role != rules::CraftRole::Ufo && type.forSale && management.science().knows(type.needs)) {
            options.push_back({articleOn(type), joined({craftRoleName(type.role), formatSpeed(type.speed)}, " · "),
                               campaign::BuyAircraft{management.base().id, type}});
        }
    }
    return options;
}

void offerWeapons(Ui& ui, Management& management, const campaign::AircraftView& aircraft, int mount) {
    std::vector<PickerOption> options;
    for (const rules::ItemRule& item : management.rules().items) {
        if (item.airWeapon && isKnown(management, item)) {
            const int stock = management.base().stockOf(item);
            const Text source =
                item.price ? tr("None in store: buy one under Supplies") : tr("None in store: make one first");
            options.insert(stock > 0 ? options.begin() : options.end(),
                           {articleOn(item), stock > 0 ? trn("{count} in store", "{count} in store", stock) : source,
                            campaign::FitWeapon{aircraft.id, mount, item}});
        }
    }
    ui.screens().open<Picker>(management, tr("Refit {aircraft}", {{"aircraft", shownName(aircraft)}}),
                              trc("verb", "Fit"), std::move(options));
}

Text labelToRefit(const campaign::WeaponView& weapon) {
    return tr("Refit {weapon}", {{"weapon", shownName(*weapon.type)}});
}

float widthOfRefitButtons(Ui& ui, const campaign::AircraftView& aircraft) {
    constexpr float iconAndMargins = 18 + 2 * space::small;
    float widest = 240 - iconAndMargins;
    for (const campaign::WeaponView& weapon : aircraft.weapons) {
        widest = widthToFit(ui, labelToRefit(weapon), Type::Strong, widest);
    }
    return widest + iconAndMargins;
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
            showDetails(ui, panel(ui, area.takeRight(detailsWidth, panelGap)),
                        *findById(management().view().aircraft, selected_));
        }
        takeDeliveries(ui, area, management(), deliveries_);
        Rect body = panel(ui, area);
        takeHead(ui, body);
        if (fleet.empty()) {
            paragraph(ui, body, tr("None yet. Each aircraft needs a berth in a hangar."), {Type::Body, palette::muted});
        }
        fleet_.show(ui, body, [&](Rect& rest) {
            for (const campaign::AircraftView* aircraft : fleet) {
                takeAircraft(ui, rest, *aircraft);
            }
            for (const campaign::JobView& job : management().base().jobs) {
                if (job.project->aircraft) {
                    takeParagraph(ui, rest,
                                  trn("{count} berth kept for the {aircraft} in the workshop.",
                                      "{count} berths kept for the {aircraft} in the workshop.", job.count - job.made,
                                      {{"aircraft", shownName(*job.project)}}),
                                  {Type::Body, palette::muted});
                }
            }
        });
        body.takeTop(std::max(fleet_.contentHeight(), factHeight));
        fillSpareRoom(ui, body, "facility-hangar");
    }

private:
    void takeHead(Ui& ui, Rect& body) {
        const campaign::Capacity berths = management().base().berths;
        Rect line = takeHeading(
            ui, body, tr("Aircraft"),
            trn("{taken} of {count} berth", "{taken} of {count} berths", berths.capacity, {{"taken", berths.taken}}),
            tr("The berths that are taken, by aircraft here or on their way."));
        if (takeAction(ui, line, {.label = tr("Buy aircraft"), .icon = icons::plus})) {
            ui.screens().open<Picker>(management(), tr("Buy an aircraft"), trc("verb", "Buy"),
                                      aircraftForSale(management()));
        }
        if (takeAction(
                ui, line,
                {.label = tr("Standing orders"), .tip = tr("What this base's aircraft do without being asked")})) {
            ui.screens().open<StandingOrdersDialog>(management().session(), management().base().id);
        }
    }

    void takeAircraft(Ui& ui, Rect& rest, const campaign::AircraftView& aircraft) {
        const float mounts = 36 * static_cast<float>(aircraft.weapons.size());
        const Rect card = rest.takeTop(std::max({104.0F, aircraftGaugesHeight(aircraft) + 48, mounts + 20}), 6);
        ui.canvas().outline(card, palette::line, space::corner);
        selected_ = row(ui, card, {.label = shownName(aircraft)}, aircraft.id == selected_) ? aircraft.id : selected_;
        Rect inside = card.inset(12);
        sprite(ui, Rect::around(inside.takeLeft(104, space::small).centre(), 120, 90),
               firstOf(spriteParked(*aircraft.type), ui.gallery()),
               {.light = Colour{0xFFFFFF, isAtHome(aircraft) ? 1 : 0.4F}});
        Rect weapons = inside.takeRight(widthOfRefitButtons(ui, aircraft), space::large);
        int mount = 0;
        for (const campaign::WeaponView& weapon : aircraft.weapons) {
            const Ref<rules::ItemRule> item = management().rules().itemOf(weapon.type);
            const Button refit{
                .label = labelToRefit(weapon),
                .icon = item ? pictureOf(*item) : Icon{},
                .tip = tr("Mount {number}. Swap it for a weapon from the stores.", {{"number", mount + 1}}),
                .refusal = isAtHome(aircraft)
                               ? Text()
                               : tr("{aircraft} is not in its hangar.", {{"aircraft", shownName(aircraft)}})};
            if (button(ui, weapons.takeTop(32, space::tiny), refit)) {
                offerWeapons(ui, management(), aircraft, mount);
            }
            ++mount;
        }
        if (aircraft.type->seats > 0) {
            stat(ui, weapons,
                 {tr("Squad"), formatOutOf(aircraft.squad, aircraft.type->seats), tr("The seats that are filled.")});
        }
        Rect head = inside.takeTop(22, 6);
        label(ui, head.takeLeft(textWidth(ui, shownName(aircraft), Type::Strong), space::small), shownName(aircraft),
              {Type::Strong});
        label(ui, head, activityOf(management().view(), aircraft), {Type::Small, colourOf(aircraft), Align::Right});
        selected_ = takeAircraftGauges(ui, inside, aircraft) ? aircraft.id : selected_;
    }

    void showDetails(Ui& ui, Rect body, const campaign::AircraftView& aircraft) {
        const campaign::SellAircraft sale{aircraft.id};
        const Placeholders values{{"aircraft", shownName(aircraft)},
                                  {"price", showMoney(-management().console().price(sale))}};
        management().orderAfterConfirming(
            ui, body.takeBottom(space::control, panelGap),
            {.label = tr("Sell {aircraft}", values), .emphasis = Emphasis::Danger}, sale,
            tr("Sell {aircraft}?", values),
            tr("It brings in {price}. Weapons that you fitted go back to the stores.", values));
        const geoscape::Pilot& pilot = aircraft.pilot;
        Rect crew = body.takeBottom(2 * factHeight, space::small);
        takeFigure(
            ui, crew,
            {tr("Pilot"), describePilot(pilot), trn("{count} fight so far.", "{count} fights so far.", pilot.fights)});
        takeFigure(ui, crew,
                   {tr("Skill"), formatShare(pilot.skill), tr("A skilled pilot hits more, and is hit less.")});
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
