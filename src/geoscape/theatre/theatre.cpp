#include "geoscape/theatre/theatre.hpp"

#include "earth/atlas.hpp"

namespace lw::geoscape {
namespace {

const Flight* onRadar(const Theatre& theatre, CraftId id) {
    const Craft* found = id.side == Side::Human || theatre.humans.contacts.tracking(id) ? theatre.find(id) : nullptr;
    return found && !found->isIn(StateKind::InBase) ? &found->flight() : nullptr;
}

} // namespace

Theatre::Theatre(const rules::GeoRules& rules, const earth::Atlas& atlas, const Setup& setup)
    : setting{rules, atlas, setup}, humans(setting), overmind(rules, atlas, setup), dogfights(setup.seed),
      now_(rules.campaign.start) {
    blocs.enrol(rules);
}

const Craft* Theatre::find(CraftId id) const {
    return id.side == Side::Alien ? overmind.find(id) : humans.bases.aircraft(id);
}

Craft* Theatre::find(CraftId id) {
    return id.side == Side::Alien ? overmind.find(id) : humans.bases.aircraft(id);
}

int Theatre::ufosShotDown() const {
    using enum rules::SiteKind;
    const auto& won = humans.log.battles.won;
    return overmind.journal().tally().ufosLost - won[Landing] - won[Terror] - won[Base];
}

void Theatre::lose(Defeat why) {
    if (standing == Standing::Running) {
        standing = Standing::Lost;
        defeat = why;
        context().post({.kind = NoticeKind::CampaignLost});
    }
}

const Airspace& Theatre::skyOf(Side side) const {
    return side == Side::Human ? static_cast<const Airspace&>(*this) : overmind;
}

bool Theatre::isLand(earth::Position place) const {
    return setting.atlas->isLand(place);
}

std::optional<Track> Theatre::track(CraftId craft) const {
    const Flight* flight = onRadar(*this, craft);
    return flight ? std::optional(flight->track()) : std::nullopt;
}

std::optional<Fix> Theatre::locate(CraftId craft) const {
    const Flight* flight = onRadar(*this, craft);
    return flight ? std::optional(Fix{flight->position, flight->isAirborne()}) : std::nullopt;
}

std::optional<CraftId> Theatre::enemyNear(earth::Position place, Km within) const {
    std::optional<CraftId> nearest;
    overmind.forEachUfo([&](const Craft& ufo) {
        const Flight& flight = ufo.flight();
        if (flight.isAirborne() && earth::isWithin(place, flight.position, within) &&
            humans.contacts.tracking(ufo.id())) {
            within = earth::distance(place, flight.position);
            nearest = ufo.id();
        }
    });
    return nearest;
}

} // namespace lw::geoscape
