/// The shots, missiles and blasts of the last moments, for the UI to draw.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "rules/battle/force_rules.hpp"

namespace lw::battle {

/// How long a tracer or a blast is remembered.
inline constexpr Duration afterglow = 1500ms;

struct ShotTrail {
    Duration at{};
    Faction side = Faction::Squad;
    rules::AttackMode delivery = rules::AttackMode::Bullet;
    Spot from;
    Spot to;
    bool hit = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at, side, delivery, from, to, hit); }
};

/// A grenade or a rocket in the air.
struct Missile {
    Ref<rules::WeaponRule> weapon;
    AgentId thrower;
    Spot from;
    Spot to;
    Duration launched{};
    Duration lands{};

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, weapon, thrower, from, to, launched, lands); }
};

struct Blast {
    Duration at{};
    Spot centre;
    double radiusM = 0;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, at, centre, radiusM); }
};

struct Effects {
    std::vector<ShotTrail> tracers;
    std::vector<Missile> missiles;
    std::vector<Blast> blasts;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, tracers, missiles, blasts); }
};

} // namespace lw::battle
