#include "geoscape/theatre/detection.hpp"

#include "core/find.hpp"
#include "core/history.hpp"
#include "geoscape/human/assessment.hpp"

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
bool spots(const Flight& ufo, earth::Position place, std::uint32_t which, double exposure, const GeoContext& context) {
    return earth::isWithin(ufo.position, place, ufo.type->sensors) &&
           context.luck("scouts", mixBits(ufo.id.serial.number) + which)
               .chance(context.rules().overmind.spotChance * exposure);
}

void lookForBases(const Flight& ufo, Overmind& overmind, Humans& humans, const GeoContext& context) {
    for (HumanBase& base : humans.bases) {
        Secrecy& secrecy = base.secrecy();
        const double exposure = base.facilities().exposure() / humans.research.factor(rules::Bonus::Secrecy) *
                                (context.now() < secrecy.silentUntil ? secrecy.silentExposure : 1);
        if (spots(ufo, base.position(), base.id().number, exposure, context)) {
            const bool isNews = dangerTo(base, context.rules(), context.now()) < 1;
            secrecy.foundAt = context.now();
            if (overmind.observeBase(base.position()) || isNews) {
                context.post({.kind = NoticeKind::BaseSpotted, .place = base.position(), .base = base.label()});
            }
        }
    }
    for (const Ruse& ruse : humans.ruses) {
        if (ruse.rule->posesAsBase && spots(ufo, ruse.place, 0, 1, context)) {
            overmind.observeBase(ruse.place);
        }
    }
}

/// People on the ground can see the escorts that circle over a site.
bool guardsASite(const Flight& ufo, const Sites& sites) {
    return ufo.orders.ward && ufo.timer && std::ranges::count(sites, ufo.orders.ward, &Site::landedUfo) > 0;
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

void searchForBases(Overmind& overmind, Humans& humans, const GeoContext& context) {
    for (const auto& task : overmind.tasks()) {
        for (const Craft& ufo : task->ufos()) {
            if (task->isLookingForBases(ufo)) {
                lookForBases(ufo.flight(), overmind, humans, context);
            }
        }
    }
}

void raiseAlarms(Humans& humans, const Overmind& overmind, const GeoContext& context) {
    constexpr Km heard{1000};
    overmind.forEachUfo([&](const Craft& ufo) {
        const Flight& flight = ufo.flight();
        const HumanBase* base = ufo.mission().kind() == MissionKind::Land && ufo.isIn(StateKind::MoveToPosition)
                                    ? findOrNull(humans.bases, flight.orders.destination, &HumanBase::position)
                                    : nullptr;
        if (!base || overmind.taskFlying(ufo.id()).landingSite() != rules::SiteKind::Base ||
            !(humans.contacts.tracking(ufo.id()) || earth::isWithin(flight.position, base->position(), heard))) {
            return;
        }
        humans.contacts.acquire(flight, context);
        Contact& contact = *findOrNull(humans.contacts.toUpdate(), ufo.id(), &Contact::ufo);
        if (!std::exchange(contact.boundFor, base->id())) {
            context.post({.kind = NoticeKind::AssaultInbound,
                          .place = flight.position,
                          .contact = contact.label(),
                          .base = base->label()});
        }
    });
}

void sweepRadars(Humans& humans, Blocs& blocs, const Sites& sites, const Overmind& overmind,
                 const GeoContext& context) {
    humans.contacts.dropStale(context.now());
    overmind.forEachUfo([&](const Craft& ufo) {
        const Contact* known = humans.contacts.tracking(ufo.id());
        const bool inPlainSight =
            guardsASite(ufo.flight(), sites) || (known && known->boundFor && ufo.isIn(StateKind::MoveToPosition));
        if (inPlainSight ? humans.contacts.acquire(ufo.flight(), context)
                         : humans.contacts.sweep(ufo.flight(), humans.bases, context)) {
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
