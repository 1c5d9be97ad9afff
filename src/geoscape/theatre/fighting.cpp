#include "geoscape/theatre/fighting.hpp"

#include <ranges>

namespace lw::geoscape {
namespace {

/// Whether either of the two is in another fight.
bool isFoughtAlready(const Dogfights& dogfights, const Dogfight& fight) {
    return std::ranges::count_if(dogfights.all(), [&](const Dogfight& other) {
               return other.involves(fight.attacker) || other.involves(fight.prey);
           }) > 1;
}

/// The analysts know that a sortie which is seen points back at its base, unless it came by a waypoint.
void noteTrace(Bases& bases, const Flight& aircraft) {
    bases.ownerOf(aircraft.id)->secrecy().traces += aircraft.passed.empty() ? 1 : 0.25;
}

/// Tells the Overmind's task what this tick's shots showed, each by the harm that it could have done.
void witnessShots(const Dogfights& dogfights, Arena& arena, Overmind& overmind, GameTime now) {
    using enum rules::Habit;
    for (const Shot& shot : dogfights.recentShots()) {
        if (shot.time != now || shot.from.side != Side::Human) {
            continue;
        }
        const Flight& shooter = arena.find(shot.from)->flight();
        const auto isOnIt = [&](const Dogfight& fight) {
            return fight.attacker.side == Side::Human && fight.prey == shot.at;
        };
        rules::Habits shown;
        shown[shot.weapon->guided ? Missiles : Guns] = 1;
        shown[Wings] = std::ranges::count_if(dogfights.all(), isOnIt) > 1 ? 1 : 0;
        shown[ClosingIn] = shooter.stance == Stance::Aggressive ? 1 : 0;
        shown[Crippling] = shooter.cripples ? 1 : 0;
        shown[Scrambling] = 1;
        overmind.onFiredAt(shot.at, shown, shot.weapon->damage);
    }
}

void creditPilot(Humans& humans, const Dogfights& dogfights, const Dogfight& fight, const Craft* ufo,
                 const GeoContext& context) {
    const auto hits = dogfights.recentShots() | std::views::reverse;
    const auto last =
        std::ranges::find_if(hits, [&](const Shot& shot) { return shot.hit && shot.at == fight.of(Side::Alien); });
    const bool kill =
        ufo != nullptr && ufo->isIn(StateKind::Crashed) && last != hits.end() && last->from == fight.of(Side::Human);
    humans.aircrew.onFightEnded(fight.of(Side::Human), kill,
                                context.rules().pilots.learning * humans.research.factor(rules::Bonus::Piloting));
    humans.aircrew.crew(humans.bases, humans.research, context);
}

void openFights(Dogfights& dogfights, Arena& arena, Humans& humans, const Overmind& overmind,
                const GeoContext& context) {
    forEachCraft(humans.bases, overmind, [&](const Craft& craft) {
        if (!craft.isIn(StateKind::Dogfighting)) {
            return;
        }
        const auto fight = dogfights.open(craft, arena, context.now());
        const Craft* ufo = fight ? arena.find(fight->of(Side::Alien)) : nullptr;
        const Craft* aircraft = fight ? arena.find(fight->of(Side::Human)) : nullptr;
        if (!ufo || !aircraft) {
            return;
        }
        humans.contacts.acquire(ufo->flight(), context);
        if (humans.contacts.unmask(ufo->flight())) {
            context.post({.kind = NoticeKind::DecoyUnmasked,
                          .place = ufo->flight().position,
                          .contact = humans.contacts.of(ufo->id())->label()});
        }
        humans.log.met.meet(*humans.contacts.of(ufo->id())->type);
        if (!isFoughtAlready(dogfights, *fight)) {
            const bool begins = humans.log.air.join(context.now(), ufo->flight().position);
            if (begins) {
                noteTrace(humans.bases, aircraft->flight());
            }
            context.post({.kind = NoticeKind::DogfightStarted,
                          .place = ufo->flight().position,
                          .contact = humans.contacts.of(ufo->id())->label(),
                          .aircraft = labelOf(aircraft->flight()),
                          .count = begins ? 0 : 1});
        }
    });
}

void fireBaseGuns(Dogfights& dogfights, Contacts& contacts, const HumanBase& base, Craft& ufo, const Airspace& ufoSky,
                  const GeoContext& context) {
    const Flight& flight = ufo.flight();
    const Km gap = earth::distance(flight.position, base.position());
    base.facilities().forEachWorking([&](const rules::FacilityType& facility) {
        if (facility.gun && gap <= facility.gun->range && flight.isAirborne() &&
            context.now().time_since_epoch() % facility.gun->reload < tickLength) {
            contacts.acquire(flight, context);
            dogfights.fireFromGround(*facility.gun, gap, ufo, ufoSky);
        }
    });
}

void closeFights(Dogfights& dogfights, Arena& arena, Humans& humans, Overmind& overmind, const GeoContext& context) {
    std::vector<CraftId> escaped;
    std::vector<std::pair<CraftId, CraftId>> credited;
    for (const Dogfight& fight : dogfights.closeFinished(arena, context.now())) {
        const Craft* aircraft = arena.find(fight.of(Side::Human));
        const Craft* ufo = arena.find(fight.of(Side::Alien));
        // Two that attack each other have two fights.
        if (const std::pair pair(fight.of(Side::Human), fight.of(Side::Alien));
            std::ranges::count(credited, pair) == 0) {
            credited.push_back(pair);
            creditPilot(humans, dogfights, fight, ufo, context);
        }
        if (aircraft && aircraft->isIn(StateKind::Crashed)) {
            overmind.onAircraftDowned(fight.of(Side::Alien));
        } else if (ufo && !ufo->isIn(StateKind::Crashed) && !dogfights.involve(ufo->id()) &&
                   std::ranges::find(escaped, ufo->id()) == escaped.end()) {
            escaped.push_back(ufo->id());
        }
    }
    for (const CraftId ufo : escaped) {
        if (const Contact* contact = humans.contacts.tracking(ufo)) {
            context.post({.kind = NoticeKind::UfoEscaped,
                          .place = arena.find(ufo)->flight().position,
                          .contact = contact->label()});
        }
    }
}

} // namespace

bool isRaiding(const Craft& ufo, const HumanBase& base) {
    return ufo.flight().goal == base.position() && ufo.mission().kind() == MissionKind::Land;
}

void fight(Dogfights& dogfights, Arena& arena, Humans& humans, Overmind& overmind, const GeoContext& context) {
    dogfights.exchangeFire(arena, context.now());
    witnessShots(dogfights, arena, overmind, context.now());
    for (const HumanBase& base : humans.bases) {
        overmind.forEachUfo([&](Craft& ufo) {
            if (isRaiding(ufo, base)) {
                fireBaseGuns(dogfights, humans.contacts, base, ufo, overmind, context);
            }
        });
    }
    closeFights(dogfights, arena, humans, overmind, context);
    openFights(dogfights, arena, humans, overmind, context);
}

} // namespace lw::geoscape
