/// Traits and perks: what makes one soldier fight, lead and recover unlike another.
#pragma once

#include "rules/battle/ai_rules.hpp"
#include "rules/battle/gear.hpp"
#include "rules/common/deed.hpp"
#include "rules/common/soldier_looks.hpp"

#include <functional>
#include <optional>

namespace lw::rules {

struct DoctrineRule;
struct UnitRule;

enum class Skill : std::uint8_t { Aim, Nerve, Stealth };
constexpr auto namesOf(Skill /*tag*/) {
    return names("aim", "nerve", "stealth");
}

/// Wherever the soldier would run `usual`, and the guard passes, `pipe` runs.
struct PipeSwap {
    Ref<PipeRule> usual;
    Ref<PipeRule> pipe;
    Guard guard;
};

/// How a soldier bends the squad's doctrine while leading it.
struct Leaning {
    double patience = 1;   ///< Scales how long the Leader waits for a plan to come together.
    double distance = 1;   ///< Scales how far from the enemy the teams take post.
    double withdrawAt = 0; ///< Added to the doctrine's, as is the next.
    int rescueMostGuns = 0;
    std::optional<int> raidFlankersOneIn;

    friend bool operator==(const Leaning&, const Leaning&) = default;
};

/// As it starts, it changes nothing.
struct Quality {
    std::string id;
    std::string name;
    std::string description;
    std::string says; ///< What the soldier calls out when it first changes what they do in a battle.

    Gear gear;
    double carryKg = 0;
    double steadiesM = 0; ///< Mates this near shake off fire and fear.

    // Multipliers, in battle and then between battles.
    double reload = 1;
    double bleeding = 1;
    double noise = 1;
    double suppression = 1;  ///< Of what the soldier's near misses do.
    double movingSpread = 1; ///< Of what moving does to the aim.
    double ambushDamage = 1; ///< Against an enemy who does not see the soldier.
    double learning = 1;
    double fatigue = 1;
    double bonding = 1;

    // Laid over the soldier's character.
    PerEnum<Cause, std::optional<Reaction>> reactions;
    std::vector<Reply> replies; ///< One with no pipe leaves the call unanswered.
    std::vector<PipeSwap> swaps;
    Ref<UnitRule> dreads; ///< The sight of it is the cause `dread`.
    Leaning leaning;
};

enum class TraitTone : std::uint8_t { Good, Mixed, Bad };
constexpr auto namesOf(TraitTone /*tag*/) {
    return names("good", "mixed", "bad");
}

/// Met in a battle in which the soldier does the deed, and has then done it `count` times in all.
struct Requirement {
    Deed deed = Deed::Fought;
    int count = 1;
    double chance = 1;
    Ref<UnitRule> enemy; ///< If it is given, the deed must concern one of these.
};

/// Every recruit is born with one trait of this group.
inline constexpr std::string_view temperamentGroup = "temperament";

struct TraitRule : Quality {
    TraitTone tone = TraitTone::Mixed;
    std::string group; ///< Nobody has two of one group.
    double born = 0;   ///< Its weight among the traits that recruits come with.
    std::optional<Requirement> earned;
    bool mark = false; ///< Whoever goes down and lives gains one such.
    std::optional<Scar> scar;
};

struct PerkRule : Quality {
    std::optional<Role> role; ///< With none, it is offered to every role.
    int promotion = 1;        ///< The one at which it is offered.
    Skill suits = Skill::Aim; ///< Left alone, a soldier takes the perk that suits their greater gift.
};

using GuardTest = std::function<bool(const Guard&)>;

/// For where a guard is not to be tested yet, or any more.
inline bool anyGuard(const Guard& /*guard*/) {
    return true;
}

/// Those of one soldier.
struct Qualities {
    std::vector<Ref<TraitRule>> traits;
    std::vector<Ref<PerkRule>> perks;

    /// The first that `suits`, or null. Training comes before nature.
    const Quality* first(auto suits) const {
        for (const Ref<PerkRule> perk : perks) {
            if (suits(*perk)) {
                return &*perk;
            }
        }
        for (const Ref<TraitRule> trait : traits) {
            if (suits(*trait)) {
                return &*trait;
            }
        }
        return nullptr;
    }
    void forEach(auto visit) const {
        first([&](const Quality& quality) {
            visit(quality);
            return false;
        });
    }

    double product(double Quality::* factor) const {
        double all = 1;
        forEach([&](const Quality& quality) { all *= quality.*factor; });
        return all;
    }
    double sum(double Quality::* amount) const {
        double all = 0;
        forEach([&](const Quality& quality) { all += quality.*amount; });
        return all;
    }

    /// Whether the trait is neither here nor ruled out by its group.
    bool hasRoomFor(const TraitRule& trait) const;

    /// The one that has its own reaction to a cause, whose guard passes. Null if none has.
    const Quality* reactingTo(Cause cause, const GuardTest& passes) const;
    const Reaction& reactionTo(Cause cause, const DangerRule& usual, const GuardTest& passes) const;

    /// Null if the call goes unanswered.
    const Reply* replyTo(Signal signal, const CharacterRule& usual, const GuardTest& passes) const;
    const Quality* replyingTo(Signal signal, const GuardTest& passes) const;

    void bend(DoctrineRule& doctrine) const;
    std::vector<Scar> scars() const;

    friend bool operator==(const Qualities&, const Qualities&) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, traits, perks); }
};

/// What the weight of a kit does.
struct LoadRules {
    double easyKg = 0; ///< So much costs nothing.
    double slowingPerKg = 0;
    double noisePerKg = 0;

    double excessKg(double kg, const Qualities& bearer) const;
    /// Each is a multiplier.
    double paceWith(double excess) const;
    double noiseWith(double excess) const { return 1 + noisePerKg * excess; }
};

} // namespace lw::rules
