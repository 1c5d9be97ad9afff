#include "geoscape/geo_data.hpp"

#include "geoscape/human/labour.hpp"
#include "geoscape/human/logistics.hpp"
#include "geoscape/theatre/clues.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/countermeasures.hpp"
#include "geoscape/theatre/deception.hpp"
#include "geoscape/theatre/detection.hpp"
#include "geoscape/theatre/discovery.hpp"
#include "geoscape/theatre/encounters.hpp"
#include "geoscape/theatre/fighting.hpp"
#include "geoscape/theatre/prisoners.hpp"
#include "geoscape/theatre/removal.hpp"
#include "geoscape/theatre/requests.hpp"

namespace lw::geoscape {
namespace {

/// Whether flying on, or waiting on the ground for its timer, is all that it has to do.
bool isUndisturbed(const Craft& craft) {
    if (craft.flight().isAirborne()) {
        return !craft.isIn(StateKind::Dogfighting) && !craft.isIn(StateKind::InBase);
    }
    return craft.isIn(craft.id().side == Side::Human ? StateKind::InBase : StateKind::Landed);
}

} // namespace

GeoData::GeoData(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup)
    : theatre_(rules, atlas, setup) {}

bool GeoData::isRunning() const {
    return theatre_.standing == Standing::Running && !theatre_.humans.bases.empty() && !theatre_.encounter;
}

GameTime GeoData::nextWork() const {
    const GameTime aliens = theatre_.overmind.nextWork(now());
    if (aliens == now() + tickLength) {
        return aliens;
    }
    // Work that falls between two ticks, or is overdue, is done on the next.
    const GameTime asked = std::min(aliens, agenda_.nextWork(theatre_.humans.bases, now()));
    return nextBeat(std::max(now(), asked - 1ms), tickLength);
}

bool GeoData::update(Duration elapsed, GameTime notPast) {
    if (!isRunning()) {
        return false;
    }
    // What a command posted between ticks has been seen by whoever gave it.
    theatre_.notices().takeUrgency();
    banked_ += elapsed;
    while (banked_ >= tickLength && notPast - now() >= tickLength) {
        const GameTime due = nextWork();
        const Duration step = std::min({banked_, notPast - now(), due - now()}) / tickLength * tickLength;
        banked_ -= step;
        theatre_.advanceTo(now() + step);
        if (now() == due) {
            tick();
        }
        if (theatre_.notices().takeUrgency()) {
            // What stops the clock, such as the fall of a base, may leave the next tick something to clear up.
            expectAnything();
            banked_ = {};
            return true;
        }
    }
    return false;
}

void GeoData::expectAnything() {
    quietUntil_ = {};
    agenda_.drop();
    theatre_.overmind.dropAgenda();
}

void GeoData::tick() {
    bool eventful = move() || now() >= quietUntil_;
    detect();
    if (eventful) {
        fight(theatre_.dogfights, theatre_, theatre_.humans, theatre_.overmind, theatre_.context());
    }
    eventful = sense() || eventful;
    if (eventful) {
        clearUp();
        if (isOnBeat(now(), 1h) && theatre_.standing == Standing::Running) {
            doTheHoursWork();
        }
        if (isOnBeat(now(), oneDay) && theatre_.standing == Standing::Running) {
            doTheDaysWork();
        }
        quietUntil_ = endOfQuiet();
        agenda_.drawUp(theatre_.humans.bases, now());
        theatre_.overmind.drawUpAgenda(now());
    }
}

bool GeoData::move() {
    const bool entered =
        agenda_.run(theatre_.humans.bases, now(), [&](HumanBase& base) { return base.update(theatre_.context()); });
    if (!isOnBeat(now(), oneDay)) {
        return theatre_.overmind.update(now()) || entered;
    }
    // It reviews its countermeasures at midnight.
    const std::vector<Ref<rules::CountermeasureRule>> before = theatre_.overmind.assets().countermeasures;
    const bool launched = theatre_.overmind.update(now());
    announceCountermeasures(theatre_, before);
    return launched || entered;
}

void GeoData::detect() {
    Humans& humans = theatre_.humans;
    Overmind& overmind = theatre_.overmind;
    // A base with an aircraft in the air is always on the agenda.
    if (!agenda_.isEmptyAt(now()) || !overmind.beliefs().inSight().empty()) {
        watchAircraft(overmind, humans.bases);
    }
    if (!isOnBeat(now(), sweepPeriod)) {
        return;
    }
    refitUfos(theatre_);
    searchForBases(overmind, humans, theatre_.context());
    sweepRadars(humans, theatre_.blocs, theatre_.sites, overmind, theatre_.context());
    raiseAlarms(humans, overmind, theatre_.context());
    studyContacts(humans, overmind, theatre_.context());
    findOutposts(humans, theatre_.sites, overmind, theatre_.context());
    if (isOnBeat(now(), 1h)) {
        spreadRumours(humans, theatre_.blocs, theatre_.sites, overmind, theatre_.context());
    }
}

bool GeoData::sense() {
    const bool entered =
        agenda_.run(theatre_.humans.bases, now(), [&](HumanBase& base) { return base.sense(theatre_.context()); });
    return theatre_.overmind.sense() || entered;
}

void GeoData::clearUp() {
    removeFinished(theatre_);
    theatre_.sites.update(theatre_.humans, theatre_.overmind, theatre_.context());
    findEncounter(theatre_);
}

void GeoData::doTheHoursWork() {
    researchForAnHour(theatre_);
    buildForAnHour(theatre_.humans.bases, theatre_.humans.research, theatre_.context());
    receiveDeliveries(theatre_.humans.bases, theatre_.context());
    if (Humans& humans = theatre_.humans; humans.aircrew.isShort(humans.bases) || isOnBeat(now(), oneDay)) {
        humans.aircrew.crew(humans.bases, humans.research, theatre_.context());
    }
}

void GeoData::doTheDaysWork() {
    Humans& humans = theatre_.humans;
    trainForADay(humans.bases, humans.research, now());
    losePrisoners(theatre_);
    // Each week the candidate who has waited longest finds other work.
    if (isOnBeat(now(), 7 * oneDay) && !humans.recruiter.candidates.empty()) {
        humans.recruiter.candidates.erase(humans.recruiter.candidates.begin());
        humans.findCandidates(*theatre_.setting.rules);
    }
    if (const auto defeat = passCouncilDay(humans, theatre_.blocs, scoreSinceReview(theatre_), theatre_.context())) {
        theatre_.lose(*defeat);
    }
    for (const Bloc& bloc : theatre_.blocs.all()) {
        theatre_.overmind.onBlocChanged(bloc.rule, bloc.left);
    }
    fadeTraces(humans.bases, *theatre_.setting.rules);
    playRuses(humans, theatre_.overmind.beliefsToMislead(), theatre_.context());
    // A garrison that is fighting has its kit out of the stores, and lacks nothing. Nor can any of it be lent.
    if (!theatre_.encounter && theatre_.standing == Standing::Running) {
        raiseRequests(theatre_);
        restock(humans, theatre_.context());
    }
}

GameTime GeoData::endOfQuiet() const {
    const Bases& bases = theatre_.humans.bases;
    bool quiet = theatre_.dogfights.all().empty() && theatre_.dogfights.recentShots().empty();
    forEachCraft(bases, theatre_.overmind, [&](const Craft& craft) { quiet = quiet && isUndisturbed(craft); });
    theatre_.overmind.forEachUfo([&](const Craft& ufo) {
        quiet = quiet && std::ranges::none_of(bases, [&](const HumanBase& base) { return isRaiding(ufo, base); });
    });
    GameTime until = quiet ? nextBeat(now(), sweepPeriod) : now();
    for (const Site& site : theatre_.sites) {
        until = std::min(until, site.endsAt.value_or(until));
    }
    return until;
}

} // namespace lw::geoscape
