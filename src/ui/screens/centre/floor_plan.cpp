#include "ui/screens/centre/floor_plan.hpp"

#include "ui/art/pictures.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr float wall = 4;

double boostBetween(const rules::PlacedFacility& one, const rules::PlacedFacility& other) {
    return one.boostFrom(other) + other.boostFrom(one);
}

} // namespace

Text cellName(rules::GridCell cell) {
    return verbatim(fmt::format("{}{}", static_cast<char>('A' + cell.column), cell.row + 1));
}

const campaign::FacilityView* facilityAt(const campaign::BaseInventory& base, rules::GridCell cell) {
    const auto found =
        std::ranges::find_if(base.facilities, [&](const auto& facility) { return facility.covers(cell); });
    return found == base.facilities.end() ? nullptr : &*found;
}

double boostOfBuilding(const campaign::BaseInventory& base, const rules::PlacedFacility& site) {
    double boost = 0;
    for (const campaign::FacilityView& facility : base.facilities) {
        boost += boostBetween(site, facility);
    }
    return boost;
}

FloorPlan::FloorPlan(Ui& ui, Rect area) : ui_(ui) {
    const float side = std::floor(std::min(area.w, area.h) / rules::baseSide) * rules::baseSide;
    grid_ = Rect::around(area.centre(), side, side);
}

Rect FloorPlan::roomAt(rules::GridCell corner, int side) const {
    const float cell = grid_.w / rules::baseSide;
    const float size = cell * static_cast<float>(side);
    const Point offset = Point{static_cast<float>(corner.column), static_cast<float>(corner.row)} * cell;
    return Rect{grid_.x + offset.x, grid_.y + offset.y, size, size}.inset(wall);
}

void FloorPlan::paint(const campaign::BaseInventory& base, const campaign::PlayerView& view) const {
    for (const rules::GridCell cell : everyCell) {
        if (!facilityAt(base, cell)) {
            ui_.canvas().fill(roomAt(cell), palette::night.faded(0.55F), space::corner);
            label(ui_, roomAt(cell).inset(space::small, 6).takeTop(14), cellName(cell),
                  {Type::Small, palette::line.mixed(palette::muted, 0.7F)});
        }
    }
    auto parked = view.aircraft.begin();
    for (const campaign::FacilityView& facility : base.facilities) {
        Icon aircraft;
        if (facility.type->berths > 0 && !facility.readyAt) {
            parked = std::find_if(parked, view.aircraft.end(),
                                  [&](const auto& one) { return one.base == base.id && isAtHome(one); });
            aircraft = parked == view.aircraft.end() ? Icon{} : pictureOf(*(parked++)->type);
        }
        paintFacility(facility, facility.readyAt ? formatDays(*facility.readyAt - view.now) : Text(), aircraft);
        if (facility.boost > 0) {
            label(ui_, roomAt(facility.corner, facility.side).inset(5, 3).takeTop(14),
                  withSign(facility.boost, formatShare(facility.boost)),
                  {Type::SmallStrong, palette::good, Align::Right});
        }
    }
    for (const rules::GridCell cell : everyCell) {
        paintDoor(base, cell, {cell.column + 1, cell.row});
        paintDoor(base, cell, {cell.column, cell.row + 1});
    }
}

void FloorPlan::paintDoor(const campaign::BaseInventory& base, rules::GridCell cell, rules::GridCell next) const {
    const campaign::FacilityView* here = facilityAt(base, cell);
    const campaign::FacilityView* there = facilityAt(base, next);
    if (!here || !there || here == there) {
        return;
    }
    const Point middle = (roomAt(cell).centre() + roomAt(next).centre()) * 0.5F;
    if (boostBetween(*here, *there) > 0) {
        ui_.canvas().disc(middle, 7, palette::good);
        icon(ui_, icons::plus, middle, 13, palette::night);
    } else {
        const bool across = cell.row == next.row;
        ui_.canvas().fill(Rect::around(middle, across ? 2 * wall : 14, across ? 14 : 2 * wall),
                          palette::muted.faded(0.45F));
    }
}

void FloorPlan::paintFacility(const rules::PlacedFacility& placed, const Text& status, Icon inside) const {
    const rules::FacilityType& type = *placed.type;
    const Colour colour = colourOf(type);
    const float strength = status.empty() ? 1 : 0.5F;
    const Rect area = roomAt(placed.corner, placed.side);
    ui_.proofreader().cover(area);
    ui_.canvas().fill(area, palette::panel.mixed(colour, 0.13F * strength), space::corner);
    ui_.canvas().outline(area, colour.faded(0.55F * strength), space::corner);
    Rect room = area.inset(2, 4);
    room.takeTop(10);
    const Text words = status.empty() ? shownName(type) : status;
    paragraph(ui_, room.takeBottom(paragraphHeight(ui_, room.w, words, Type::Small)), words,
              {Type::Small, status.empty() ? palette::text : palette::warning, Align::Centre});
    const float size = std::min(area.w * 0.45F, room.h);
    if (inside) {
        ui_.canvas().ring(room.centre(), size * 0.72F, colour.faded(0.3F), 2);
    }
    icon(ui_, inside ? inside : pictureOf(type), room.centre(), size, colour.faded(strength));
}

} // namespace lw::ui
