#include "commander/departments.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::ContactView;
using geoscape::CraftId;
using geoscape::StateKind;
using rules::InterceptionPolicy;

constexpr Km overASite{600};

double ammunitionOf(const AircraftView& aircraft) {
    double left = 0;
    for (const campaign::WeaponView& weapon : aircraft.weapons) {
        left += static_cast<double>(weapon.rounds) / weapon.type->rounds;
    }
    return left / std::max(1.0, static_cast<double>(aircraft.weapons.size()));
}

bool isReady(const AircraftView& aircraft, const InterceptionPolicy& policy) {
    return aircraft.type->role == rules::CraftRole::Interceptor &&
           (aircraft.state == StateKind::InBase || aircraft.state == StateKind::ReturningToBase) &&
           aircraft.hull >= policy.leastHull && ammunitionOf(aircraft) >= policy.leastAmmunition;
}

bool mayGoAfter(const AircraftView& aircraft, const ContactView& contact, const Turn& turn, Authority authority) {
    const campaign::BaseView& base = *findById(turn.view.bases, aircraft.base);
    return authority != Authority::StandingOrders || base.orders.scramble == geoscape::Scramble::Always ||
           (base.orders.scramble == geoscape::Scramble::Routine && contact.routine);
}

/// A fighter is left alone unless it stands between a squad and a site.
bool isWorthChasing(const ContactView& contact, const Turn& turn) {
    const auto isNear = [&](const auto& place, Km within) {
        return earth::isWithin(place.position, contact.position, within);
    };
    if (!contact.tracked || contact.landed ||
        std::ranges::count(turn.view.aircraft, contact.id, &AircraftView::prey) > 0) {
        return false;
    }
    if (contact.fighter) {
        return std::ranges::any_of(turn.view.sites,
                                   [&](const campaign::SiteView& site) { return isNear(site, overASite); });
    }
    constexpr Km doorstep{1200};
    return !contact.routine || contact.lead || turn.policies.interception.chasesRoutine ||
           std::ranges::any_of(turn.view.bases, [&](const campaign::BaseView& base) { return isNear(base, doorstep); });
}

/// Empty if no wing stands a fair chance.
std::vector<CraftId> wingAgainst(const ContactView& contact, std::span<const CraftId> free, const Turn& turn) {
    const InterceptionPolicy& policy = turn.policies.interception;
    const bool dangerous = contact.fighter || contact.escorts > 0 || contact.bait;
    // What flies in an operation may have company that the radar has missed.
    const int least = std::max(policy.leastWing, dangerous || contact.lead ? 2 : 1);
    campaign::Intercept sortie{.contact = contact.id};
    double odds = 0;
    for (const CraftId aircraft : free) {
        const bool wanted = odds < policy.goodOdds || std::ssize(sortie.wing) < least;
        sortie.wing.push_back(aircraft);
        const auto chase = wanted && turn.console.check(sortie) ? turn.console.forecastChase(sortie) : std::nullopt;
        if (chase && chase->arrival && chase->fuelMargin >= policy.fuelMargin) {
            odds = turn.console.forecast(sortie)->odds.value_or(0);
        } else {
            sortie.wing.pop_back();
        }
    }
    const bool trap = dangerous && !contact.boundFor;
    return odds >= (trap ? policy.trapOdds : policy.worstOdds) && (!trap || sortie.wing.size() > 1)
               ? sortie.wing
               : std::vector<CraftId>();
}

void briefPilots(std::span<const CraftId> wing, const Turn& turn) {
    const InterceptionPolicy& policy = turn.policies.interception;
    for (const CraftId id : wing) {
        const AircraftView& aircraft = *findById(turn.view.aircraft, id);
        if (policy.closesIn && aircraft.stance != geoscape::Stance::Aggressive) {
            std::ignore = turn.console.submit(campaign::SetStance{id, geoscape::Stance::Aggressive});
        }
        if (policy.cripples && !aircraft.cripples) {
            std::ignore = turn.console.submit(campaign::FireToCripple{id});
        }
    }
}

/// Calls back each wing whose prey has turned out to have more escorts than it can beat.
void breakOffHopelessChases(const Turn& turn) {
    for (const ContactView& contact : turn.view.contacts) {
        campaign::Intercept chase{.contact = contact.id};
        for (const AircraftView& aircraft : turn.view.aircraft) {
            if (aircraft.prey == contact.id && aircraft.mission == geoscape::MissionKind::Intercept &&
                aircraft.state == StateKind::Intercepting) {
                chase.wing.push_back(aircraft.id);
            }
        }
        if (contact.escorts > 0 && !contact.boundFor && !chase.wing.empty() &&
            turn.console.forecast(chase)->odds < turn.policies.interception.worstOdds) {
            std::ranges::for_each(chase.wing,
                                  [&](CraftId id) { std::ignore = turn.console.submit(campaign::Recall{id}); });
        }
    }
}

bool mayMeetFighters(const AircraftView& transport, const campaign::SiteView& site, const campaign::PlayerView& view) {
    constexpr Km near{1500};
    return std::ranges::any_of(view.contacts, [&](const ContactView& contact) {
        return contact.fighter && (earth::isWithin(contact.position, transport.position, near) ||
                                   earth::isWithin(contact.position, site.position, near));
    });
}

} // namespace

void directInterceptors(const Turn& turn, Authority authority) {
    if (authority != Authority::StandingOrders) {
        breakOffHopelessChases(turn);
    }
    std::vector<const ContactView*> targets;
    for (const ContactView& contact : turn.view.contacts) {
        if (isWorthChasing(contact, turn)) {
            targets.push_back(&contact);
        }
    }
    std::ranges::sort(targets, {}, [](const ContactView* contact) {
        return std::tuple(!contact->boundFor, !contact->lead, contact->id);
    });
    std::vector<CraftId> sent;
    for (const ContactView* contact : targets) {
        std::vector<CraftId> free;
        for (const AircraftView& aircraft : turn.view.aircraft) {
            if (isReady(aircraft, turn.policies.interception) && mayGoAfter(aircraft, *contact, turn, authority) &&
                std::ranges::count(sent, aircraft.id) == 0) {
                free.push_back(aircraft.id);
            }
        }
        const std::vector<CraftId> wing = free.empty() ? free : wingAgainst(*contact, free, turn);
        if (!wing.empty() && turn.console.submit(campaign::Intercept{wing, contact->id})) {
            briefPilots(wing, turn);
            std::ranges::copy(wing, std::back_inserter(sent));
        }
    }
}

void escortTransports(const Turn& turn, Authority authority) {
    if (turn.view.sites.empty() ||
        (std::ranges::none_of(turn.view.contacts, &ContactView::fighter) &&
         std::ranges::none_of(turn.view.bases, [](const campaign::BaseView& base) { return base.orders.escorts; }))) {
        return;
    }
    // Aircraft may have been sent out since the turn began.
    const campaign::PlayerView view = turn.console.view();
    for (const AircraftView& transport : view.aircraft) {
        const campaign::SiteView* site = transport.site ? findById(view.sites, *transport.site) : nullptr;
        const auto escortsIt = [&](const AircraftView& other) {
            return other.base == transport.base && other.mission == geoscape::MissionKind::Escort;
        };
        const bool wanted =
            site != nullptr && (findById(view.bases, transport.base)->orders.escorts ||
                                (authority != Authority::StandingOrders && mayMeetFighters(transport, *site, view)));
        if (!wanted || std::ranges::any_of(view.aircraft, escortsIt)) {
            continue;
        }
        const auto escort = std::ranges::find_if(view.aircraft, [&](const AircraftView& each) {
            return each.base == transport.base && isReady(each, turn.policies.interception) &&
                   turn.console.check(campaign::Escort{each.id, transport.id});
        });
        if (escort != view.aircraft.end()) {
            std::ignore = turn.console.submit(campaign::Escort{escort->id, transport.id});
        }
    }
}

} // namespace lw::commander
