#include "geoscape/craft/craft.hpp"

namespace lw::geoscape {

Craft::Craft(Flight flight, MissionKind mission, Orders orders, const Airspace& sky)
    : Craft(std::move(flight), makeMission(mission), std::move(orders), sky) {}

Craft::Craft(Flight flight, std::unique_ptr<Mission> mission, Orders orders, const Airspace& sky)
    : flight_(std::move(flight)) {
    assign(std::move(mission), std::move(orders), sky);
}

void Craft::assign(MissionKind mission, Orders orders, const Airspace& sky) {
    assign(makeMission(mission), std::move(orders), sky);
}

void Craft::assign(std::unique_ptr<Mission> mission, Orders orders, const Airspace& sky) {
    flight_.orders = std::move(orders);
    // These two belong to one fight, and would otherwise waste the next sortie.
    if (flight_.stance == Stance::Disengage || flight_.stance == Stance::StandOff) {
        flight_.stance = Stance::Cautious;
    }
    mission_ = std::move(mission);
    mission_->begin(flight_, sky);
}

bool Craft::update(const Airspace& sky) {
    const bool entered = mission_->update(flight_, sky);
    if (flight_.isAirborne()) {
        flight_.fly();
    }
    return entered;
}

bool Craft::sense(const Airspace& sky) {
    bool entered = false;
    const auto raise = [&](CraftEvent event) { entered = mission_->receive(event, flight_, sky) || entered; };
    if (flight_.isAirborne() && flight_.hasArrived()) {
        raise(&ICraftEvents::onDestinationReached);
    }
    if (flight_.timer && sky.now() >= *flight_.timer) {
        raise(&ICraftEvents::onTimerFinished);
    }
    if (flight_.isAirborne() && flight_.isLowOnFuel()) {
        raise(&ICraftEvents::onFuelLow);
    }
    if (!flight_.orders.prey) {
        return entered;
    }
    const auto prey = sky.locate(*flight_.orders.prey);
    if (!prey) {
        raise(&ICraftEvents::onPreyTrackingLost);
    } else if (prey->airborne && earth::isWithin(flight_.position, prey->position, attackRange)) {
        raise(&ICraftEvents::onInAttackRange);
    }
    return entered;
}

} // namespace lw::geoscape
