#include "commander/departments.hpp"
#include "commander/overview.hpp"
#include "rules/ruleset.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::SiteView;
using rules::SiteKind;

/// A wreck is worth soldiers' lives only if it holds something new, or something that science or the workshops lack.
bool hasWhatIsNeeded(const Overview& overview, const SiteView& site) {
    const auto isShort = [&](const rules::Stock& stock) {
        const int owned = overview.owned(stock.item);
        const bool isNew = owned == 0 && std::ranges::count(overview.science.seen, stock.item) == 0;
        return isNew || owned < overview.wantedForScience(stock.item) ||
               owned < overview.worthKeeping(stock.item) * 2 / 3;
    };
    const auto objective = overview.science.objective;
    const bool captiveNeeded =
        objective && objective->specimen && objective->specimen->item->kind == rules::ItemKind::Captive &&
        overview.science.statusOf(objective) != campaign::TopicStatus::Open && overview.home().cells.free() > 0;
    return captiveNeeded || site.warden || overview.policies.deployment.raidsEveryWreck || site.aircraftLost ||
           !site.prisoner.empty() || site.needsNoBattle ||
           (site.ufo && std::ranges::any_of(site.ufo->salvage, isShort));
}

/// Whether waiting for better gear could cost the campaign.
bool timeIsShort(const Turn& turn) {
    const campaign::PlayerView& view = turn.view;
    const auto going = std::ranges::count_if(view.blocs, [](const auto& bloc) { return bloc.left || bloc.wavering; });
    return going + 1 >= turn.world.rules->geo.council.blocsToLose || view.design >= rules::finishedDesign ||
           spareMoneyIn(view, turn.policies.supply) < Money{};
}

/// Whether the trip would leave the base to be taken, or fly the squad into fighters.
bool isRash(const campaign::Forecast& trip, const campaign::BaseView& home, const rules::DeploymentPolicy& policy) {
    constexpr Duration fightersLinger = 2h;
    return ((trip.baseIsThreatened || home.danger >= 1) && trip.garrison < policy.smallestGarrison) ||
           (trip.fighters > 0 && trip.arrival < fightersLinger);
}

/// Calls back a transport whose base is about to be attacked, or which is about to meet fighters with no escort.
void turnBackFromDanger(const Turn& turn) {
    constexpr Km ahead{700};
    const campaign::PlayerView& view = turn.view;
    for (const AircraftView& transport : view.aircraft) {
        if (!transport.site) {
            continue;
        }
        const auto threatens = [&](const campaign::ContactView& contact) {
            const bool isMet = std::ranges::count(view.aircraft, contact.id, &AircraftView::prey) > 0;
            return contact.boundFor == transport.base ||
                   (contact.tracked && contact.fighter && !isMet &&
                    earth::isWithin(contact.position, transport.position, ahead) &&
                    earth::isWithin(contact.position, transport.route.back(), ahead));
        };
        if (!transport.route.empty() && std::ranges::any_of(view.contacts, threatens)) {
            std::ignore = turn.console.submit(campaign::Recall{transport.id});
        }
    }
}

bool isReadyFor(const SiteView& site, const AircraftView& transport, const campaign::Forecast& trip, GameTime now,
                bool hurried, const rules::DeploymentPolicy& policy) {
    const bool full = transport.squad >= transport.type->seats && transport.state == geoscape::StateKind::InBase;
    const auto isVital = [](const campaign::Shortage& lack) {
        return lack.item->gear && lack.item->gear->slot <= rules::Slot::Armour && lack.count > 2;
    };
    const Duration sinceFailure = site.raidFailedAt ? now - *site.raidFailedAt : Duration::max();
    const bool equipped = std::ranges::none_of(trip.shortages, isVital);
    // Even when hurried, it waits after a failed raid for the wounded to heal and for lost gear to be replaced.
    if (sinceFailure < (equipped ? policy.recovery : 2 * policy.recovery)) {
        return false;
    }
    switch (site.kind) {
    case SiteKind::Crash: return transport.squad >= policy.smallestSquad && now + *trip.arrival < site.endsAt;
    case SiteKind::Landing: return full && trip.arrival < policy.longestToLanding;
    case SiteKind::Terror:
        return transport.squad >= policy.smallestSquad && trip.arrival < policy.longestToTerror;
        // What stays where it is can wait for a squad that is rested.
    case SiteKind::Finale: return full && (hurried || (equipped && trip.tired == 0));
    default: return full && trip.tired == 0;
    }
}

void sendSquad(campaign::Console& console, const SiteView& site, bool hurried, const rules::DeploymentPolicy& policy) {
    const campaign::PlayerView view = console.view();
    for (const AircraftView& transport : view.aircraft) {
        const bool free = transport.state == geoscape::StateKind::InBase ||
                          transport.state == geoscape::StateKind::ReturningToBase ||
                          transport.mission == geoscape::MissionKind::Patrol;
        const campaign::Deploy sortie{transport.id, site.id};
        if (transport.type->seats == 0 || !free || !console.check(sortie)) {
            continue;
        }
        const campaign::Forecast trip = *console.forecast(sortie);
        if (!isRash(trip, *findById(view.bases, transport.base), policy) &&
            isReadyFor(site, transport, trip, view.now, hurried, policy) && console.submit(sortie)) {
            return;
        }
    }
}

void answerSites(const Turn& turn, std::span<const SiteView* const> sites) {
    campaign::Console& console = turn.console;
    // An Overview is slow to make, and only crash sites need one.
    std::optional<Overview> overview;
    if (std::ranges::count(sites, SiteKind::Crash, &SiteView::kind) > 0) {
        overview.emplace(turn);
    }
    const bool hurried = std::ranges::count(sites, SiteKind::Finale, &SiteView::kind) > 0 && timeIsShort(turn);
    for (const SiteView* site : sites) {
        if (site->kind != SiteKind::Crash || hasWhatIsNeeded(*overview, *site)) {
            sendSquad(console, *site, hurried, turn.policies.deployment);
        } else if (site->minor) {
            std::ignore = console.submit(campaign::LeaveToLocals{site->id});
        }
    }
}

/// Flies a ring round the newest rumour of an outpost, with whatever can reach it.
void followRumour(campaign::Console& console, const campaign::PlayerView& view, Km error) {
    constexpr int corners = 6;
    const auto rumour = std::ranges::find_if(
        view.rumours, [&](const campaign::RumourView& each) { return each.outpost && view.now - each.time < oneDay; });
    if (rumour == view.rumours.end() ||
        std::ranges::count(view.aircraft, geoscape::MissionKind::Patrol, &AircraftView::mission) > 0) {
        return;
    }
    campaign::Patrol search{.place = rumour->place, .engagement = geoscape::Engagement::Never};
    for (int corner = 0; corner < corners; ++corner) {
        search.via.push_back(earth::travel(rumour->place, Degrees{360.0 * corner / corners}, error * 0.6));
    }
    for (const AircraftView& aircraft : view.aircraft) {
        search.aircraft = aircraft.id;
        if (aircraft.state == geoscape::StateKind::InBase && console.submit(search)) {
            return;
        }
    }
}

} // namespace

void directTransports(const Turn& turn) {
    campaign::Console& console = turn.console;
    const campaign::PlayerView& view = turn.view;
    turnBackFromDanger(turn);
    for (const AircraftView& aircraft : view.aircraft) {
        if (aircraft.mission == geoscape::MissionKind::Patrol && aircraft.state == geoscape::StateKind::Patrolling) {
            std::ignore = console.submit(campaign::Recall{aircraft.id});
        }
    }
    std::vector<const SiteView*> open;
    for (const SiteView& site : view.sites) {
        if (std::ranges::count(view.aircraft, site.id, &AircraftView::site) == 0) {
            open.insert(site.kind == SiteKind::Terror ? open.begin() : open.end(), &site);
        }
    }
    // Sites that are not urgent are considered only every four hours.
    const auto isUrgent = [](const SiteView* site) {
        return site->kind == SiteKind::Terror || site->kind == SiteKind::Landing;
    };
    if (!open.empty() && (std::ranges::any_of(open, isUrgent) || turn.isOnBeat(4h))) {
        answerSites(turn, open);
    }
    if (turn.isOnBeat(oneDay)) {
        followRumour(console, console.view(), turn.world.rules->geo.council.rumourError);
    }
}

} // namespace lw::commander
