#include "battle/agent/agent.hpp"

#include <algorithm>

namespace lw::battle {

const Contact* Senses::known(AgentId id) const {
    const auto found =
        std::ranges::find_if(contacts, [id](const Contact& contact) { return contact.known && contact.last.id == id; });
    return found == contacts.end() ? nullptr : &*found;
}

const Contact* Senses::nearestKnown(Vec2 to) const {
    const Contact* nearest = nullptr;
    for (const Contact& contact : contacts) {
        if (contact.known && (!nearest || distance(to, contact.last.position) < distance(to, nearest->last.position))) {
            nearest = &contact;
        }
    }
    return nearest;
}

} // namespace lw::battle
