#include "geoscape/craft/machine/service.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr int steps = 10;

bool needsRounds(const Mount& mount) {
    return mount.rounds < mount.weapon->rounds;
}

int roundsPerStep(const rules::AirWeapon& weapon) {
    return (weapon.rounds + steps - 1) / steps;
}

} // namespace

ServiceJob nextJob(const Flight& flight) {
    if (flight.fuel < flight.type->range) {
        return {Service::Refuelling, flight.type->refuelling / steps};
    }
    if (const auto mount = std::ranges::find_if(flight.mounts, needsRounds); mount != flight.mounts.end()) {
        const rules::AirWeapon& weapon = *mount->weapon;
        return {Service::Rearming, weapon.rearming * roundsPerStep(weapon) / weapon.rounds};
    }
    return flight.damage > 0 ? ServiceJob{Service::Repairing, flight.type->repairing / steps} : ServiceJob{};
}

void finishNextJob(Flight& flight) {
    switch (nextJob(flight).service) {
    case Service::Refuelling:
        flight.fuel = std::min(flight.type->range, flight.fuel + flight.type->range / steps);
        break;
    case Service::Rearming: {
        Mount& mount = *std::ranges::find_if(flight.mounts, needsRounds);
        mount.rounds = std::min(mount.weapon->rounds, mount.rounds + roundsPerStep(*mount.weapon));
        break;
    }
    case Service::Repairing: flight.damage = std::max(0.0, flight.damage - flight.type->hull / steps); break;
    case Service::None: break;
    }
}

} // namespace lw::geoscape
