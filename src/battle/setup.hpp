/// What a battle starts from.
#pragma once

#include "battle/field/base_layout.hpp"
#include "core/random.hpp"
#include "rules/battle/battle_rules.hpp"
#include "rules/battle/gear.hpp"
#include "rules/battle/precautions.hpp"

namespace lw::battle {

/// `Auto` leaves the choice of manoeuvre to the Leader, `Assault` meets every position with the Assault, and
/// `Frontal` is the baseline with no team plan.
enum class Tactic : std::uint8_t { Auto, Assault, Frontal };
constexpr auto namesOf(Tactic /*tag*/) {
    return names("auto", "assault", "frontal");
}

/// Each is from 0 to 1, and a recruit's are near a half.
struct Skills {
    double aim = 0.5;
    double nerve = 0.5;
    double stealth = 0.5;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, aim, nerve, stealth); }
};

struct Issued {
    rules::Gear gear;
    int count = 1; ///< Of grenades, smoke, rockets or medkits. The gear's other effects count once.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, gear, count); }
};

/// A soldier carries one kind of gun, grenade, smoke and rocket: the last of each that is listed.
using Kit = std::vector<Issued>;

struct SoldierSetup {
    std::uint32_t tag = 0; ///< The campaign's own number for the soldier, handed back in the result.
    std::string name;
    rules::Role role = rules::Role::Cover;
    Skills skills;
    double health = 1; ///< The share of full health.

    /// With one, the role's unit gives only the body and the character, and the role its sidearm if need be.
    /// Without, the soldier has that unit's own equipment.
    std::optional<Kit> kit;

    rules::Qualities qualities;
    std::vector<std::uint32_t> friends; ///< The tags of those with whom the soldier has a bond.

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, tag, name, role, skills, health, kit, qualities, friends);
    }
};

inline constexpr int mostSoldiers = 32;
inline constexpr std::size_t mostSquadVehicles = 4;
using rules::mostAliens;

struct BattleSetup {
    Seed seed;
    rules::SiteKind site = rules::SiteKind::Crash;
    earth::Biome biome = earth::Biome::Farmland;
    bool night = false;
    rules::Weather weather = rules::Weather::Clear;
    Tactic tactic = Tactic::Auto;
    std::vector<SoldierSetup> squad; ///< Any mix of roles; those beyond `mostSoldiers` stay behind.

    MaybeRef<rules::RaceRule> race;
    int crew = 0;         ///< The aliens who are alive and fight, up to `mostAliens`.
    int ufoRadiusM = 9;   ///< From 6 to 14.
    double ufoDamage = 0; ///< From 0 to 1. It holes the hull, starts fires and wounds the crew.
    BaseLayout base;      ///< For a base site.

    rules::Gear alienGear;                     ///< Every alien has it.
    std::vector<Ref<rules::UnitRule>> studied; ///< The squad uses the weakness of these.
    std::vector<Ref<rules::UnitRule>> wanted;  ///< The Leader tries to take one of each alive.

    MaybeRef<rules::ScenarioRule> scenario; ///< Nothing in a campaign.

    Ref<rules::PlaceRule> place; ///< With none, the land is as the biome grows it.
    Ref<rules::StyleRule> style; ///< With none, it is the fallback.
    rules::Season season = rules::Season::Spring;
    std::string ufoId; ///< Of its class, which picks its hull. Failing that, its radius does.

    MaybeRef<rules::EngagementRule> engagement; ///< With none, the squad is to clear the field.
    double strength = 1;                        ///< Scales an engagement's crew and forces.
    std::vector<Ref<rules::UnitRule>> vehicles; ///< The squad's.
    std::optional<Seed> dice;                   ///< The fight's luck, if that is not the seed's.

    std::vector<rules::Precautions> precautions; ///< But for their share of the crew, which is in `crew` already.
    MaybeRef<rules::UnitRule> champion;          ///< One more alien, whose fate the result tells.
    double championLeavesAt = 0;                 ///< The share of its health at which it escapes.
    double summonsShare = 1;                     ///< Of those whom an alien could call to its side.

    bool isUnderground() const {
        return (site == rules::SiteKind::Base || (engagement && !engagement->interior.empty())) &&
               !(scenario && scenario->map);
    }

    /// Without the place and the style, which no save may refer to.
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, seed, site, biome, night, weather, tactic, squad, race, crew, ufoRadiusM, ufoDamage, base,
               alienGear, studied, wanted, scenario, season, ufoId, engagement, strength, vehicles, dice, precautions,
               champion, championLeavesAt, summonsShare);
    }
};

/// A Leader, a Scout, two Breach and `covers` Cover, all recruits.
std::vector<SoldierSetup> standardSquad(int covers = 4);

/// One of the races that have come so long into a campaign, or else the first that will.
Ref<rules::RaceRule> raceOn(Duration elapsed, const rules::BattleRules& rules, Seed seed);

/// A typical battle at a kind of site, with the standard squad. The seed picks the race, the place and the rest.
BattleSetup setupFor(const rules::BattleRules& rules, rules::SiteKind site, Seed seed);

BattleSetup setupFor(const rules::ScenarioRule& scenario, Seed seed);

/// With the forces that a veteran campaign has when it first arises.
BattleSetup setupFor(const rules::BattleRules& rules, const rules::EngagementRule& engagement, Seed seed);

} // namespace lw::battle
