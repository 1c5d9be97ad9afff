#include "commander/departments.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::PlayerView;
using geoscape::CraftId;
using geoscape::StateKind;
using rules::InterceptionPolicy;

bool isFree(const AircraftView& aircraft, const InterceptionPolicy& policy) {
    return (aircraft.state == StateKind::InBase || aircraft.state == StateKind::ReturningToBase) &&
           aircraft.hull >= policy.leastHull;
}

/// Empty if no wing stands a fair chance.
std::vector<CraftId> wingAgainst(const campaign::Console& console, const campaign::ContactView& contact,
                                 std::span<const CraftId> free, const InterceptionPolicy& policy) {
    campaign::Intercept sortie{.contact = contact.id};
    double odds = 0;
    for (const CraftId aircraft : free) {
        sortie.wing.push_back(aircraft);
        const auto chase =
            odds < policy.goodOdds && console.check(sortie) ? console.forecastChase(sortie) : std::nullopt;
        if (chase && chase->arrival && chase->fuelMargin >= policy.fuelMargin) {
            odds = console.forecast(sortie)->odds.value_or(0);
        } else {
            sortie.wing.pop_back();
        }
    }
    return odds >= policy.worstOdds ? sortie.wing : std::vector<CraftId>();
}

} // namespace

void directInterceptors(campaign::Console& console, const PlayerView& view, const InterceptionPolicy& policy) {
    std::vector<CraftId> free;
    for (const AircraftView& aircraft : view.aircraft) {
        if (aircraft.type->role == rules::CraftRole::Interceptor && isFree(aircraft, policy)) {
            free.push_back(aircraft.id);
        }
    }
    for (const campaign::ContactView& contact : view.contacts) {
        if (!contact.tracked || contact.landed ||
            std::ranges::count(view.aircraft, contact.id, &AircraftView::prey) > 0) {
            continue;
        }
        const std::vector<CraftId> wing = wingAgainst(console, contact, free, policy);
        if (!wing.empty() && console.submit(campaign::Intercept{wing, contact.id})) {
            std::erase_if(free, [&](CraftId aircraft) { return std::ranges::find(wing, aircraft) != wing.end(); });
        }
    }
}

} // namespace lw::commander
