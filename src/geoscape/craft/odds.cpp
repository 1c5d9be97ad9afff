#include "geoscape/craft/odds.hpp"

#include "geoscape/common/clock.hpp"
#include "geoscape/craft/dogfights.hpp"
#include "geoscape/craft/gunnery.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr int trials = 40;

struct Duellist {
    Flight flight;
    Km gap = attackRange;

    bool isOut() const { return flight.hasHadEnough() || !flight.reach() || gap > Dogfights::escapeRange; }
};

/// The UFO is taken to be flying away, and flat out once it has had enough.
bool downsIt(std::vector<Duellist> wing, Flight ufo, Random& random) {
    const auto unseen = [](Ref<rules::AirWeapon> /*weapon*/, bool /*hit*/) {};
    for (GameTime now; now.time_since_epoch() < Dogfights::longest && !wing.empty(); now += tickLength) {
        const Kmh ufoSpeed = ufo.hasHadEnough() ? ufo.topSpeed() : ufo.workingSpeed();
        for (auto& [flight, gap] : wing) {
            gap = std::max(std::min(gap, flight.preferredRange()), gap + (ufoSpeed - flight.topSpeed()) * tickLength);
            fireWeapons(flight, ufo, gap, now, random, unseen);
            fireWeapons(ufo, flight, gap, now, random, unseen);
        }
        if (ufo.hullLeft() <= 0) {
            return true;
        }
        std::erase_if(wing, [](const Duellist& duellist) { return duellist.isOut(); });
    }
    return false;
}

} // namespace

double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo) {
    std::vector<Duellist> duellists;
    for (const Flight* aircraft : wing) {
        Flight& flight = duellists.emplace_back(Duellist{*aircraft}).flight;
        flight.stance = flight.stance == Stance::Aggressive ? Stance::Aggressive : Stance::Cautious;
        for (Mount& mount : flight.mounts) {
            mount.readyAt = {};
        }
    }
    const Flight prey = Flight::fresh({Side::Alien}, ufo, {});
    Random random(Seed{}, "odds");
    int wins = 0;
    for (int i = 0; i < trials; ++i) {
        wins += downsIt(duellists, prey, random) ? 1 : 0;
    }
    return static_cast<double>(wins) / trials;
}

} // namespace lw::geoscape
