#include "battle/agent/senses.hpp"

#include <algorithm>

namespace lw::battle {

void Senses::indexContact(std::size_t place) {
    std::uint8_t& first = entryFor(contacts_[place].last.id).firstContact;
    first = std::min(first, static_cast<std::uint8_t>(std::min<std::size_t>(place, none - 1)));
}

void Senses::reindex() {
    for (IndexEntry& note : index_) {
        note = {.obstacle = note.obstacle};
    }
    for (std::size_t place = 0; place < contacts_.size(); ++place) {
        indexContact(place);
    }
    for (const AgentId body : bodies_) {
        entryFor(body).anyBody = true;
    }
}

void Senses::addContact(AgentId enemy) {
    contacts_.push_back({.last = {enemy}});
    indexContact(contacts_.size() - 1);
}

const KnownEnemy* Senses::nearestKnown(Spot to) const {
    const KnownEnemy* nearest = nullptr;
    for (const KnownEnemy& contact : contacts_) {
        if (contact.known && (!nearest || distance(to, contact.last.position) < distance(to, nearest->last.position))) {
            nearest = &contact;
        }
    }
    return nearest;
}

void Senses::dropBlankContacts() {
    if (std::erase_if(contacts_, [](const KnownEnemy& contact) { return !contact.known && contact.awareness == 0; }) >
        0) {
        reindex();
    }
}

void Senses::noteBody(AgentId fallen) {
    bodies_.push_back(fallen);
    std::erase_if(contacts_, [fallen](const KnownEnemy& contact) { return contact.last.id == fallen; });
    reindex();
}

} // namespace lw::battle
