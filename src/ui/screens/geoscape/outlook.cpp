#include "ui/screens/geoscape/outlook.hpp"

#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/squad_needs.hpp"

#include <fmt/format.h>

namespace lw::ui {

Outlook::Outlook(const campaign::Forecast& forecast, const campaign::AircraftView& leader,
                 const campaign::Console& console, GameTime now, bool isPatrol) {
    figures_.push_back({"Arrives in", forecast.arrival ? formatSpan(*forecast.arrival) : "Cannot catch it as it flies",
                        "If the target keeps its course.", forecast.arrival ? palette::text : palette::warning});
    const bool enough = forecast.fuelMargin >= Km{};
    figures_.push_back({"Fuel margin",
                        enough ? formatKm(forecast.fuelMargin) : formatKm(-forecast.fuelMargin) + " short",
                        "What is left on getting home.", enough ? palette::good : palette::danger});
    if (!enough) {
        return;
    }
    if (forecast.odds) {
        figures_.push_back({"Odds once caught", formatShare(std::min(*forecast.odds, 0.99)),
                            "The chance of bringing the UFO down.", colourOfShare(*forecast.odds)});
    } else if (isPatrol) {
        figures_.push_back(
            {"Can stay for", formatSpan(forecast.fuelMargin / leader.type->speed), "It then turns for home."});
    } else if (forecast.arrival) {
        const bool day = !campaign::isNightAt(forecast.meeting, now + *forecast.arrival);
        figures_.push_back({"Light on arrival", day ? "Day" : "Night", "Night shortens a soldier's sight."});
    }
    if (!forecast.squad.empty()) {
        addSquad(forecast, leader, console.inventory());
    }
}

void Outlook::addSquad(const campaign::Forecast& forecast, const campaign::AircraftView& transport,
                       const campaign::Inventory& inventory) {
    const int seats = transport.type->seats;
    const campaign::BaseInventory& base = *findById(inventory.bases, transport.base);
    std::string names;
    for (const geoscape::SoldierId soldier : forecast.squad) {
        appendName(names, findById(base.soldiers, soldier)->name);
    }
    figures_.push_back({"Squad", counted(static_cast<int>(forecast.squad.size()), "soldier"), names + "."});
    constexpr std::size_t mostNamed = 4;
    const std::span shortages(forecast.shortages);
    figures_.push_back({"Gear", shortages.empty() ? "Complete" : "Short",
                        shortages.empty() ? "Each soldier draws a loadout from the stores on boarding."
                                          : "Short of " + listOf(shortages) + ".",
                        shortages.empty() ? palette::good : palette::warning});
    figures_.push_back({"Captives", forecast.roomForCaptives ? "A cell is free" : "No cell for one",
                        "An alien that is taken alive is lost unless the base has a free cell."});
    if (const auto fit = static_cast<int>(forecast.squad.size()); fit < seats) {
        wants_.push_back(fmt::format("Only {} seats are filled.", formatOutOf(fit, seats)));
    }
    if (forecast.garrison == 0) {
        wants_.push_back(fmt::format("Nobody fit is left to hold {}.", base.name));
    }
    if (!shortages.empty()) {
        wants_.push_back("Short of " + listOf(shortages.first(std::min(shortages.size(), mostNamed))) +
                         (shortages.size() > mostNamed ? ", and more: point at Gear." : "."));
    }
}

float Outlook::height(Ui& ui, float width) const {
    float total = figuresHeight(ui, width, figures_) + space::small;
    for (const std::string& want : wants_) {
        total += bannerHeight(ui, width, want);
    }
    return total;
}

void Outlook::take(Ui& ui, Rect& area) const {
    takeFigures(ui, area, figures_);
    area.takeTop(space::small);
    for (const std::string& want : wants_) {
        takeBanner(ui, area, want, palette::warning);
    }
}

} // namespace lw::ui
