#include "campaign/views/air_picture.hpp"

namespace lw::campaign {

bool isFighter(Ref<rules::CraftType> type, const rules::GeoRules& rules) {
    Ref<rules::CraftType> fighter = rules.overmind.escort;
    while (fighter && fighter != type) {
        fighter = fighter->successor;
    }
    return static_cast<bool>(fighter);
}

std::vector<const geoscape::Contact*> fightersNear(const geoscape::Theatre& theatre, earth::Position place) {
    constexpr Km near{500};
    std::vector<const geoscape::Contact*> fighters;
    for (const geoscape::Contact& contact : theatre.humans.contacts.all()) {
        if (contact.tracked && isFighter(contact.type, *theatre.setting.rules) &&
            earth::isWithin(theatre.locate(contact.ufo)->position, place, near)) {
            fighters.push_back(&contact);
        }
    }
    return fighters;
}

std::vector<Ref<rules::CraftType>> escortsOf(const geoscape::Theatre& theatre, const geoscape::Contact& contact) {
    std::vector<Ref<rules::CraftType>> escorts;
    const auto fix = theatre.locate(contact.ufo);
    for (const geoscape::Contact* fighter : fightersNear(theatre, fix ? fix->position : contact.last.position)) {
        if (fighter != &contact) {
            escorts.push_back(fighter->type);
        }
    }
    return escorts;
}

bool isFamiliar(const geoscape::Theatre& theatre, Ref<rules::CraftType> type) {
    const rules::AnalystRules& rules = theatre.setting.rules->analysts;
    const auto& downed = theatre.humans.log.air.downed;
    return theatre.elapsed() >= rules.routineFromDay * oneDay &&
           (downed.contains(type->id) ? downed.at(type->id) : 0) >= rules.routineKills;
}

geoscape::Scramble scrambleAt(const geoscape::Theatre& theatre, earth::Position place) {
    const geoscape::Bases& bases = theatre.humans.bases;
    const auto nearest = std::ranges::min_element(
        bases, {}, [&](const geoscape::HumanBase& base) { return earth::distance(base.position(), place); });
    return nearest == bases.end() ? geoscape::Scramble::Never : nearest->standingOrders().scramble;
}

} // namespace lw::campaign
