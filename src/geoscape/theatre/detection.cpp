#include "geoscape/theatre/detection.hpp"

#include "core/history.hpp"

namespace lw::geoscape {
namespace {

/// An aircraft that passes this near an outpost sees it.
constexpr Km outpostSightRange{250};

constexpr Duration rumourLasts = 5 * oneDay;
constexpr Duration outpostRumourLasts = 30 * oneDay;

/// The first UFO that has this place within its sensors, or null.
const Flight* watcherOf(const Overmind& overmind, earth::Position place) {
    for (const auto& task : overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (earth::isWithin(ufo.flight().position, place, ufo.flight().type->sensors)) {
                return &ufo.flight();
            }
        }
    }
    return nullptr;
}

/// The draw is keyed and not taken from a stream, so that a base which the aliens miss changes none of their later
/// luck.
bool spots(const Flight& ufo, const HumanBase& base, const GeoContext& context) {
    const auto time = static_cast<std::uint64_t>(context.now().time_since_epoch().count());
    const Seed key{mixBits(mixBits(context.setting.setup.seed.value ^ time) + ufo.id.serial.number) + base.id().number};
    return earth::isWithin(ufo.position, base.position(), ufo.type->sensors) &&
           Random(key, "scouts").chance(context.rules().overmind.spotChance * base.facilities().exposure());
}

/// An outpost shows itself to an aircraft that comes near, to a listening post, and when a tracked UFO lands at it.
bool isExposed(const Outpost& outpost, const Humans& humans, const Overmind& overmind, GameTime now) {
    const auto isNear = [&](const Craft& craft) {
        return earth::isWithin(craft.flight().position, outpost.position, outpostSightRange);
    };
    const auto overflies = [&](const Craft& aircraft) { return aircraft.flight().isAirborne() && isNear(aircraft); };
    bool exposed = std::ranges::any_of(humans.bases, [&](const HumanBase& base) {
        const bool hears = isOnBeat(now, oneDay) && earth::distance(base.position(), outpost.position) <
                                                        base.facilities().reach(&rules::FacilityType::listeningRange);
        return hears || std::ranges::any_of(base.aircraft(), overflies);
    });
    overmind.forEachUfo([&](const Craft& ufo) {
        exposed = exposed || (ufo.isIn(StateKind::Landed) && humans.contacts.tracking(ufo.id()) && isNear(ufo));
    });
    return exposed;
}

bool isKnown(const Outpost& outpost, const Sites& sites) {
    return std::ranges::find(sites, outpost.id, &Site::outpost) != sites.end();
}

void rollForRumour(Humans& humans, Blocs& blocs, earth::Position truth, bool outpost, const GeoContext& context) {
    const rules::CouncilRules& council = context.rules().council;
    Random& random = humans.rumourDraws;
    if (!random.chance(council.rumourChance) || !context.sky.isLand(truth)) {
        return;
    }
    const Degrees course{random.between(0, 360)};
    const earth::Position place = earth::travel(truth, course, council.rumourError * random.fraction());
    const Rumour rumour{context.now(), place, context.setting.cityNear(place), outpost};
    addDroppingOldest(humans.log.rumours, rumour, CampaignLog::mostRumours);
    blocs.noteActivity(context.setting.blocAt(truth));
    context.post(
        {.kind = NoticeKind::Rumour, .place = place, .subject = ProperName{rumour.city}, .count = outpost ? 1 : 0});
}

} // namespace

void watchAircraft(Overmind& overmind, const Bases& bases) {
    std::vector<Sighting> sightings;
    for (const HumanBase& base : bases) {
        for (const Craft& craft : base.aircraft()) {
            const Flight& aircraft = craft.flight();
            if (const Flight* watcher = aircraft.isAirborne() ? watcherOf(overmind, aircraft.position) : nullptr) {
                sightings.push_back({aircraft.id, aircraft.track(), watcher->position});
            }
        }
    }
    if (!sightings.empty() || !overmind.beliefs().inSight().empty()) {
        overmind.observe(std::move(sightings));
    }
}

void searchForBases(Overmind& overmind, const Bases& bases, const GeoContext& context) {
    for (const auto& task : overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (!task->isLookingForBases(ufo)) {
                continue;
            }
            for (const HumanBase& base : bases) {
                if (spots(ufo.flight(), base, context) && overmind.observeBase(base.position())) {
                    context.post({.kind = NoticeKind::BaseSpotted, .place = base.position(), .base = base.label()});
                }
            }
        }
    }
}

void sweepRadars(Humans& humans, Blocs& blocs, const Overmind& overmind, const GeoContext& context) {
    humans.contacts.dropStale(context.now());
    overmind.forEachUfo([&](const Craft& ufo) {
        if (humans.contacts.sweep(ufo.flight(), humans.bases, context)) {
            blocs.noteActivity(context.setting.blocAt(ufo.flight().position));
        }
    });
}

void findOutposts(Humans& humans, Sites& sites, const Overmind& overmind, const GeoContext& context) {
    for (const Outpost& outpost : overmind.assets().outposts) {
        if (!isKnown(outpost, sites) && isExposed(outpost, humans, overmind, context.now())) {
            std::erase_if(humans.log.rumours, [&](const Rumour& rumour) {
                return rumour.outpost &&
                       earth::distance(rumour.place, outpost.position) <= context.rules().council.rumourError;
            });
            sites.open({.kind = rules::SiteKind::Outpost, .position = outpost.position, .outpost = outpost.id},
                       context);
        }
    }
}

void spreadRumours(Humans& humans, Blocs& blocs, const Sites& sites, const Overmind& overmind,
                   const GeoContext& context) {
    std::erase_if(humans.log.rumours, [&](const Rumour& rumour) {
        return context.now() - rumour.time >= (rumour.outpost ? outpostRumourLasts : rumourLasts);
    });
    overmind.forEachUfo([&](const Craft& ufo) {
        if (ufo.isIn(StateKind::Landed) && !humans.contacts.tracking(ufo.id())) {
            rollForRumour(humans, blocs, ufo.flight().position, false, context);
        }
    });
    for (const Outpost& outpost : overmind.assets().outposts) {
        if (isOnBeat(context.now(), oneDay) && !isKnown(outpost, sites)) {
            rollForRumour(humans, blocs, outpost.position, true, context);
        }
    }
}

} // namespace lw::geoscape
