#include "geoscape/theatre/fighting.hpp"

namespace lw::geoscape {
namespace {

bool isFoughtAlready(const Dogfights& dogfights, const Dogfight& fight) {
    const CraftId ufo = fight.of(Side::Alien);
    return std::ranges::count_if(dogfights.all(), [&](const Dogfight& other) { return other.involves(ufo); }) > 1;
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
        if (ufo && aircraft && !isFoughtAlready(dogfights, *fight)) {
            humans.contacts.acquire(ufo->flight(), context);
            context.post({.kind = NoticeKind::DogfightStarted,
                          .place = ufo->flight().position,
                          .contact = humans.contacts.of(ufo->id())->label(),
                          .aircraft = labelOf(aircraft->flight())});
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

void closeFights(Dogfights& dogfights, Arena& arena, const Contacts& contacts, Overmind& overmind,
                 const GeoContext& context) {
    std::vector<CraftId> escaped;
    for (const Dogfight& fight : dogfights.closeFinished(arena, context.now())) {
        const Craft* aircraft = arena.find(fight.of(Side::Human));
        const Craft* ufo = arena.find(fight.of(Side::Alien));
        if (aircraft && aircraft->isIn(StateKind::Crashed)) {
            overmind.onAircraftDowned(fight.of(Side::Alien));
        } else if (ufo && !ufo->isIn(StateKind::Crashed) && !dogfights.involve(ufo->id()) &&
                   std::ranges::find(escaped, ufo->id()) == escaped.end()) {
            escaped.push_back(ufo->id());
        }
    }
    for (const CraftId ufo : escaped) {
        if (const Contact* contact = contacts.tracking(ufo)) {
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
    for (const HumanBase& base : humans.bases) {
        overmind.forEachUfo([&](Craft& ufo) {
            if (isRaiding(ufo, base)) {
                fireBaseGuns(dogfights, humans.contacts, base, ufo, overmind, context);
            }
        });
    }
    closeFights(dogfights, arena, humans.contacts, overmind, context);
    openFights(dogfights, arena, humans, overmind, context);
}

} // namespace lw::geoscape
