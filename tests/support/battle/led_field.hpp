/// A staged field on which the squad has a Leader, and plain buildings to put on it.
#pragma once

#include "battle/squad/leader.hpp"
#include "battle/true_state/access.hpp"
#include "support/battle/arena.hpp"

namespace lw::test {

/// Walls from `first` to `last` round one room a storey, under a flat roof. It has no door, window or stairs yet.
inline void buildHouse(battle::Field& field, battle::Cell first, battle::Cell last, int storeys) {
    const battle::Spot middle = centreOf(first) + (centreOf(last) - centreOf(first)) * 0.5;
    field.landmarks.push_back({.centre = middle, .halfSize = middle - centreOf(first)});
    for (int level = 0; level <= storeys; ++level) {
        const bool roof = level == storeys;
        if (!roof) {
            field.rooms.push_back({.centre = onLevel(middle, level), .suspected = false});
        }
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) {
                const bool inside = x > first.x && x < last.x && y > first.y && y < last.y;
                field.reshape({x, y, level}) = {
                    .ground = roof ? battle::Ground::Roof : battle::Ground::Floor,
                    .feature = inside || roof ? battle::Feature::None : battle::Feature::Wall,
                    .room = static_cast<battle::RoomNumber>(inside && !roof ? field.rooms.size() : 0),
                    .structure = static_cast<std::uint8_t>(field.landmarks.size())};
            }
        }
    }
}

struct LedField : StagedField {
    using StagedField::StagedField;

    /// The side knows whatever the test has built.
    battle::SquadControl control() {
        briefOnTerrain();
        return controlOf(*this, leadership);
    }

    battle::Agent& soldierAs(battle::Role role, battle::Cell at) {
        battle::Agent& agent = soldier(at, nameOf(role));
        agent.role = memberOf(agent).role = role;
        return agent;
    }

    /// The squad knows of this enemy, as though it had just been reported.
    void report(const battle::Agent& enemy) {
        boards[battle::Faction::Squad].report({enemy.id, enemy.body.position, now});
    }

    /// Runs with the Leader thinking, and tells whether `reached` said so in time.
    template <class Reached>
    bool leadUntil(Reached reached, Duration most = 60s) {
        const auto askAndLead = [&] {
            const bool done = reached();
            if (!done && now % battle::leaderPeriod == Duration{}) {
                battle::SquadControl leader = controlOf(*this, leadership);
                lead(leader);
            }
            return done;
        };
        return timeUntil(askAndLead, most) < most;
    }

    void leadFor(Duration span) {
        leadUntil([] { return false; }, span);
    }

    template <class What>
    std::vector<What> happened() const {
        return allOfKind<What>(events);
    }

    battle::Leadership leadership;
};

} // namespace lw::test
