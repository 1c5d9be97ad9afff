#include "geoscape/theatre/traffic.hpp"

#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

/// Whether flying on, or waiting on the ground for its timer, is all that it has to do.
bool isAtEase(const Craft& craft) {
    if (craft.flight().isAirborne()) {
        return !craft.isIn(StateKind::Dogfighting) && !craft.isIn(StateKind::InBase);
    }
    return craft.isIn(craft.id().side == Side::Human ? StateKind::InBase : StateKind::Landed);
}

} // namespace

void Traffic::survey(Theatre& theatre, bool settled) {
    const GameTime now = theatre.now();
    const bool fighting = !theatre.dogfights.all().empty() || !theatre.dogfights.recentShots().empty();
    known_ = true;
    wakesAt_ = nextBeat(now, sweepPeriod);
    quietUntil_ = settled && !fighting ? wakesAt_ : now;
    aircraft_.clear();
    ufos_.clear();
    for (HumanBase& base : theatre.bases) {
        for (Craft& craft : base.aircraft()) {
            if (note(craft, now)) {
                aircraft_.push_back({&base, &craft});
            }
        }
    }
    theatre.forEachUfo([&](Craft& ufo) {
        if (note(ufo, now)) {
            ufos_.push_back(&ufo);
        }
        if (std::ranges::any_of(theatre.bases, [&](const HumanBase& base) { return isRaiding(ufo, base); })) {
            quietUntil_ = now;
        }
    });
    for (const Site& site : theatre.sites) {
        quietUntil_ = std::min(quietUntil_, site.endsAt.value_or(quietUntil_));
    }
    quietUntil_ = std::min(quietUntil_, wakesAt_);
}

bool Traffic::note(const Craft& craft, GameTime now) {
    const Flight& flight = craft.flight();
    if (!isAtEase(craft)) {
        quietUntil_ = now;
    }
    if (flight.whereabouts == Whereabouts::Absent) {
        wakesAt_ = now + tickLength;
    } else if (!flight.isAirborne() && flight.timer && *flight.timer < wakesAt_) {
        wakesAt_ = nextBeat(std::max(now, *flight.timer - 1ms), tickLength);
    }
    return flight.isAirborne();
}

GameTime Traffic::nextBusyTick(GameTime now) const {
    return aircraft_.empty() && ufos_.empty() ? wakesAt_ : now + tickLength;
}

bool Traffic::move(Theatre& theatre) const {
    bool entered = false;
    for (const Aircraft& aircraft : aircraft_) {
        entered = aircraft.craft->update(theatre) || entered;
    }
    theatre.overmind.advanceTo(theatre.now());
    for (Craft* ufo : ufos_) {
        entered = ufo->update(theatre.overmind) || entered;
    }
    if (!aircraft_.empty() || !theatre.overmind.beliefs().inSight().empty()) {
        watchAircraft(theatre);
    }
    return entered;
}

bool Traffic::sense(Theatre& theatre) const {
    bool entered = false;
    for (const Aircraft& aircraft : aircraft_) {
        entered = aircraft.base->sense(*aircraft.craft, theatre, theatre.news) || entered;
    }
    for (Craft* ufo : ufos_) {
        entered = ufo->sense(theatre.overmind) || entered;
    }
    return entered;
}

} // namespace lw::geoscape
