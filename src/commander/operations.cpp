#include "commander/staff.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::PlayerView;
using geoscape::CraftId;
using geoscape::StateKind;

constexpr double goodOdds = 0.8;
constexpr double worstOdds = 0.35;
constexpr Km fuelForTheFight{500};
constexpr double soundHull = 0.7;
constexpr int smallestSquad = 6;

bool isFree(const AircraftView& aircraft) {
    return (aircraft.state == StateKind::InBase || aircraft.state == StateKind::ReturningToBase) &&
           aircraft.hull >= soundHull;
}

/// Nothing if no wing stands a fair chance.
std::vector<CraftId> wingAgainst(const campaign::Console& console, const campaign::ContactView& contact,
                                 std::span<const CraftId> free) {
    campaign::Intercept sortie{.contact = contact.id};
    double odds = 0;
    for (const CraftId aircraft : free) {
        sortie.wing.push_back(aircraft);
        const auto forecast = odds < goodOdds && console.check(sortie) ? console.forecast(sortie) : std::nullopt;
        if (forecast && forecast->arrival && forecast->fuelMargin >= fuelForTheFight) {
            odds = forecast->odds.value_or(0);
        } else {
            sortie.wing.pop_back();
        }
    }
    return odds >= worstOdds ? sortie.wing : std::vector<CraftId>();
}

bool isWorthGoing(const campaign::Console& console, const PlayerView& view, const campaign::SiteView& site,
                  const AircraftView& transport) {
    const auto forecast = console.forecast(campaign::Deploy{transport.id, site.id});
    const bool strongEnough =
        transport.squad >= (site.kind == rules::SiteKind::Crash ? smallestSquad : transport.type->seats);
    return strongEnough && forecast && (!site.endsAt || view.now + *forecast->arrival < *site.endsAt);
}

} // namespace

void directInterceptors(campaign::Console& console, const PlayerView& view) {
    std::vector<CraftId> free;
    for (const AircraftView& aircraft : view.aircraft) {
        if (aircraft.type->role == rules::CraftRole::Interceptor && isFree(aircraft)) {
            free.push_back(aircraft.id);
        }
    }
    for (const campaign::ContactView& contact : view.contacts) {
        if (!contact.tracked || contact.landed ||
            std::ranges::count(view.aircraft, contact.id, &AircraftView::prey) > 0) {
            continue;
        }
        const std::vector<CraftId> wing = wingAgainst(console, contact, free);
        if (!wing.empty() && console.submit(campaign::Intercept{wing, contact.id})) {
            std::erase_if(free, [&](CraftId aircraft) { return std::ranges::find(wing, aircraft) != wing.end(); });
        }
    }
}

void directTransports(campaign::Console& console, const PlayerView& view) {
    std::vector<const campaign::SiteView*> open;
    for (const campaign::SiteView& site : view.sites) {
        if (std::ranges::count(view.aircraft, site.id, &AircraftView::site) == 0) {
            open.insert(site.kind == rules::SiteKind::Terror ? open.begin() : open.end(), &site);
        }
    }

    for (const AircraftView& transport : view.aircraft) {
        if (transport.type->role != rules::CraftRole::Transport || !isFree(transport)) {
            continue;
        }
        const auto taken = std::ranges::find_if(open, [&](const campaign::SiteView* site) {
            return isWorthGoing(console, view, *site, transport) &&
                   console.submit(campaign::Deploy{transport.id, site->id});
        });
        if (taken != open.end()) {
            open.erase(taken);
        }
    }
}

} // namespace lw::commander
