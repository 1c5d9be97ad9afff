#include "ui/screens/centre/floor_plan.hpp"

#include "ui/art/illustrations.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/wording.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

constexpr float wall = 1.5F;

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
    const float width = std::floor(std::min(area.w, area.h / heightFor(1)) / rules::baseSide) * rules::baseSide;
    grid_ = Rect::around(area.centre(), width, heightFor(width));
}

Rect FloorPlan::roomAt(rules::GridCell corner, int side) const {
    const float cell = grid_.w / rules::baseSide;
    const float size = cell * static_cast<float>(side);
    const Point offset = Point{static_cast<float>(corner.column), static_cast<float>(corner.row)} * cell;
    return Rect{grid_.x + offset.x, grid_.y + heightFor(offset.y), size, heightFor(size)}.inset(wall);
}

void FloorPlan::paint(const campaign::BaseInventory& base, const campaign::PlayerView& view, float seconds,
                      std::optional<CloseUp> closeUp) const {
    ui_.canvas().fill(grid_, palette::night);
    for (const rules::GridCell cell : everyCell) {
        if (!facilityAt(base, cell)) {
            illustration(ui_, roomAt(cell).inset(-wall), "room-rock", 0, 0.7F);
            label(ui_, roomAt(cell).inset(space::tiny).takeTop(14), cellName(cell), {Type::Small, palette::muted});
        }
    }
    BaseLife life(base, seconds);
    auto next = view.aircraft.begin();
    for (const campaign::FacilityView& facility : base.facilities) {
        const campaign::AircraftView* parked = nullptr;
        if (facility.type->berths > 0 && (!facility.readyAt || facility.damaged)) {
            next = std::find_if(next, view.aircraft.end(), [&](const auto& one) { return one.base == base.id; });
            parked = next == view.aircraft.end() ? nullptr : &*next++;
        }
        if (closeUp && facility.covers(closeUp->cell)) {
            BaseLife same = life;
            ui_.canvas().shadow(closeUp->area, 2);
            paintRoom(closeUp->area, facility, parked, same);
        }
        const Rect room = roomAt(facility.corner, facility.side);
        paintRoom(room, facility, parked, life);
        paintName(room, facility.readyAt ? formatDays(*facility.readyAt - view.now) : shownName(*facility.type),
                  facility.readyAt ? palette::warning : palette::text);
    }

    for (const rules::GridCell cell : everyCell) {
        paintDoor(base, cell, {cell.column + 1, cell.row});
        paintDoor(base, cell, {cell.column, cell.row + 1});
    }
}

void FloorPlan::paintRoom(Rect room, const campaign::FacilityView& facility, const campaign::AircraftView* parked,
                          BaseLife& life) const {
    const bool unbuilt = facility.readyAt && !facility.damaged;
    ui_.canvas().fill(room, palette::night);
    illustration(ui_, room, unbuilt ? "room-building-site" : firstOf(roomOf(*facility.type), ui_.gallery()), 2,
                 facility.damaged ? 0.4F : 1);
    if (parked && isAtHome(*parked)) {
        const Rect pad = Rect::around(room.centre(), room.w * 0.76F, room.h * 0.76F);
        const std::string aircraft = firstOf(spriteParked(*parked->type), ui_.gallery());
        sprite(ui_, {pad.x + pad.w * 0.02F, pad.y + pad.h * 0.06F, pad.w, pad.h}, aircraft, {.light = {0, 0.55F}});
        sprite(ui_, pad, aircraft);
    }
    life.paint(ui_, room, facility);
}

void FloorPlan::paintDoor(const campaign::BaseInventory& base, rules::GridCell cell, rules::GridCell next) const {
    const campaign::FacilityView* here = facilityAt(base, cell);
    const campaign::FacilityView* there = facilityAt(base, next);
    if (!here || !there || here == there) {
        return;
    }
    const Point middle = (roomAt(cell).centre() + roomAt(next).centre()) * 0.5F;
    if (boostBetween(*here, *there) > 0) {
        ui_.canvas().disc(middle, 5.5F, palette::good);
        icon(ui_, icons::plus, middle, 11, palette::night);
    } else {
        const bool across = cell.row == next.row;
        const Point aisle = middle + Point{0, across ? 0.36F * roomAt(cell).h : 0};
        ui_.canvas().fill(Rect::around(aisle, across ? 4 * wall : 14, across ? 10 : 2 * wall), Colour{0xFFD9A8, 0.55F});
    }
}

void FloorPlan::paintName(Rect room, const Text& name, Colour colour) const {
    const float width = textWidth(ui_, name, Type::Small);
    const int percent = std::clamp(static_cast<int>(88 * (room.w - 6) / width), 50, 88);
    const Rect plate{room.x, room.y, std::min(room.w, ui_.masks().width(name.shown(), {Type::Small, percent}) + 6), 13};
    ui_.canvas().fill(plate, palette::night.faded(0.86F), 2);
    zoomedLabel(ui_, plate, name, {Type::Small, colour, Align::Centre}, percent);
}

void FloorPlan::paintPreview(const rules::PlacedFacility& placed) const {
    const Rect room = roomAt(placed.corner, placed.side);
    ui_.proofreader().cover(room);
    illustration(ui_, room, firstOf(roomOf(*placed.type), ui_.gallery()), 2);
    paintName(room, showMoney(placed.type->price), palette::warning);
}

} // namespace lw::ui
