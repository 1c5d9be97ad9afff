/// The thresholds and timings by which a side's leader decides. docs/battle-rules.md explains each.
#pragma once

#include "core/ref.hpp"
#include "core/time.hpp"
#include "rules/battle/force_rules.hpp"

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

    // Patrol, Ambush and Raid.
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

    // Room clearing and searching.
    Duration clearingMost{};
    int partyFewest = 0;
    int partyMost = 0;
    Duration stackWait{};
    Duration stackMost{};
    Duration entryTurn{};
    Duration roomMost{};
    double secondEntryM = 0;
    Ref<WeaponRule> charge;
    Duration callsAfter{};
    Duration cutOffAfter{};

    // Siting. A worth or a cost is in metres: how far it is worth walking to have the thing, or to avoid it.
    double positionRadiusM = 0;
    double sightShare = 0;
    double nightRangeShare = 0;
    double lineFireWorthM = 0;
    double lineCoverWorthM = 0;
    double lineThreatCostM = 0;
    double lineRangeCostM = 0;
    double breachRangeM = 0;
    double breachFireWorthM = 0;
    double breachCoverWorthM = 0;
    double breachFlankWorthM = 0;
    double breachThreatCostM = 0;
    double storeyWorthM = 0;
    double overlookWalkM = 0;
    double overlookShare = 0;

    // Holding ground.
    Duration holdQuiet{};
    double ambushRangeM = 0;
    double ambushForwardM = 0;

    // Rescue.
    double rescueRangeM = 0;
    double rescueClearM = 0;
    int rescueMostGuns = 0;
    Duration rescueSpare{};

    // The Capture.
    int captors = 0;
    double captureRangeM = 0;
    Duration captureMost{};
    int captureAfterKills = 0;
    int captureOdds = 0;
    double captureStrength = 0;
};

} // namespace lw::rules
