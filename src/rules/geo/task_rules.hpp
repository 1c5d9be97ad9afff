/// What the Overmind can set out to do, as waves of UFOs.
#pragma once

#include "rules/geo/craft_rules.hpp"

namespace lw::rules {

enum class TaskKind : std::uint8_t {
    Research,
    Harvest,
    Abduction,
    Terror,
    Infiltration,
    BuildOutpost,
    SupplyOutpost,
    Retaliation,
    AirSuperiority,
    Feint
};
constexpr auto namesOf(TaskKind /*tag*/) {
    return names("research", "harvest", "abduction", "terror", "infiltration", "build-outpost", "supply-outpost",
                 "retaliation", "air-superiority", "feint");
}

/// What the UFOs of a wave do on reaching the objective.
enum class Duty : std::uint8_t { Survey, Land, Hunt };
constexpr auto namesOf(Duty /*tag*/) {
    return names("survey", "land", "hunt");
}

struct Wave {
    Duty duty = Duty::Survey;
    Ref<CraftType> craft;
    int count = 1;
    int escorts = 0;
    Duration leastGap{}; ///< From the end of the wave before.
    Duration mostGap{};
    Duration stay{};
    double signature = 1; ///< Multiplies that of its UFOs.
    double escortSignature = 1;
};

struct TaskRule {
    std::string id;
    std::string name;
    TaskKind kind = TaskKind::Research;
    std::vector<Wave> waves;
    int worth = 0;     ///< What success adds to the aliens' gain.
    double weight = 0; ///< How often the scripted Overmind picks it.
    int fromDay = 0;
    int atOnce = 0; ///< How many may run together.
    Km spread;      ///< How far from the objective its UFOs work.

    double pressure = 0; ///< The panic that the Overmind must have caused in a bloc before it tries this there.

    // What success brings.
    int resources = 0;
    double technology = 0;
    double panic = 0;
};

} // namespace lw::rules
