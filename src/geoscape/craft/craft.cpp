#include "geoscape/craft/craft.hpp"

#include "geoscape/common/clock.hpp"

namespace lw::geoscape {

Craft::Craft(Flight flight, MissionKind mission, Orders orders, const Airspace& sky) : flight_(std::move(flight)) {
    assign(mission, std::move(orders), sky);
}

void Craft::assign(MissionKind mission, Orders orders, const Airspace& sky) {
    flight_.orders = std::move(orders);
    // These two belong to one fight, and would otherwise waste the next sortie.
    if (flight_.stance == Stance::Disengage || flight_.stance == Stance::StandOff) {
        flight_.stance = Stance::Cautious;
    }
    mission_ = makeMission(mission);
    mission_->begin(flight_, sky);
}

void Craft::update(const Airspace& sky) {
    mission_->update(flight_, sky);
    if (flight_.isAirborne()) {
        flight_.fly();
    }
}

void Craft::sense(const Airspace& sky) {
    if (flight_.isAirborne() && flight_.hasArrived()) {
        receive(&ICraftEvents::onDestinationReached, sky);
    }
    if (flight_.timer && sky.now() >= *flight_.timer) {
        receive(&ICraftEvents::onTimerFinished, sky);
    }
    if (flight_.isAirborne() && flight_.isLowOnFuel()) {
        receive(&ICraftEvents::onFuelLow, sky);
    }
    if (!flight_.orders.prey) {
        return;
    }
    const auto prey = sky.track(*flight_.orders.prey);
    if (!prey) {
        receive(&ICraftEvents::onPreyTrackingLost, sky);
    } else if (prey->airborne && earth::distance(flight_.position, prey->position) <= attackRange) {
        receive(&ICraftEvents::onInAttackRange, sky);
    }
}

std::optional<GameTime> Craft::wakesAt(GameTime now) const {
    if (flight_.isAirborne() || flight_.posture == Posture::Absent) {
        return now + tickLength;
    }
    if (flight_.timer) {
        return nextBeat(std::max(now, *flight_.timer - 1ms), tickLength);
    }
    return std::nullopt;
}

} // namespace lw::geoscape
