#include "core/history.hpp"
#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

/// An aircraft that passes this near an outpost sees it.
constexpr Km outpostSightRange{250};

constexpr Duration rumourLasts = 5 * oneDay;
constexpr Duration outpostRumourLasts = 30 * oneDay;

/// The first UFO that has this place within its sensors, or null.
const Flight* watcherOf(const Theatre& theatre, earth::Position place) {
    for (const auto& task : theatre.overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (earth::isWithin(ufo.flight().position, place, ufo.flight().type->sensors)) {
                return &ufo.flight();
            }
        }
    }
    return nullptr;
}

/// The draw is keyed and not taken from a stream, so that a base which is missed leaves no trace on what follows.
bool spots(const Theatre& theatre, const Flight& ufo, const HumanBase& base) {
    const auto time = static_cast<std::uint64_t>(theatre.now().time_since_epoch().count());
    const Seed key{mixBits(mixBits(theatre.setup.seed.value ^ time) + ufo.id.serial.number) + base.id().number};
    return earth::isWithin(ufo.position, base.position(), ufo.type->sensors) &&
           Random(key, "scouts").chance(theatre.rules->overmind.spotChance * base.facilities().exposure());
}

void aliensSearchForBases(Theatre& theatre) {
    for (const auto& task : theatre.overmind.tasks()) {
        if (task->kind() != rules::TaskKind::Retaliation) {
            continue;
        }
        for (const Craft& ufo : task->ufos()) {
            for (const HumanBase& base : theatre.bases) {
                if (ufo.isIn(StateKind::Searching) && spots(theatre, ufo.flight(), base) &&
                    theatre.overmind.observeBase(base.position())) {
                    theatre.news.post(
                        {.kind = NoticeKind::BaseSpotted, .place = base.position(), .base = base.named()});
                }
            }
        }
    }
}

void radarsSweep(Theatre& theatre) {
    theatre.contacts.dropStale(theatre.now());
    theatre.forEachUfo([&](const Craft& ufo) {
        if (theatre.contacts.sweep(ufo.flight(), theatre.bases, theatre.news)) {
            theatre.blocs.noteActivity(theatre.blocAt(ufo.flight().position));
        }
    });
}

/// An outpost shows itself to an aircraft that comes near, to a listening post, and when a tracked UFO lands at it.
bool isExposed(Theatre& theatre, const Outpost& outpost) {
    bool exposed = isOnBeat(theatre.now(), oneDay) && std::ranges::any_of(theatre.bases, [&](const HumanBase& base) {
                       return earth::distance(base.position(), outpost.position) <
                              base.facilities().reach(&rules::FacilityType::listeningRange);
                   });
    theatre.forEachCraft([&](const Craft& craft) {
        const bool watched = craft.id().side == Side::Human
                                 ? craft.flight().isAirborne()
                                 : craft.isIn(StateKind::Landed) && theatre.contacts.tracking(craft.id());
        exposed = exposed || (watched && earth::isWithin(craft.flight().position, outpost.position, outpostSightRange));
    });
    return exposed;
}

bool isKnown(const Theatre& theatre, const Outpost& outpost) {
    return std::ranges::find(theatre.sites, outpost.id, &Site::outpost) != theatre.sites.end();
}

void perhapsTalkOf(Theatre& theatre, earth::Position truth, bool outpost) {
    const rules::CouncilRules& council = theatre.rules->council;
    if (!theatre.gossip.chance(council.rumourChance) || !theatre.isLand(truth)) {
        return;
    }
    const Degrees course{theatre.gossip.between(0, 360)};
    const earth::Position place = earth::travel(truth, course, council.rumourError * theatre.gossip.fraction());
    const Rumour rumour{theatre.now(), place, theatre.cityNear(place), outpost};
    addDroppingOldest(theatre.campaignLog.rumours, rumour, CampaignLog::mostRumours);
    theatre.blocs.noteActivity(theatre.blocAt(truth));
    theatre.news.post({.kind = NoticeKind::Rumour, .place = place, .subject = rumour.city, .count = outpost ? 1 : 0});
}

/// People see what the radar does not: any hour a UFO on the ground, and any day an outpost.
void spreadRumours(Theatre& theatre) {
    std::erase_if(theatre.campaignLog.rumours, [&](const Rumour& rumour) {
        return theatre.now() - rumour.time >= (rumour.outpost ? outpostRumourLasts : rumourLasts);
    });
    theatre.forEachUfo([&](const Craft& ufo) {
        if (ufo.isIn(StateKind::Landed) && !theatre.contacts.tracking(ufo.id())) {
            perhapsTalkOf(theatre, ufo.flight().position, false);
        }
    });
    for (const Outpost& outpost : theatre.overmind.assets().outposts) {
        if (isOnBeat(theatre.now(), oneDay) && !isKnown(theatre, outpost)) {
            perhapsTalkOf(theatre, outpost.position, true);
        }
    }
}

void findOutposts(Theatre& theatre) {
    for (const Outpost& outpost : theatre.overmind.assets().outposts) {
        if (!isKnown(theatre, outpost) && isExposed(theatre, outpost)) {
            std::erase_if(theatre.campaignLog.rumours, [&](const Rumour& rumour) {
                return rumour.outpost &&
                       earth::distance(rumour.place, outpost.position) <= theatre.rules->council.rumourError;
            });
            openSite(theatre, {.kind = rules::SiteKind::Outpost, .position = outpost.position, .outpost = outpost.id});
        }
    }
}

} // namespace

void watchAircraft(Theatre& theatre) {
    std::vector<Sighting> sightings;
    for (const HumanBase& base : theatre.bases) {
        for (const Craft& craft : base.aircraft()) {
            const Flight& aircraft = craft.flight();
            if (const Flight* watcher = aircraft.isAirborne() ? watcherOf(theatre, aircraft.position) : nullptr) {
                sightings.push_back({aircraft.id, aircraft.track(), watcher->position});
            }
        }
    }
    theatre.overmind.observe(std::move(sightings));
}

void detect(Theatre& theatre) {
    watchAircraft(theatre);
    if (isOnBeat(theatre.now(), sweepPeriod)) {
        aliensSearchForBases(theatre);
        radarsSweep(theatre);
        findOutposts(theatre);
    }
    if (isOnBeat(theatre.now(), 1h)) {
        spreadRumours(theatre);
    }
}

} // namespace lw::geoscape
