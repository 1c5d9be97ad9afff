#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

/// An aircraft that passes this near an outpost sees it.
constexpr Km outpostSightRange{250};

std::optional<Sighting> sight(const Theatre& theatre, const Flight& aircraft) {
    std::optional<Sighting> sighting;
    theatre.forEachUfo([&](const Craft& ufo) {
        const Flight& watcher = ufo.flight();
        if (!sighting && earth::distance(watcher.position, aircraft.position) <= watcher.type->sensors) {
            sighting = {aircraft.id, aircraft.track(), watcher.position};
        }
    });
    return sighting;
}

void aliensWatchAircraft(Theatre& theatre) {
    std::vector<Sighting> sightings;
    for (const HumanBase& base : theatre.bases) {
        for (const Craft& aircraft : base.aircraft()) {
            if (const auto sighting =
                    aircraft.flight().isAirborne() ? sight(theatre, aircraft.flight()) : std::nullopt) {
                sightings.push_back(*sighting);
            }
        }
    }
    theatre.overmind.observe(std::move(sightings));
}

/// The draw is keyed and not taken from a stream, so that a base which is missed leaves no trace on what follows.
bool spots(const Theatre& theatre, const Flight& ufo, const HumanBase& base) {
    const auto time = static_cast<std::uint64_t>(theatre.now().time_since_epoch().count());
    const Seed key{mixBits(mixBits(theatre.setup.seed.value ^ time) + ufo.id.serial.number) + base.id().number};
    return earth::distance(ufo.position, base.position()) <= ufo.type->sensors &&
           Random(key, "scouts").chance(theatre.rules->overmind.spotChance);
}

void aliensSearchForBases(Theatre& theatre) {
    for (const auto& task : theatre.overmind.tasks()) {
        if (task->kind() != rules::TaskKind::Retaliation) {
            continue;
        }
        for (const Craft& ufo : task->ufos()) {
            for (const HumanBase& base : theatre.bases) {
                if (ufo.isIn(StateKind::Searching) && spots(theatre, ufo.flight(), base)) {
                    theatre.overmind.observeBase(base.position());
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

/// An outpost shows itself to an aircraft that comes near, and when a tracked UFO lands at it.
bool isExposed(Theatre& theatre, const Outpost& outpost) {
    bool exposed = false;
    theatre.forEachCraft([&](const Craft& craft) {
        const bool watched = craft.id().side == Side::Human
                                 ? craft.flight().isAirborne()
                                 : craft.isIn(StateKind::Landed) && theatre.contacts.tracking(craft.id());
        exposed =
            exposed || (watched && earth::distance(craft.flight().position, outpost.position) <= outpostSightRange);
    });
    return exposed;
}

void findOutposts(Theatre& theatre) {
    for (const Outpost& outpost : theatre.overmind.assets().outposts) {
        const bool known = std::ranges::find(theatre.sites, outpost.id, &Site::outpost) != theatre.sites.end();
        if (!known && isExposed(theatre, outpost)) {
            openSite(theatre, {.kind = rules::SiteKind::Outpost, .position = outpost.position, .outpost = outpost.id});
        }
    }
}

} // namespace

void detect(Theatre& theatre) {
    aliensWatchAircraft(theatre);
    if (isOnBeat(theatre.now(), sweepPeriod)) {
        aliensSearchForBases(theatre);
        radarsSweep(theatre);
        findOutposts(theatre);
    }
}

} // namespace lw::geoscape
