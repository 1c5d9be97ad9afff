#include "geoscape/common/clock.hpp"
#include "geoscape/theatre/stages.hpp"

namespace lw::geoscape {
namespace {

bool isFoughtAlready(const Theatre& theatre, const Dogfight& fight) {
    const CraftId ufo = fight.of(Side::Alien);
    return std::ranges::count_if(theatre.dogfights.all(), [&](const Dogfight& other) { return other.involves(ufo); }) >
           1;
}

void openFights(Theatre& theatre) {
    theatre.forEachCraft([&](const Craft& craft) {
        if (!craft.isIn(StateKind::Dogfighting)) {
            return;
        }
        const auto fight = theatre.dogfights.open(craft, theatre, theatre.now());
        const Craft* ufo = fight ? theatre.find(fight->of(Side::Alien)) : nullptr;
        const Craft* aircraft = fight ? theatre.find(fight->of(Side::Human)) : nullptr;
        if (ufo && aircraft && !isFoughtAlready(theatre, *fight)) {
            theatre.contacts.acquire(ufo->flight(), theatre.news);
            theatre.news.post({.kind = NoticeKind::DogfightStarted,
                               .place = ufo->flight().position,
                               .contact = theatre.contacts.of(ufo->id())->named(),
                               .aircraft = namedAircraft(aircraft->flight())});
        }
    });
}

void fireBaseGuns(Theatre& theatre, const HumanBase& base, Craft& ufo) {
    const Flight& flight = ufo.flight();
    const Km gap = earth::distance(flight.position, base.position());
    base.facilities().forEachWorking([&](const rules::FacilityType& facility) {
        if (facility.gun && gap <= facility.gun->range && flight.isAirborne() &&
            theatre.now().time_since_epoch() % facility.gun->reload < tickLength) {
            theatre.contacts.acquire(flight, theatre.news);
            theatre.dogfights.fireFromGround(*facility.gun, gap, ufo, theatre.overmind);
        }
    });
}

void closeFights(Theatre& theatre) {
    std::vector<CraftId> escaped;
    for (const Dogfight& fight : theatre.dogfights.closeFinished(theatre, theatre.now())) {
        const Craft* aircraft = theatre.find(fight.of(Side::Human));
        const Craft* ufo = theatre.find(fight.of(Side::Alien));
        if (aircraft && aircraft->isIn(StateKind::Crashed)) {
            theatre.overmind.onAircraftDowned(fight.of(Side::Alien));
        } else if (ufo && !ufo->isIn(StateKind::Crashed) && !theatre.dogfights.involve(ufo->id()) &&
                   std::ranges::find(escaped, ufo->id()) == escaped.end()) {
            escaped.push_back(ufo->id());
        }
    }
    for (const CraftId ufo : escaped) {
        if (const Contact* contact = theatre.contacts.tracking(ufo)) {
            theatre.news.post({.kind = NoticeKind::UfoEscaped,
                               .place = theatre.find(ufo)->flight().position,
                               .contact = contact->named()});
        }
    }
}

} // namespace

bool isRaiding(const Craft& ufo, const HumanBase& base) {
    return ufo.flight().goal == base.position() && ufo.mission().kind() == MissionKind::Land;
}

void fight(Theatre& theatre) {
    theatre.dogfights.exchangeFire(theatre, theatre.now());
    for (const HumanBase& base : theatre.bases) {
        theatre.forEachUfo([&](Craft& ufo) {
            if (isRaiding(ufo, base)) {
                fireBaseGuns(theatre, base, ufo);
            }
        });
    }
    closeFights(theatre);
    openFights(theatre);
}

} // namespace lw::geoscape
