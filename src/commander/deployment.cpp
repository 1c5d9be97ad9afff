#include "commander/books.hpp"
#include "commander/staff.hpp"
#include "rules/ruleset.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::AircraftView;
using campaign::SiteView;
using rules::SiteKind;

constexpr int smallestSquad = 6;

/// A landed UFO seldom waits longer, and a raid on a city seldom lasts longer.
constexpr Duration landingLasts = 5h;
constexpr Duration raidLasts = 13h;

/// A wreck is worth soldiers' lives only while the scientists or the workshops are short of something in it.
bool hasWhatIsNeeded(const Books& books, const SiteView& site) {
    const auto isShort = [&](const rules::Stock& stock) {
        const int owned = books.owned(stock.item);
        return owned < books.wantedForScience(stock.item) || owned < books.worthKeeping(stock.item) * 2 / 3;
    };
    const auto objective = books.science.objective;
    const bool captiveNeeded =
        objective && objective->specimen && objective->specimen->item->kind == rules::ItemKind::Captive &&
        books.science.statusOf(objective) != campaign::TopicStatus::Open && books.home().cells.free() > 0;
    return captiveNeeded || (site.ufo && std::ranges::any_of(site.ufo->salvage, isShort));
}

/// Whether waiting for better gear could cost the campaign.
bool timeIsShort(const campaign::PlayerView& view, const rules::CouncilRules& council) {
    const auto going = std::ranges::count_if(view.blocs, [](const auto& bloc) { return bloc.left || bloc.wavering; });
    return going + 1 >= council.blocsToLose || spareIn(view) < Money{};
}

/// After a failed raid the wounded heal, the dead are replaced and their gear is made again, however short time is.
constexpr Duration recovery = 21 * oneDay;

bool isReadyFor(const SiteView& site, const AircraftView& transport, const campaign::Forecast& trip, GameTime now,
                bool hurried) {
    const bool full = transport.squad >= transport.type->seats && transport.state == geoscape::StateKind::InBase;
    const auto isVital = [](const campaign::Shortage& lack) {
        return lack.item->gear && lack.item->gear->slot <= rules::Slot::Armour && lack.count > 2;
    };
    const Duration sinceFailure = site.raidFailedAt ? now - *site.raidFailedAt : Duration::max();
    const bool equipped = std::ranges::none_of(trip.shortages, isVital);
    if (sinceFailure < (equipped ? recovery : 2 * recovery)) {
        return false;
    }
    switch (site.kind) {
    case SiteKind::Crash: return transport.squad >= smallestSquad && now + *trip.arrival < site.endsAt;
    case SiteKind::Landing: return full && trip.arrival < landingLasts;
    case SiteKind::Terror: return transport.squad >= smallestSquad && trip.arrival < raidLasts;
    case SiteKind::Finale: return full && (hurried || equipped);
    default: return full;
    }
}

void sendSquad(campaign::Console& console, const SiteView& site, bool hurried) {
    const campaign::PlayerView view = console.view();
    for (const AircraftView& transport : view.aircraft) {
        const bool free = transport.state == geoscape::StateKind::InBase ||
                          transport.state == geoscape::StateKind::ReturningToBase ||
                          transport.mission == geoscape::MissionKind::Patrol;
        const campaign::Deploy sortie{transport.id, site.id};
        if (transport.type->seats > 0 && free && console.check(sortie) &&
            isReadyFor(site, transport, *console.forecast(sortie), view.now, hurried) && console.submit(sortie)) {
            return;
        }
    }
}

void answerSites(campaign::Console& console, const campaign::StaticData& world,
                 std::span<const SiteView* const> sites) {
    // The books are slow to draw up, and only a wreck is judged by them.
    std::optional<Books> books;
    if (std::ranges::count(sites, SiteKind::Crash, &SiteView::kind) > 0) {
        books.emplace(console, world);
    }
    const bool hurried = std::ranges::count(sites, SiteKind::Finale, &SiteView::kind) > 0 &&
                         timeIsShort(console.view(), world.rules->geo.council);
    for (const SiteView* site : sites) {
        if (site->kind != SiteKind::Crash || hasWhatIsNeeded(*books, *site)) {
            sendSquad(console, *site, hurried);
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

void directTransports(campaign::Console& console, const campaign::PlayerView& view, const campaign::StaticData& world) {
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
    // What will wait is looked at a few times a day.
    const auto isUrgent = [](const SiteView* site) {
        return site->kind == SiteKind::Terror || site->kind == SiteKind::Landing;
    };
    if (!open.empty() && (std::ranges::any_of(open, isUrgent) || view.now.time_since_epoch() % 4h == 0h)) {
        answerSites(console, world, open);
    }
    if (view.now.time_since_epoch() % oneDay == 0h) {
        followRumour(console, console.view(), world.rules->geo.council.rumourError);
    }
}

} // namespace lw::commander
