/// What one side knows as a team: its members, their claims, and the enemies and ground that they have reported.
#pragma once

#include "battle/comms/room_search.hpp"
#include "battle/comms/signals.hpp"
#include "battle/field/field.hpp"

namespace lw::battle {

/// What a leader needs to know of a member to see to the wounded.
struct AidState {
    int medkits = 0;
    int smokes = 0;
    double health = 1;                   ///< The share that is left.
    std::optional<Duration> bleedsOutAt; ///< While it is down and its wounds are open.
    std::optional<Duration> screenedAt;  ///< When smoke was last called for to hide it.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, medkits, smokes, health, bleedsOutAt, screenedAt);
    }
};

struct SquadMember {
    AgentId id;
    Role role = Role::Cover;
    bool followsLeader = true;
    bool takesRoles = true;
    bool auxiliary = false; ///< See `Agent::auxiliary`.
    bool hasBaton = false;
    int grenades = 0;
    int rockets = 0;
    bool active = true;
    bool down = false;
    bool takenOver = false; ///< By the player.
    std::string state;
    Spot position;
    Duration stillSince{};
    std::optional<Duration> firedOnAt;

    std::optional<Spot> claim; ///< The spot that it holds or is making for.
    std::optional<Tasking> tasking;
    bool ready = false; ///< It has carried out its last order.

    int group = 0; ///< Those of one group bound together.
    bool asksTurn = false;
    bool hasTurn = false;
    bool seizing = false; ///< It is one of those sent in on a Capture.

    AgentId medic; ///< Who is coming to tend or carry it. The claim lapses unless it is renewed.
    Duration medicHeardAt{};
    AidState aid;

    bool isAttended(Duration now) const { return medic != AgentId{} && now - medicHeardAt < 1s; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, role, followsLeader, takesRoles, hasBaton, active, down, takenOver, state, position,
               stillSince, firedOnAt, claim, tasking, ready, group, asksTurn, hasTurn, seizing, medic, medicHeardAt);
        if (version >= 2) {
            fields(archive, aid, grenades, rockets, auxiliary);
        }
    }
};

class Blackboard {
public:
    SquadMember& member(AgentId id);
    const SquadMember& member(AgentId id) const;

    /// Those who are active and take the leader's orders, the leader too.
    std::vector<SquadMember*> team();
    std::vector<SquadMember*> team(Role role);

    /// The spots claimed by everyone else.
    std::vector<Spot> claimsBut(AgentId id) const;

    /// Passes the turn to move, if it is free, to the asking group that has been still the longest.
    std::optional<int> passTurn();

    /// Where a member belongs while the team travels behind its leader.
    Spot slotOf(AgentId id) const;

    /// Whether nobody may aim to hit that enemy.
    bool spares(AgentId enemy) const { return enemy == captureTarget || enemy == spared; }

    void report(const EnemyReport& sighting);

    /// The enemies who are thought to be alive.
    const std::vector<EnemyReport>& sightings() const { return sightings_; }
    int enemiesDown() const { return static_cast<int>(fallen_.size()); }

    /// Notes the ground that members now stand on, forgets sightings that have faded or proved empty, and lists the
    /// rooms that the others are in.
    void survey(const Field& field, Duration now);

    /// Notes that a room has been found empty, so that whoever was reported in it is no longer there.
    void markChecked(const Field& field, RoomNumber room);

    /// Somewhere that the side has not been, near both `from` and the objective. When it has been everywhere, it
    /// starts again.
    Spot groundToSearch(const Field& field, Spot from);

    std::vector<SquadMember> members;
    AgentId leader;
    AgentId captureTarget;      ///< The enemy that is being taken alive, if any.
    AgentId spared;             ///< The enemy that the battle is fought to take alive, if any.
    std::vector<Spot> warnings; ///< Where reconnaissance saw the enemy. Careful paths keep out of sight of them.
    Formation formation = Formation::Wedge;
    std::vector<AgentId> gunners; ///< Who mans, or is going to, each mounted gun.
    RoomSearch search;

    void serialize(auto& archive, unsigned version) {
        fields(archive, members, leader, captureTarget, formation, gunners, sightings_, fallen_);
        if (version >= 2) {
            fields(archive, search, spared, warnings);
        } else {
            fields(archive, search.checkedBeforeBriefing);
        }
        fields(archive, searchedSectors_);
    }

private:
    std::vector<EnemyReport> sightings_;
    std::vector<AgentId> fallen_;
    std::uint64_t searchedSectors_ = 0;
};

} // namespace lw::battle
