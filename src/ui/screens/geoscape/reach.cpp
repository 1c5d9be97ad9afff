#include "ui/screens/geoscape/reach.hpp"

#include "ui/screens/common/words.hpp"

namespace lw::ui {

bool canReachInTime(const campaign::Console& console, const campaign::PlayerView& view, const Selection& target) {
    const auto* site = std::get_if<geoscape::SiteId>(&target);
    return std::ranges::any_of(view.aircraft, [&](const campaign::AircraftView& aircraft) {
        if (!isFree(aircraft)) {
            return false;
        }
        const campaign::Command command =
            site ? campaign::Command(campaign::Deploy{aircraft.id, *site})
                 : campaign::Intercept{{aircraft.id}, std::get<geoscape::ContactId>(target)};
        const auto forecast = console.check(command) ? console.forecast(command) : std::nullopt;
        return forecast && forecast->arrival && forecast->fuelMargin >= Km{};
    });
}

const campaign::SiteView* siteAwaitingSquad(const campaign::Console& console, const campaign::PlayerView& view) {
    for (const campaign::SiteView& site : view.sites) {
        const bool lasts = site.kind == rules::SiteKind::Outpost || site.kind == rules::SiteKind::Finale;
        if (!lasts && !sentTo(view, site.id) && canReachInTime(console, view, site.id)) {
            return &site;
        }
    }
    return nullptr;
}

} // namespace lw::ui
