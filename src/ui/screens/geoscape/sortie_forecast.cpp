#include "ui/screens/geoscape/sortie_forecast.hpp"

#include "ui/screens/common/aircraft_gauges.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/squad_needs.hpp"

namespace lw::ui {
namespace {

Statistic figureOfOdds(double odds) {
    return {tr("Odds once caught"), formatShare(std::min(odds, 0.99)),
            tr("The chance of bringing the UFO down, against the escorts that are in sight."), colourOfShare(odds)};
}

Statistic guessAtOdds(double odds) {
    const Text unlessGood = odds < fairShare ? trc("odds", "Look poor") : trc("odds", "Look fair");
    return {tr("Odds once caught"), odds >= goodShare ? trc("odds", "Look good") : unlessGood,
            tr("There is a ship of a type that we have never met, so this is only the pilots' guess."),
            colourOfShare(odds)};
}

} // namespace

SortieForecast::SortieForecast(const campaign::Forecast& forecast, const campaign::AircraftView& leader,
                               const campaign::Console& console, GameTime now, bool isPatrol) {
    figures_.push_back({tr("Arrives in"),
                        forecast.arrival ? showSpan(*forecast.arrival) : tr("Cannot catch it as it flies"),
                        tr("If the target keeps its course."), forecast.arrival ? palette::text : palette::warning});
    const bool enough = forecast.fuelMargin >= Km{};
    figures_.push_back({tr("Fuel margin"),
                        enough ? formatKm(forecast.fuelMargin)
                               : tr("{distance} short", {{"distance", formatKm(-forecast.fuelMargin)}}),
                        tr("What is left on getting home."), enough ? palette::good : palette::danger});
    if (!enough) {
        return;
    }
    if (forecast.odds) {
        figures_.push_back(forecast.oddsAreGuessed ? guessAtOdds(*forecast.odds) : figureOfOdds(*forecast.odds));
        if (forecast.fighters > 0) {
            warnings_.push_back(trn("{count} escort is in sight, and there may be more.",
                                    "{count} escorts are in sight, and there may be more.", forecast.fighters));
        }
    } else if (isPatrol) {
        figures_.push_back(
            {tr("Can stay for"), showSpan(forecast.fuelMargin / leader.type->speed), tr("It then turns for home.")});
    } else if (forecast.arrival) {
        const bool day = !campaign::isNightAt(forecast.meeting, now + *forecast.arrival);
        figures_.push_back({tr("Light on arrival"), day ? trc("daylight", "Day") : trc("daylight", "Night"),
                            tr("Night shortens a soldier's sight.")});
    }
    if (!forecast.squad.empty()) {
        addSquad(forecast, leader, console.inventory());
    }
}

void SortieForecast::addSquad(const campaign::Forecast& forecast, const campaign::AircraftView& transport,
                              const campaign::Inventory& inventory) {
    const int seats = transport.type->seats - forecast.seatsOfVehicles;
    const campaign::BaseInventory& base = *findById(inventory.bases, transport.base);
    std::vector<Text> soldiers;
    soldiers.reserve(forecast.squad.size());
    for (const geoscape::SoldierId soldier : forecast.squad) {
        soldiers.push_back(verbatim(findById(base.soldiers, soldier)->name));
    }
    figures_.push_back({tr("Squad"), trn("{count} soldier", "{count} soldiers", std::ssize(forecast.squad)),
                        asSentence(joined(soldiers, ", "))});
    constexpr std::size_t mostNamed = 4;
    const std::span shortages(forecast.shortages);
    figures_.push_back({tr("Gear"), shortages.empty() ? trc("gear", "Complete") : trc("gear", "Short"),
                        shortages.empty() ? tr("Each soldier draws a loadout from the stores on boarding.")
                                          : tr("Short of {items}.", {{"items", listOf(shortages)}}),
                        shortages.empty() ? palette::good : palette::warning});
    figures_.push_back({tr("Captives"), forecast.roomForCaptives ? tr("A cell is free") : tr("No cell for one"),
                        tr("An alien that is taken alive is lost unless the base has a free cell.")});
    if (const auto fit = static_cast<int>(forecast.squad.size()); fit < seats) {
        warnings_.push_back(trn("Only {count} of {seats} seats are filled.",
                                "Only {count} of {seats} seats are filled.", fit, {{"seats", seats}}));
    }
    if (forecast.tired > 0) {
        warnings_.push_back(trn("{count} of them is tired.", "{count} of them are tired.", forecast.tired));
    }
    if (forecast.fighters > 0) {
        warnings_.push_back(
            tr("Fighters are circling the site. They will attack the transport, and leave within hours."));
    }
    if (forecast.baseIsThreatened) {
        warnings_.push_back(trn("An assault ship is bound for {base}, and this leaves {count} soldier to hold it.",
                                "An assault ship is bound for {base}, and this leaves {count} soldiers to hold it.",
                                forecast.garrison, {{"base", verbatim(base.name)}}));
    }
    if (forecast.garrison == 0) {
        warnings_.push_back(tr("Nobody fit is left to hold {base}.", {{"base", verbatim(base.name)}}));
    }
    if (!shortages.empty()) {
        const Phrase warning = shortages.size() > mostNamed ? phrase("Short of {items}, and more: point at Gear.")
                                                            : phrase("Short of {items}.");
        warnings_.push_back(
            translate(warning, {{"items", listOf(shortages.first(std::min(shortages.size(), mostNamed)))}}));
    }
}

float SortieForecast::height(Ui& ui, float width) const {
    float total = figuresHeight(ui, width, figures_) + space::small;
    for (const Text& warning : warnings_) {
        total += bannerHeight(ui, width, warning);
    }
    return total;
}

void SortieForecast::take(Ui& ui, Rect& area) const {
    takeFigures(ui, area, figures_);
    area.takeTop(space::small);
    for (const Text& warning : warnings_) {
        takeBanner(ui, area, warning, palette::warning);
    }
}

} // namespace lw::ui
