#include "ui/screens/geoscape/dogfight_ranges.hpp"

#include "ui/kit/ui.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/words.hpp"
#include "words/names.hpp"

namespace lw::ui {
namespace {

constexpr Km widestGap = rules::longestWeaponRange * 1.15;
constexpr float scaleHeight = 22;

/// Between the middles of two craft that touch.
constexpr float leastApart = 80;

} // namespace

bool isNearFight(const campaign::ContactView& contact, earth::Position fight) {
    return contact.tracked && !contact.landed && earth::isWithin(contact.position, fight, Km{250});
}

Point DogfightRanges::ufo() const {
    return {area.right() - 84, area.centre().y - scaleHeight / 2};
}

Point DogfightRanges::escort(int number) const {
    const auto [rank, side] = std::div(number, 2);
    return ufo() + Point{-50 - 80 * static_cast<float>(rank), (side == 0 ? -0.32F : 0.32F) * area.h};
}

float DogfightRanges::unitsPerKm() const {
    return (area.w - 130 - leastApart) / static_cast<float>(widestGap.value);
}

float DogfightRanges::xAt(Km gap) const {
    return ufo().x - leastApart - static_cast<float>(std::min(gap, widestGap).value) * unitsPerKm();
}

Point DogfightRanges::fighter(Km gap, std::size_t lane, std::size_t lanes) const {
    return {xAt(gap),
            area.y + (area.h - scaleHeight) * (static_cast<float>(lane) + 0.75F) / (static_cast<float>(lanes) + 0.5F)};
}

void DogfightRanges::paintScale(Ui& ui, const campaign::ContactView* contact, const campaign::PlayerView& view) const {
    Rect scale = Rect(area).takeBottom(scaleHeight);
    ui.canvas().fill(scale, palette::night.faded(0.88F));
    ui.touch(scale, {.tip = tr("The distance from the UFO. Its weapons reach as far as the red line.")});
    for (int km = 0; km <= 80; km += 20) {
        const float x = xAt({static_cast<double>(km)});
        ui.canvas().line({x, scale.y - 5}, {x, scale.y + 2}, palette::text.faded(0.7F));
        label(ui, Rect::around({x, scale.centre().y + 1}, 60, 16), formatKm({static_cast<double>(km)}),
              {Type::Small, palette::muted, Align::Centre});
    }
    if (!contact) {
        return;
    }
    for (const auto& weapon : contact->type->weapons) {
        const float reach = xAt(weapon->range);
        ui.canvas().fill({reach, scale.y - 2, area.right() - reach, 2}, palette::danger);
        ui.canvas().dashed(std::array{Point{reach, area.y}, Point{reach, scale.y}}, palette::danger.faded(0.55F));
    }
    label(ui, scale.takeRight(area.right() - xAt({}) - 28).inset(space::small, 0), nameOfUfoType(*contact->type, view),
          {Type::SmallStrong, palette::danger, Align::Right});
}

void DogfightRanges::markFighter(Ui& ui, const campaign::AircraftView& aircraft, Point at, bool chosen,
                                 bool named) const {
    for (const Magazine& magazine : magazinesOf(aircraft)) {
        if (chosen && magazine.rounds > 0) {
            const Point tip =
                at + Point{leastApart + static_cast<float>(magazine.weapon->range.value) * unitsPerKm(), 0};
            ui.canvas().dashed(std::array{at + Point{34, 0}, tip}, palette::accent.faded(0.5F), 1, 3);
            ui.canvas().line(tip - Point{0, 7}, tip + Point{0, 7}, palette::accent, 1.5F);
        }
    }
    if (named) {
        const Text name = shownName(aircraft);
        const Rect plate = Rect::around(at - Point{0, 30}, textWidth(ui, name, Type::Small) + space::small, 16);
        ui.proofreader().cover(plate);
        ui.canvas().fill(plate, palette::night.faded(0.88F), 3);
        label(ui, plate, name, {Type::Small, chosen ? palette::accent : palette::muted, Align::Centre});
    }
}

} // namespace lw::ui
