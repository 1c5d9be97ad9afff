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
/// An escort stands and fights, and is beaten once it has had enough. `wing` is left with those who can go on.
bool winsTrial(std::span<Duellist>& wing, Flight& ufo, bool isEscort, Random& random) {
    for (auto& [flight, gap] : wing) {
        gap = attackRange;
        std::ranges::for_each(flight.mounts, [](Mount& mount) { mount.readyAt = {}; });
    }
    const auto ignoreShot = [](Ref<rules::AirWeapon> /*weapon*/, bool /*hit*/) {};
    for (GameTime now; now.time_since_epoch() < Dogfights::longest && !wing.empty(); now += tickLength) {
        const Kmh flying = ufo.hasHadEnough() ? ufo.topSpeed() : ufo.workingSpeed();
        const Kmh ufoSpeed = isEscort ? Kmh{} : flying;
        for (auto& [flight, gap] : wing) {
            const Km nearest =
                isEscort ? std::min(ufo.preferredRange(), flight.preferredRange()) : flight.preferredRange();
            gap = std::max(std::min(gap, nearest), gap + (ufoSpeed - flight.topSpeed()) * tickLength);
            fireWeapons(flight, ufo, gap, now, random, ignoreShot);
            fireWeapons(ufo, flight, gap, now, random, ignoreShot);
        }
        if (ufo.hullLeft() <= 0 || (isEscort && ufo.hasHadEnough())) {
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
    return oddsAgainst(wing, ufo, {}, {});
}

double oddsAgainst(std::span<const Flight* const> wing, const rules::CraftType& ufo,
                   std::span<const Ref<rules::CraftType>> escorts, const rules::Handling& handling) {
    std::vector<Duellist> duellists;
    for (const Flight* aircraft : wing) {
        Flight& flight = duellists.emplace_back(Duellist{*aircraft}).flight;
        flight.stance = flight.stance == Stance::Aggressive ? Stance::Aggressive : Stance::Cautious;
    }
    std::vector<Flight> enemies;
    std::ranges::transform(escorts, std::back_inserter(enemies),
                           [](Ref<rules::CraftType> type) { return Flight::fresh({Side::Alien}, *type, {}); });
    enemies.push_back(Flight::fresh({Side::Alien}, ufo, {}));
    Random random(Seed{}, "odds");
    int wins = 0;
    std::vector<Duellist> trialWing;
    Flight trialPrey;
    for (int i = 0; i < trials; ++i) {
        trialWing = duellists;
        std::span<Duellist> fighting = trialWing;
        const auto isBeaten = [&](const Flight& enemy) {
            trialPrey = enemy;
            trialPrey.handling = handling;
            return winsTrial(fighting, trialPrey, &enemy != &enemies.back(), random);
        };
        wins += std::ranges::all_of(enemies, isBeaten) ? 1 : 0;
    }
    return static_cast<double>(wins) / trials;
}

} // namespace lw::geoscape
