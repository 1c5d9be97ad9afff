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
        if (!nextBusyTick_) {
            nextBusyTick_ = findNextBusyTick();
        }
        const Duration step = std::min({banked_, notPast - now(), *nextBusyTick_ - now()}) / tickLength * tickLength;
        banked_ -= step;
        theatre_.news.advanceTo(now() + step);
        if (now() == nextBusyTick_) {
            nextBusyTick_.reset();
            tick();
        }
        if (theatre_.news.takeUrgency()) {
            banked_ = {};
            return true;
        }
    }
    return false;
}

GameTime GeoData::findNextBusyTick() {
    GameTime next = nextBeat(now(), sweepPeriod);
    theatre_.forEachCraft([&](const Craft& craft) { next = std::min(next, craft.wakesAt(now()).value_or(next)); });
    return next;
}

void GeoData::tick() {
    for (HumanBase& base : theatre_.bases) {
        base.update(theatre_, theatre_.news);
    }
    theatre_.overmind.update(now());

    detect(theatre_);
    fight(theatre_);

    for (HumanBase& base : theatre_.bases) {
        base.sense(theatre_, theatre_.news);
    }
    theatre_.overmind.sense();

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
