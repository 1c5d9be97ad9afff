/// A flat, empty field with no leaders, on which a test stands a few agents and builds a few walls.
#pragma once

#include "battle/tick.hpp"
#include "battle/true_state/player_control.hpp"
#include "support/battle/battles.hpp"

namespace lw::test {

inline battle::Field bareField() {
    return battle::Field(battleRules().terrainTypes);
}

/// Fills the cells from `first` to `last`.
inline void build(battle::Field& field, battle::Feature feature, battle::Cell first, battle::Cell last) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            field.reshape({x, y}).feature = feature;
        }
    }
}

struct StagedField : battle::BattleState {
    explicit StagedField(std::uint64_t seed = 1, const rules::BattleRules& given = battleRules()) {
        rules = given;
        field = battle::Field(given.terrainTypes);
        random = Random({seed}, "arena");
        // So that the references which `add` returns stay good.
        agents.reserve(16);
    }

    /// It faces east.
    battle::Agent& add(battle::Faction side, std::string_view unit, battle::Cell at, std::string_view character = {}) {
        const auto kind = rules->units.find(unit);
        return admit(
            {{}, side, kind, character.empty() ? kind->character : rules->characters.find(character), centreOf(at)});
    }

    battle::Agent& soldier(battle::Cell at, std::string_view unit = "cover") {
        return add(battle::Faction::Squad, unit, at);
    }

    /// One that faces west, and stands still with its weapon lowered.
    battle::Agent& dummy(battle::Cell at, std::string_view unit = "ashen") {
        battle::Agent& alien = add(battle::Faction::Aliens, unit, at);
        alien.body.facing = alien.body.heading = {-1, 0};
        takeOver(*this, alien).fire = rules::FireMode::Hold;
        return alien;
    }

    /// Each run begins with every side knowing whatever the test has built.
    void run(Duration span) {
        briefOnTerrain();
        for (const Duration end = now + span; now < end;) {
            tickState(*this);
        }
    }

    /// How long it took, or `most`.
    template <class Reached>
    Duration timeUntil(Reached reached, Duration most = 60s) {
        briefOnTerrain();
        const Duration began = now;
        while (now - began < most && !reached()) {
            tickState(*this);
        }
        return now - began;
    }
};

inline std::string_view doingOf(const battle::Agent& agent) {
    const Ref<rules::PipeRule> pipe = agent.mind.tasks[agent.mind.steering].run.describedPipe();
    return pipe ? pipe->doing : std::string_view();
}

} // namespace lw::test
