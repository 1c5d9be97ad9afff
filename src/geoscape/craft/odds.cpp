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

    bool isOut() const { return flight.hasHadEnough() || !flight.canFire() || gap > Dogfights::escapeRange; }
};

/// Fights one trial. The UFO flies straight away from the wing, at top speed once it is badly damaged.
bool winsTrial(std::span<Duellist> wing, Flight& ufo, Random& random) {
    const auto ignoreShot = [](Ref<rules::AirWeapon> /*weapon*/, bool /*hit*/) {};
    for (GameTime now; now.time_since_epoch() < Dogfights::longest && !wing.empty(); now += tickLength) {
        const Kmh ufoSpeed = ufo.hasHadEnough() ? ufo.topSpeed() : ufo.workingSpeed();
        for (auto& [flight, gap] : wing) {
            gap = std::max(std::min(gap, flight.preferredRange()), gap + (ufoSpeed - flight.topSpeed()) * tickLength);
            fireWeapons(flight, ufo, gap, now, random, ignoreShot);
            fireWeapons(ufo, flight, gap, now, random, ignoreShot);
        }
        if (ufo.hullLeft() <= 0) {
            return true;
        }
        // Swapped and not erased, so that the next trial reuses their vectors' memory.
        std::size_t fighting = 0;
        for (Duellist& duellist : wing) {
            if (duellist.isOut()) {
                continue;
            }
            if (Duellist& place = wing[fighting++]; &place != &duellist) {
                std::swap(place, duellist);
            }
        }
        wing = wing.first(fighting);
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
    std::vector<Duellist> trialWing;
    Flight trialPrey;
    for (int i = 0; i < trials; ++i) {
        trialWing = duellists;
        trialPrey = prey;
        wins += winsTrial(trialWing, trialPrey, random) ? 1 : 0;
    }
    return static_cast<double>(wins) / trials;
}

} // namespace lw::geoscape
