/// What the Overmind learns of how the humans fight, and how it answers.
#pragma once

#include "rules/battle/precautions.hpp"
#include "rules/geo/craft_rules.hpp"

#include <optional>

namespace lw::rules {

struct CountermeasureRule {
    std::string id;
    std::string name;
    std::string description; ///< What it does, and the habit that it answers.
    std::string weakness;

    Habit against{};
    double evidence = 0; ///< It is adopted when the habit weighs this much.
    int cost = 0;        ///< In resources, once.
    int upkeep = 0;      ///< A day.

    std::optional<Precautions> ground;
    Handling air;
    int escorts = 0; ///< Added to each wave that lands.
};

struct LearningRules {
    Duration memory{}; ///< The time in which a habit fades by half.
    double kept = 0;   ///< The share of each habit on a front that outlasts a new report from that front.
    double lapse = 0;  ///< A countermeasure lapses below this share of its evidence.
    int mostAtOnce = 0;
    Km relayReach; ///< An outpost hears of the fights that are this near.
};

} // namespace lw::rules
