/// What a battle hands back to the campaign.
#pragma once

#include "battle/comms/terms.hpp"
#include "rules/battle/engagement_rules.hpp"
#include "rules/battle/exploits.hpp"
#include "rules/battle/force_rules.hpp"
#include "rules/battle/gear.hpp"
#include "rules/common/habit.hpp"

namespace lw::battle {

/// Those left on a field that the squad does not hold are dead.
enum class Fate : std::uint8_t { Unhurt, Wounded, Dead };
constexpr auto namesOf(Fate /*tag*/) {
    return names("unhurt", "wounded", "dead");
}

struct SoldierResult {
    std::uint32_t tag = 0;
    std::string name;
    Fate fate = Fate::Unhurt;
    double health = 1; ///< The share of full health that is left.
    int kills = 0;
    int hits = 0;
    PerEnum<rules::Slot, int> used; ///< The grenades, smoke, rockets and medkits that were spent.

    rules::Exploits exploits;
    bool leftAlive = false; ///< Counts as dead, and was still breathing when the squad left.
    bool led = false;       ///< Was a Leader at the end.

    void serialize(auto& archive, unsigned version) {
        fields(archive, tag, name, fate, health, kills, hits, used);
        if (version >= 2) {
            fields(archive, exploits, leftAlive, led);
        }
    }
};

struct ObjectiveResult {
    std::string id;
    bool met = false;
    int points = 0; ///< What it is worth to the score.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, id, met, points); }
};

struct BattleResult {
    BattleOutcome outcome = BattleOutcome::Timeout;
    Duration duration{};
    std::vector<SoldierResult> soldiers; ///< In the order of the setup.
    int aliens = 0;
    int aliensDead = 0;
    int aliensEscaped = 0;
    std::vector<Ref<rules::UnitRule>>
        captives; ///< From a battle that was won or a field that was held, or as an objective.
    std::vector<Ref<rules::UnitRule>> slain; ///< The dead aliens, if the field was held.
    std::vector<Ref<rules::UnitRule>> met;   ///< Each kind that was seen clearly, or is among those two.
    int civilians = 0;
    int civiliansLost = 0;
    int hits = 0;           ///< The squad's shots that hit anyone.
    int friendlyHits = 0;   ///< Those of them that hit a soldier or a civilian.
    int downed = 0;         ///< The soldiers who went down alive.
    int bledOut = 0;        ///< Those of them who bled to death before the battle ended.
    int shotsFromAbove = 0; ///< Fired by either side from above the ground floor.
    std::vector<Phase> phases;

    MaybeRef<rules::EngagementRule> engagement;
    std::vector<ObjectiveResult> objectives; ///< With no engagement there is one, `clear`.
    bool fieldHeld = false;                  ///< No alien was left on it.
    bool aliensLeft = false;                 ///< They took off.
    std::vector<Ref<rules::UnitRule>> vehiclesLost;
    std::vector<int> facilitiesDamaged; ///< By their places in the base's layout.
    int pointsLost = 0;                 ///< For soldiers, vehicles and civilians.
    MaybeRef<rules::UnitRule> greatest; ///< The kind of alien there with the most health.
    rules::Habits habits;               ///< How much of each the squad showed, from 0 to 1.
    bool championFell = false;          ///< It is dead or taken.

    int soldiersDead() const;
    /// From 0 to 100: the points of the objectives that were met, less those that were lost.
    int score() const;

    void serialize(auto& archive, unsigned version) {
        fields(archive, outcome, duration, soldiers, aliens, aliensDead, aliensEscaped, captives, slain, civilians,
               civiliansLost, hits, friendlyHits, phases);
        if (version >= 2) {
            fields(archive, downed, bledOut, shotsFromAbove, engagement, objectives, fieldHeld, aliensLeft,
                   vehiclesLost, facilitiesDamaged, pointsLost, greatest, habits, championFell);
        }
    }
};

} // namespace lw::battle
