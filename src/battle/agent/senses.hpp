/// What one agent has seen, heard and been told.
#pragma once

#include "battle/comms/signals.hpp"
#include "battle/field/sight.hpp"

#include <algorithm>
#include <span>

namespace lw::battle {

/// Earlier than anything in a battle, by more than anything is remembered.
inline constexpr Duration longAgo = -1h;

/// What an agent knows, or is beginning to notice, of one enemy.
struct KnownEnemy {
    EnemyReport last;
    double awareness = 0; ///< Builds while the enemy is in sight, which is seen once this reaches 1.
    bool known = false;   ///< Seen, heard or told of.
    bool visible = false;
    bool unreported = false;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, last, awareness, known, visible, unreported);
    }
};

class Senses {
public:
    std::vector<EnemyReport> unreportedBodies;
    Duration reportedAt = longAgo;
    Duration heardFireAt = longAgo;
    Duration warnedAt = longAgo; ///< When it last knew of an enemy, or came upon a body.
    bool alert = false;          ///< It knows of an enemy.

    std::span<const KnownEnemy> contacts() const { return contacts_; }
    std::span<KnownEnemy> contacts() { return contacts_; }

    /// A blank one is added if there is none.
    KnownEnemy& contactFor(AgentId enemy) {
        const std::size_t place = placeOf(enemy);
        if (place == contacts_.size()) {
            addContact(enemy);
        }
        return contacts_[place];
    }

    /// Null if it knows nothing of that enemy.
    const KnownEnemy* known(AgentId id) const {
        const std::size_t place = placeOf(id);
        return place < contacts_.size() && contacts_[place].known ? &contacts_[place] : nullptr;
    }

    const KnownEnemy* nearestKnown(Spot to) const;

    /// Drops the contacts that are neither known nor being noticed.
    void dropBlankContacts();

    /// Whether it knows that agent to be out of the fight.
    bool knowsBody(AgentId id) const { return entryFor(id).anyBody && std::ranges::find(bodies_, id) != bodies_.end(); }
    void noteBody(AgentId fallen);

    Obstacle& obstacleBefore(AgentId enemy) { return entryFor(enemy).obstacle; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, contacts_, bodies_, unreportedBodies, reportedAt, heardFireAt, alert);
        if (version >= 2) {
            fields(archive, warnedAt);
        }
        if constexpr (isLoading<decltype(archive)>) {
            reindex();
        }
    }

private:
    /// An index into the lists by id, without which reading every mate's reports would take cubic time. Ids that are
    /// 256 apart share an entry, so it only says where a search should begin.
    struct IndexEntry {
        std::uint8_t firstContact = none; ///< No contact of these ids lies before this index in the list.
        bool anyBody = false;
        Obstacle obstacle;
    };
    static constexpr std::uint8_t none = 255;

    IndexEntry& entryFor(AgentId id) { return index_[id.number % index_.size()]; }
    const IndexEntry& entryFor(AgentId id) const { return index_[id.number % index_.size()]; }

    /// The length of the list if there is no such contact.
    std::size_t placeOf(AgentId id) const {
        const std::uint8_t first = entryFor(id).firstContact;
        std::size_t place = first == none ? contacts_.size() : first;
        while (place < contacts_.size() && contacts_[place].last.id != id) {
            ++place;
        }
        return place;
    }

    void addContact(AgentId enemy);
    void indexContact(std::size_t place);
    void reindex();

    std::vector<KnownEnemy> contacts_;
    std::vector<AgentId> bodies_;
    std::array<IndexEntry, 256> index_; ///< Not saved.
};

} // namespace lw::battle
