/// The thresholds and timings by which a side's leader decides. docs/battle-rules.md explains each.
#pragma once

#include "core/time.hpp"

#include <string>

namespace lw::rules {

struct DoctrineRule {
    std::string id;

    // Choosing a manoeuvre.
    double closingM = 0;
    double withdrawAt = 0;
    double breakAt = 0;
    Duration wearyAfter{};
    double wearyBreakAt = 0;
    double roomNearM = 0;
    Duration searchRoomsAfter{};
    double firingLineSpacingM = 0;

    // The Assault.
    int assaultFewest = 0;
    Duration rallyMost{};
    Duration scoutMost{};
    Duration planning{};
    double coverRangeM = 0;
    Duration moveUpMost{};
    Duration strikeLeast{};
    Duration strikeMost{};
    Duration followUp{};
    Duration breachMost{};

    // Patrol, Ambush, Raid and room clearing.
    Duration patrolLegMost{};
    Duration ambushMost{};
    Duration hastyAmbushMost{};
    double killingGroundM = 0;
    Duration firefightMost{};
    Duration lull{};
    double raidRangeM = 0;
    int raidFlankersOneIn = 0;
    Duration raidApproachMost{};
    Duration overrunMost{};
    Duration clearingMost{};

    // The Capture.
    int captors = 0;
    double captureRangeM = 0;
    Duration captureMost{};
    int captureAfterKills = 0;
    int captureOdds = 0;
    double captureStrength = 0;
};

} // namespace lw::rules
