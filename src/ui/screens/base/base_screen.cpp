#include "ui/screens/base/base_screen.hpp"

#include "ui/screens/base/offer_dialog.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

/// Takes a panel's heading, with how full it is and a button to get more. True when that is clicked.
bool takeRosterHead(Ui& ui, Rect& body, std::string_view title, std::string_view fullness, std::string verb) {
    Rect head = body.takeTop(30, space::small);
    const Button more{.label = std::move(verb), .icon = icons::plus};
    const bool clicked = button(ui, head.takeRight(buttonWidth(ui, more)), more);
    label(ui, head.takeLeft(textWidth(ui, title, Type::Heading), 12), title, {Type::Heading});
    label(ui, head, fullness, {Type::Small, palette::muted});
    return clicked;
}

std::pair<std::string, Colour> dutyOf(const campaign::PlayerView& view, const campaign::SoldierView& soldier) {
    if (const auto* aircraft = soldier.aboard ? findById(view.aircraft, *soldier.aboard) : nullptr) {
        return {"In " + aircraft->name, palette::accent};
    }
    if (soldier.fitAt) {
        return {(soldier.battles > 0 ? "Wounded, " : "Due in ") + formatSpan(*soldier.fitAt - view.now),
                palette::warning};
    }
    return {"Fit", palette::good};
}

} // namespace

void BaseScreen::show(Ui& ui) {
    constexpr float gap = 12;
    session_.refreshView();
    const campaign::Estate estate = session_.console().estate();
    const campaign::BaseEstate* found = findById(estate.bases, base_);
    const campaign::BaseEstate& base = found ? *found : estate.bases.front();
    Rect area = ui.area();
    ui.canvas().fill(area, palette::night);
    area.takeTop(topBarHeight);
    area = area.inset(gap);

    Rect side = area.takeRight(std::max(400.0F, area.w * 0.3F), gap);
    plan_.show(ui, area, session_, base);
    showAircraft(ui, side.takeTop(std::clamp(aircraft_.contentHeight() + 66, 120.0F, side.h * 0.54F), gap), base);
    showSoldiers(ui, side, base);
    showTopBar(ui);
}

void BaseScreen::showTopBar(Ui& ui) {
    const bool escaped = ui.takeKey(SDLK_ESCAPE);
    Rect area = ui.area();
    Rect bar = takeTopBar(ui, area, session_);
    if (button(ui, bar.takeLeft(100, space::large), {.label = "Globe", .icon = icons::back, .key = SDLK_b}) ||
        escaped) {
        ui.screens().close();
    }
    const auto& bases = session_.view().bases;
    const float widest = bar.w / static_cast<float>(bases.size()) - space::tiny;
    for (const campaign::BaseView& base : bases) {
        const Button tab{.label = base.name,
                         .emphasis = Emphasis::Quiet,
                         .selected = base.id == base_,
                         .tip = capitalised(whereabouts(session_.atlas(), base.position))};
        if (button(ui, bar.takeLeft(std::min(widest, buttonWidth(ui, tab)), space::tiny), tab)) {
            base_ = base.id;
        }
    }
}

void BaseScreen::showAircraft(Ui& ui, Rect area, const campaign::BaseEstate& base) {
    const campaign::PlayerView& view = session_.view();
    const auto count = std::ranges::count(view.aircraft, base.id, &campaign::AircraftView::base);
    Rect body = panel(ui, area);
    if (takeRosterHead(ui, body, "Aircraft", fmt::format("{} of {}", count, counted(base.berths.capacity, "berth")),
                       "Buy")) {
        ui.screens().open(offerAircraft(session_, base.id));
    }
    body.h += space::small;
    aircraft_.show(ui, body, [&](Rect& rest) {
        for (const campaign::AircraftView& aircraft : view.aircraft) {
            if (aircraft.base != base.id) {
                continue;
            }
            divider(ui, rest.takeTop(0, 6));
            Rect card = rest.takeTop(22 + aircraftGaugesHeight(aircraft));
            icon(ui, symbolOf(*aircraft.type), card.takeLeft(40, 12).takeTop(48).centre(), 38, colourOf(aircraft));
            Rect head = card.takeTop(20, 2);
            label(ui, head.takeLeft(textWidth(ui, aircraft.name, Type::Strong), space::small), aircraft.name,
                  {Type::Strong});
            label(ui, head, activityOf(view, aircraft), {Type::Small, colourOf(aircraft), Align::Right});
            takeAircraftGauges(ui, card, aircraft);
        }
        if (count == 0) {
            takeParagraph(ui, rest, "None yet. Each aircraft needs a berth in a hangar.", {Type::Body, palette::muted});
        }
    });
}

void BaseScreen::showSoldiers(Ui& ui, Rect area, const campaign::BaseEstate& base) {
    Rect body = panel(ui, area);
    if (takeRosterHead(ui, body, "Soldiers",
                       fmt::format("{} of {}", base.soldiers.size(), counted(base.beds.capacity, "bed")), "Hire")) {
        ui.screens().open(offerSoldiers(session_, base.id));
    }
    body.h += space::small;
    soldiers_.show(ui, body, [&](Rect& rest) {
        for (const campaign::SoldierView& soldier : base.soldiers) {
            divider(ui, rest.takeTop(0));
            Rect line = rest.takeTop(28);
            const auto [duty, colour] = dutyOf(session_.view(), soldier);
            ui.touch(line, {.tip = counted(soldier.battles, "battle") + ", " + counted(soldier.kills, "kill")});
            label(ui, line.takeRight(124), duty, {Type::Small, colour, Align::Right});
            label(ui, line.takeRight(52, space::small), capitalised(nameOf(soldier.role)),
                  {Type::Small, palette::muted});
            label(ui, line, soldier.name);
        }
        if (base.soldiers.empty()) {
            takeParagraph(ui, rest, "None yet. A base with no soldiers falls without a fight.",
                          {Type::Body, palette::muted});
        }
    });
}

} // namespace lw::ui
