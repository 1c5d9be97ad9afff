#include "geoscape/human/contacts.hpp"

#include <algorithm>

namespace lw::geoscape {
namespace {

constexpr double aircraftRadarChance = 0.6;

constexpr Duration lostContactLasts = 3h;

double chanceOfEcho(earth::Position place, std::span<const HumanBase> bases, GameTime now) {
    double missed = 1;
    for (const HumanBase& base : bases) {
        if (const Km range = base.radarRange(now); range > Km{} && earth::isWithin(base.position(), place, range)) {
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
    const double chance = chanceOfEcho(ufo.position, bases, context.now());
    if (chance > 0) {
        const double signature = ufo.type->signature * ufo.handling.signature * ufo.loudness;
        return (tracking(ufo.id) || random_.chance(chance * signature)) && acquire(ufo, context);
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
    const Ref<rules::CraftType> seeming = ufo.type->posesAs ? ufo.type->posesAs : ufo.type;
    Contact& contact = isNew ? contacts_.emplace_back(Contact{ids_.next(), ufo.id, seeming, false}) : *known;
    if (isNew) {
        noteType(seeming);
    }
    contact.last = ufo.track();
    contact.seenAt = context.now();
    if (!std::exchange(contact.tracked, true)) {
        context.post({.kind = NoticeKind::UfoDetected, .place = ufo.position, .contact = contact.label()});
    }
    return isNew;
}

bool Contacts::unmask(const Flight& ufo) {
    const auto contact = std::ranges::find(contacts_, ufo.id, &Contact::ufo);
    if (contact == contacts_.end() || !contact->tracked || contact->type == ufo.type) {
        return false;
    }
    contact->type = ufo.type;
    noteType(ufo.type);
    return true;
}

void Contacts::noteType(Ref<rules::CraftType> type) {
    if (std::ranges::count(typesSeen_, type) == 0) {
        typesSeen_.push_back(type);
    }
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
