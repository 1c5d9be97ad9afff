#include "ui/screens/base/facility_plan.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/screens/base/facility_art.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

constexpr float wallGap = 4;

constexpr auto everyCell = [] {
    std::array<rules::GridCell, std::size_t{rules::baseSide} * rules::baseSide> cells{};
    int index = 0;
    for (rules::GridCell& cell : cells) {
        cell = {index % rules::baseSide, index / rules::baseSide};
        ++index;
    }
    return cells;
}();

Rect areaOnGrid(Rect grid, rules::GridCell corner, int side = 1) {
    const float cell = grid.w / rules::baseSide;
    const float size = cell * static_cast<float>(side);
    return {grid.x + cell * static_cast<float>(corner.column), grid.y + cell * static_cast<float>(corner.row), size,
            size};
}

std::string cellName(rules::GridCell cell) {
    return fmt::format("{}{}", static_cast<char>('A' + cell.column), cell.row + 1);
}

void paintBedrock(Ui& ui, Rect grid) {
    for (const rules::GridCell cell : everyCell) {
        const Rect area = areaOnGrid(grid, cell).inset(wallGap);
        ui.canvas().fill(area, palette::night.faded(0.55F), space::corner);
        label(ui, area.inset(space::small, 6).takeTop(14), cellName(cell),
              {Type::Small, palette::line.mixed(palette::muted, 0.25F)});
    }
}

/// A short corridor in every wall that two facilities share.
void paintCorridors(Ui& ui, Rect grid, const campaign::BaseEstate& base) {
    const auto isBuilt = [&](rules::GridCell cell) {
        return std::ranges::any_of(base.facilities,
                                   [&](const auto& f) { return rules::PlacedFacility{f.type, f.corner}.covers(cell); });
    };
    for (const rules::GridCell cell : everyCell) {
        const Rect area = areaOnGrid(grid, cell);
        if (isBuilt(cell) && isBuilt({cell.column + 1, cell.row})) {
            ui.canvas().fill(Rect::around({area.right(), area.centre().y}, 3 * wallGap, 14),
                             palette::muted.faded(0.45F));
        }
        if (isBuilt(cell) && isBuilt({cell.column, cell.row + 1})) {
            ui.canvas().fill(Rect::around({area.centre().x, area.bottom()}, 14, 3 * wallGap),
                             palette::muted.faded(0.45F));
        }
    }
}

/// `standing` is what is said under a facility that is not yet open.
void paintFacility(Ui& ui, Rect area, const rules::FacilityType& type, std::string_view standing, Icon inside = {}) {
    const FacilityArt art = artOf(type);
    const float strength = standing.empty() ? 1 : 0.5F;
    area = area.inset(wallGap);
    ui.canvas().fill(area, palette::panel.mixed(art.colour, 0.13F * strength), space::corner);
    ui.canvas().outline(area, art.colour.faded(0.55F * strength), space::corner);
    Rect room = area.inset(3, 5);
    const std::string_view words = standing.empty() ? std::string_view(type.name) : standing;
    paragraph(ui, room.takeBottom(paragraphHeight(ui, room.w, words, Type::Small)), words,
              {Type::Small, standing.empty() ? palette::text : palette::warning, Align::Centre});
    const float size = std::min(area.w * 0.45F, room.h - 2);
    if (inside) {
        ui.canvas().ring(room.centre(), size * 0.72F, art.colour.faded(0.3F), 2);
    }
    icon(ui, inside ? inside : art.icon, room.centre(), size, art.colour.faded(strength));
}

void showFacilities(Ui& ui, Rect grid, const campaign::PlayerView& view, const campaign::BaseEstate& base) {
    auto parked = view.aircraft.begin();
    for (const campaign::FacilityView& facility : base.facilities) {
        Icon aircraft;
        if (facility.type->berths > 0 && !facility.readyAt) {
            parked = std::find_if(parked, view.aircraft.end(),
                                  [&](const auto& one) { return one.base == base.id && isAtHome(one); });
            aircraft = parked == view.aircraft.end() ? Icon{} : symbolOf(*(parked++)->type);
        }
        const Rect area = areaOnGrid(grid, facility.corner, facility.type->side);
        ui.touch(area, {.tip = facility.type->name + "\n" + facility.type->description});
        paintFacility(ui, area, *facility.type,
                      facility.readyAt ? "Ready in " + formatSpan(*facility.readyAt - view.now) : "", aircraft);
    }
}

/// Why a facility can go nowhere, or nothing if it can go somewhere.
std::string refusalAnywhere(const Session& session, geoscape::BaseId base, const rules::FacilityType& type) {
    for (const rules::GridCell cell : everyCell) {
        if (session.console().check(campaign::BuildFacility{base, type, cell})) {
            return {};
        }
    }
    return type.price > session.view().funds ? "It costs more than you have." : "There is no room for it in this base.";
}

} // namespace

void FacilityPlan::show(Ui& ui, Rect area, Session& session, const campaign::BaseEstate& base) {
    if (building_ && ui.takeKey(SDLK_ESCAPE)) {
        building_ = {};
    }
    showCatalogue(ui, area.takeLeft(270, 12), session, base);
    Rect body = panel(ui, area);
    Rect head = body.takeTop(30);
    const Km radar = findById(session.view().bases, base.id)->radarRange;
    label(ui, head.takeRight(140), radar > Km{} ? "Radar " + formatKm(radar) : "No radar",
          {Type::Small, palette::muted, Align::Right});
    label(ui, head, base.name, {Type::Heading});
    label(ui, body.takeBottom(20),
          building_ ? "Click a marked cell to build there, or press Escape."
                    : "Choose a facility from the list to build it.",
          {Type::Small, building_ ? palette::accent : palette::muted, Align::Centre});

    const float side = std::floor(std::min(body.w, body.h - space::small) / rules::baseSide) * rules::baseSide;
    const Rect grid = Rect::around(body.centre(), side, side);
    paintBedrock(ui, grid);
    paintCorridors(ui, grid, base);
    showFacilities(ui, grid, session.view(), base);
    if (building_) {
        showBuildingSites(ui, grid, session, base);
    }
}

void FacilityPlan::showCatalogue(Ui& ui, Rect area, const Session& session, const campaign::BaseEstate& base) {
    Rect body = panel(ui, area);
    label(ui, body.takeTop(30, space::small), "Build", {Type::Heading});
    if (building_) {
        Rect terms = body.takeBottom(paragraphHeight(ui, body.w, building_->description) + 3 * factHeight + 20);
        divider(ui, terms.takeTop(0, 12));
        takeParagraph(ui, terms, building_->description);
        takeFact(ui, terms, "Price", formatMoney(building_->price));
        takeFact(ui, terms, "Upkeep a month", formatMoney(building_->upkeep));
        takeFact(ui, terms, "Takes", formatSpan(building_->buildTime));
    }
    scroller_.show(ui, body.inset(-space::small, 0), [&](Rect& rest) {
        for (const rules::FacilityType& type : session.rules().geo.facilities) {
            const bool chosen = building_ == Ref(type);
            const Entry spec{.control = {type.name, type.description, refusalAnywhere(session, base.id, type)},
                             .icon = artOf(type).icon,
                             .colour = artOf(type).colour,
                             .detail = formatMoney(type.price) + " · " + formatSpan(type.buildTime),
                             .selected = chosen};
            if (entry(ui, rest.takeTop(Entry::height + space::tiny), spec)) {
                building_ = chosen ? Ref<rules::FacilityType>() : type;
            }
        }
    });
}

void FacilityPlan::showBuildingSites(Ui& ui, Rect grid, Session& session, const campaign::BaseEstate& base) {
    const rules::FacilityType& type = *building_;
    std::optional<rules::GridCell> preview;
    for (const rules::GridCell cell : everyCell) {
        const campaign::BuildFacility command{base.id, type, cell};
        const Result<> check = session.console().check(command);
        const Rect area = areaOnGrid(grid, cell);
        const Touch touch = ui.touch(area, {.label = cellName(cell), .refusal = refusalOf(check)});
        if (check) {
            ui.canvas().outline(area.inset(wallGap), palette::accent.faded(0.45F), space::corner);
            icon(ui, icons::plus, area.centre(), 18, palette::accent.faded(0.7F));
            preview = touch.hovered || touch.focused ? cell : preview;
        }
        if (touch.rightClicked || (touch.clicked && session.submit(command))) {
            building_ = {};
        }
    }
    if (preview) {
        paintFacility(ui, areaOnGrid(grid, *preview, type.side), type, formatMoney(type.price));
    }
}

} // namespace lw::ui
