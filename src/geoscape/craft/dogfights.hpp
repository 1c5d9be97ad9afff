/// Every fight in the air. The range in a fight is the real distance on the globe, so the states that steer the craft
/// decide who closes and who gets away; this fires the weapons and says when a fight is over.
#pragma once

#include "core/random.hpp"
#include "geoscape/craft/craft.hpp"

namespace lw::geoscape {

/// Access to the true state of both sides' craft. Dogfights needs it, and missions never get it.
class Arena {
public:
    virtual ~Arena() = default;

    /// Null if it has been removed.
    virtual Craft* find(CraftId id) = 0;
    virtual const Airspace& skyOf(Side side) const = 0;
};

/// One attacker and its prey. A wing's fight is several of these with the same prey.
struct Dogfight {
    CraftId attacker;
    CraftId prey;
    GameTime began;

    bool involves(CraftId craft) const { return attacker == craft || prey == craft; }
    CraftId of(Side side) const { return attacker.side == side ? attacker : prey; }
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, attacker, prey, began); }
};

struct Shot {
    GameTime time;
    CraftId from;
    CraftId at;
    Ref<rules::AirWeapon> weapon;
    bool hit = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, from, at, weapon, hit); }
};

class Dogfights {
public:
    /// A fight ends after `longest`, or when the two craft are more than `escapeRange` apart.
    static constexpr Duration longest = 10min;
    static constexpr Km escapeRange = attackRange * 1.5;

    Dogfights() = default;
    explicit Dogfights(Seed seed) : random_(seed, "dogfights") {}

    /// Opens a fight if the craft is dogfighting prey and has none yet, and returns it.
    std::optional<Dogfight> open(const Craft& attacker, Arena& arena, GameTime now);

    /// Each craft fires at its own prey, or else at the first who attacks it. Damage is reported after all have fired.
    void exchangeFire(Arena& arena, GameTime now);

    /// A shot from the ground.
    void fireFromGround(const rules::AirWeapon& weapon, Km gap, Craft& ufo, const Airspace& ufoSky);

    /// Closes the fights that cannot go on, tells whoever has no fight left, and returns those that were closed.
    std::vector<Dogfight> closeFinished(Arena& arena, GameTime now);

    const std::vector<Dogfight>& all() const { return fights_; }
    const std::vector<Shot>& recentShots() const { return shots_; }
    bool involve(CraftId craft) const;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, fights_, shots_, random_); }

private:
    void fire(Flight& shooter, Flight& target, GameTime now);

    std::vector<Dogfight> fights_;
    std::vector<Shot> shots_;
    Random random_;
};

} // namespace lw::geoscape
