#include "ui/screens/common/aircraft_gauges.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"

namespace lw::ui {

Colour colourOfShare(double share) {
    if (share < fairShare) {
        return palette::danger;
    }
    return share < goodShare ? palette::warning : palette::good;
}

std::vector<Magazine> magazinesOf(const campaign::AircraftView& aircraft) {
    std::vector<Magazine> magazines;
    for (const campaign::WeaponView& mount : aircraft.weapons) {
        const auto same = std::ranges::find(magazines, mount.type, &Magazine::weapon);
        Magazine& magazine = same == magazines.end() ? magazines.emplace_back(Magazine{mount.type}) : *same;
        magazine.rounds += mount.rounds;
        magazine.capacity += mount.type->rounds;
    }
    return magazines;
}

float aircraftGaugesHeight(const campaign::AircraftView& aircraft) {
    const std::size_t lines = 1 + (magazinesOf(aircraft).size() + 1) / 2;
    return static_cast<float>(lines) * (gaugeHeight + space::small);
}

bool takeAircraftGauges(Ui& ui, Rect& area, const campaign::AircraftView& aircraft) {
    bool clicked = false;
    Rect line;
    int count = 0;
    const auto add = [&](const Text& name, const Text& value, double share, const Text& tip) {
        line = count % 2 == 0 ? area.takeTop(gaugeHeight, space::small) : line;
        const Rect place = line.column(count++ % 2, 2, space::medium);
        clicked = ui.touch(place, {.tip = tip}).clicked || clicked;
        gauge(ui, place, name, value, share, colourOfShare(share));
    };
    add(tr("Fuel"), formatKm(aircraft.fuel), aircraft.fuel / aircraft.type->range,
        tr("The distance that it can still fly."));
    add(tr("Hull"), formatShare(aircraft.hull), aircraft.hull, tr("It is lost at none. The ground crew repairs it."));
    for (const auto& [weapon, rounds, capacity] : magazinesOf(aircraft)) {
        add(shownName(*weapon), tr("{rounds}/{capacity}", {{"rounds", rounds}, {"capacity", capacity}}),
            static_cast<double>(rounds) / std::max(1, capacity),
            tr("The rounds that are left. The ground crew reloads it."));
    }
    return clicked;
}

} // namespace lw::ui
