#include "geoscape/human/contacts.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr double aircraftRadarChance = 0.6;
constexpr Duration lostContactLasts = 3h;

double chanceOfEcho(earth::Position place, std::span<const HumanBase> bases) {
    double missed = 1;
    for (const HumanBase& base : bases) {
        if (earth::isWithin(base.position(), place, base.facilities().radarRange())) {
            missed *= 1 - base.facilities().radarChance(earth::distance(base.position(), place));
        }
        for (const Craft& craft : base.aircraft()) {
            const Flight& flight = craft.flight();
            if (flight.isAirborne() && earth::isWithin(flight.position, place, flight.type->sensors)) {
                missed *= 1 - aircraftRadarChance;
            }
        }
    }
    return 1 - missed;
}

} // namespace

bool Contacts::sweep(const Flight& ufo, std::span<const HumanBase> bases, const GeoContext& context) {
    const double chance = chanceOfEcho(ufo.position, bases);
    if (chance > 0) {
        return (tracking(ufo.id) || random_.chance(chance * ufo.type->signature)) && acquire(ufo, context);
    }
    const auto contact = std::ranges::find(contacts_, ufo.id, &Contact::ufo);
    if (contact != contacts_.end() && std::exchange(contact->tracked, false)) {
        contact->last = ufo.track();
        contact->seenAt = context.now();
        context.post({.kind = NoticeKind::ContactLost, .place = ufo.position, .contact = contact->label()});
    }
    return false;
}

bool Contacts::acquire(const Flight& ufo, const GeoContext& context) {
    const auto known = std::ranges::find(contacts_, ufo.id, &Contact::ufo);
    const bool isNew = known == contacts_.end();
    Contact& contact = isNew ? contacts_.emplace_back(Contact{ids_.next(), ufo.id, ufo.type, false}) : *known;
    if (isNew && std::ranges::count(typesSeen_, ufo.type) == 0) {
        typesSeen_.push_back(ufo.type);
    }
    contact.last = ufo.track();
    contact.seenAt = context.now();
    if (!std::exchange(contact.tracked, true)) {
        context.post({.kind = NoticeKind::UfoDetected, .place = ufo.position, .contact = contact.label()});
    }
    return isNew;
}

void Contacts::onUfoRemoved(CraftId ufo) {
    std::erase_if(contacts_, [&](const Contact& contact) { return contact.ufo == ufo && contact.tracked; });
}

void Contacts::dropStale(GameTime now) {
    std::erase_if(contacts_,
                  [&](const Contact& contact) { return !contact.tracked && now - contact.seenAt >= lostContactLasts; });
}

const Contact* Contacts::find(ContactId id) const {
    const auto found = std::ranges::find(contacts_, id, &Contact::id);
    return found == contacts_.end() ? nullptr : &*found;
}

const Contact* Contacts::of(CraftId ufo) const {
    const auto found = std::ranges::find(contacts_, ufo, &Contact::ufo);
    return found == contacts_.end() ? nullptr : &*found;
}

const Contact* Contacts::tracking(CraftId ufo) const {
    const Contact* contact = of(ufo);
    return contact && contact->tracked ? contact : nullptr;
}

} // namespace lw::geoscape
