#include "geoscape/craft/dogfights.hpp"

#include "geoscape/craft/gunnery.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr Duration shotsRemembered = 1min;

void reportDamage(Craft& craft, const Airspace& sky) {
    const Flight& flight = craft.flight();
    if (flight.hullLeft() <= 0) {
        craft.receive(&ICraftEvents::onCraftDestroyed, sky);
    } else if (flight.hasHadEnough()) {
        craft.receive(&ICraftEvents::onDamaged, sky);
    }
}

bool isAttacking(const Craft& attacker, CraftId prey) {
    return attacker.isIn(StateKind::Dogfighting) && attacker.flight().orders.prey == prey;
}

bool canGoOn(const Dogfight& fight, Arena& arena, GameTime now) {
    const Craft* attacker = arena.find(fight.attacker);
    const Craft* prey = arena.find(fight.prey);
    return attacker && prey && isAttacking(*attacker, fight.prey) && prey->flight().isAirborne() &&
           now - fight.began < Dogfights::longest &&
           earth::isWithin(attacker->flight().position, prey->flight().position, Dogfights::escapeRange);
}

} // namespace

bool Dogfights::involve(CraftId craft) const {
    return std::ranges::any_of(fights_, [&](const Dogfight& fight) { return fight.involves(craft); });
}

std::optional<Dogfight> Dogfights::open(const Craft& attacker, Arena& arena, GameTime now) {
    const std::optional<CraftId> prey = attacker.flight().orders.prey;
    const auto isKnown = [&](const Dogfight& fight) { return fight.attacker == attacker.id() && fight.prey == prey; };
    if (!prey || !isAttacking(attacker, *prey) || std::ranges::any_of(fights_, isKnown)) {
        return std::nullopt;
    }
    if (Craft* target = arena.find(*prey)) {
        target->receive(&ICraftEvents::onDogfightStarted, arena.skyOf(prey->side));
    }
    return fights_.emplace_back(Dogfight{attacker.id(), *prey, now});
}

void Dogfights::fire(Flight& shooter, Flight& target, GameTime now) {
    const Km gap = earth::distance(shooter.position, target.position);
    fireWeapons(shooter, target, gap, now, random_, [&](Ref<rules::AirWeapon> weapon, bool hit) {
        shots_.push_back({now, shooter.id, target.id, weapon, hit});
    });
}

void Dogfights::exchangeFire(Arena& arena, GameTime now) {
    std::erase_if(shots_, [&](const Shot& shot) { return now - shot.time > shotsRemembered; });
    std::vector<std::pair<Craft*, Craft*>> pairs;
    for (const Dogfight& fight : fights_) {
        if (canGoOn(fight, arena, now)) {
            pairs.emplace_back(arena.find(fight.attacker), arena.find(fight.prey));
        }
    }
    for (const auto& [attacker, prey] : pairs) {
        if (attacker->flight().stance != Stance::StandOff) {
            fire(attacker->flight(), prey->flight(), now);
        }
    }
    for (const auto& [attacker, prey] : pairs) {
        fire(prey->flight(), attacker->flight(), now);
    }
    for (const auto& [attacker, prey] : pairs) {
        reportDamage(*attacker, arena.skyOf(attacker->id().side));
        reportDamage(*prey, arena.skyOf(prey->id().side));
    }
}

void Dogfights::fireFromGround(const rules::AirWeapon& weapon, Km gap, Craft& ufo, const Airspace& ufoSky) {
    if (fireAt(ufo.flight(), weapon, gap, random_)) {
        reportDamage(ufo, ufoSky);
    }
}

std::vector<Dogfight> Dogfights::closeFinished(Arena& arena, GameTime now) {
    std::vector<Dogfight> closed;
    std::erase_if(fights_, [&](const Dogfight& fight) {
        const bool over = !canGoOn(fight, arena, now);
        if (over) {
            closed.push_back(fight);
        }
        return over;
    });
    for (const Dogfight& fight : closed) {
        for (const CraftId id : {fight.attacker, fight.prey}) {
            Craft* craft = arena.find(id);
            const bool ownAttackEnded = craft && id == fight.attacker && isAttacking(*craft, fight.prey);
            const bool leftInPeace = craft && !craft->flight().orders.prey && !involve(id);
            if (ownAttackEnded || leftInPeace) {
                craft->receive(&ICraftEvents::onDogfightFinished, arena.skyOf(id.side));
            }
        }
    }
    return closed;
}

} // namespace lw::geoscape
