#include "geoscape/geo_data.hpp"

#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/council.hpp"
#include "geoscape/theatre/labour.hpp"
#include "geoscape/theatre/logistics.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {

GeoData::GeoData(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup)
    : theatre_(rules, atlas, setup) {}

bool GeoData::isRunning() const {
    return theatre_.standing == Standing::Running && !theatre_.bases.empty() && !theatre_.encounter;
}

bool GeoData::update(Duration elapsed, GameTime notPast) {
    if (!isRunning()) {
        return false;
    }
    // What a command posted between ticks has been seen by whoever gave it.
    theatre_.news.takeUrgency();
    banked_ += elapsed;
    while (banked_ >= tickLength && notPast - now() >= tickLength) {
        if (!traffic_.isKnown()) {
            traffic_.survey(theatre_, false);
        }
        const GameTime busy = traffic_.nextBusyTick(now());
        const Duration step = std::min({banked_, notPast - now(), busy - now()}) / tickLength * tickLength;
        banked_ -= step;
        theatre_.news.advanceTo(now() + step);
        if (now() == busy) {
            tick();
        }
        if (theatre_.news.takeUrgency()) {
            // What stops the clock, such as the fall of a base, may leave the next tick something to clear up.
            traffic_.forget();
            banked_ = {};
            return true;
        }
    }
    return false;
}

// A quiet tick goes on as a full one from the stage at which a craft enters a state.
void GeoData::tick() {
    if (traffic_.needsEveryStage(now())) {
        moveAll();
        fightAndSense();
    } else if (traffic_.move(theatre_)) {
        fightAndSense();
    } else if (!traffic_.sense(theatre_)) {
        return;
    }
    clearUp();
    traffic_.survey(theatre_, true);
}

void GeoData::moveAll() {
    for (HumanBase& base : theatre_.bases) {
        base.update(theatre_, theatre_.news);
    }
    theatre_.overmind.update(now());
    detect(theatre_);
}

void GeoData::fightAndSense() {
    fight(theatre_);
    for (HumanBase& base : theatre_.bases) {
        base.sense(theatre_, theatre_.news);
    }
    theatre_.overmind.sense();
}

void GeoData::clearUp() {
    removeFinished(theatre_);
    updateSites(theatre_);
    findEncounter(theatre_);
    if (isOnBeat(now(), 1h) && theatre_.standing == Standing::Running) {
        doAnHoursWork(theatre_);
        receiveDeliveries(theatre_);
    }
    if (isOnBeat(now(), oneDay) && theatre_.standing == Standing::Running) {
        train(theatre_);
        keepTheCalendar(theatre_);
        restock(theatre_);
    }
}

} // namespace lw::geoscape
