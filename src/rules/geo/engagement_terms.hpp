/// When each engagement arises in a campaign, and what its objectives pay.
#pragma once

#include "core/money.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/campaign_rules.hpp"
#include "rules/geo/item_rules.hpp"
#include "rules/geo/stock.hpp"
#include "rules/geo/task_rules.hpp"

namespace lw::rules {

struct EngagementRule;
struct WardenRule;

/// A kind of site at which an engagement may be fought.
struct Occasion {
    SiteKind site = SiteKind::Crash;
    std::vector<TaskKind> tasks; ///< What its UFO was doing. With none, anything.
    bool aircraftLost = false;   ///< It is where one of ours came down, and not a UFO.
    bool holdsPrisoner = false;  ///< One of our soldiers is aboard.
    Ref<WardenRule> lairOf;      ///< It is where this Warden has been tracked to. May be nothing.
    int fromDay = 0;
    double weight = 1;
};

struct ObjectiveReward {
    std::string objectiveId;
    double salvage = 0; ///< The share of the site's.
    std::vector<Stock> items;
    Money funds;
    double calm = 0;        ///< Taken off the bloc's panic.
    double panic = 0;       ///< Added to it if the objective fails.
    bool stopsTask = false; ///< The UFO or the outpost is lost to the Overmind.
    double weakensNext = 0; ///< The share that it takes off the aliens' strength in the next stage.
    bool freesPrisoner = false;
};

struct EngagementTerms {
    std::string id;
    Ref<EngagementRule> rule;
    std::vector<Occasion> occasions;
    std::vector<ObjectiveReward> rewards; ///< One for each objective, in their order.
};

/// What a squad has by some day of a campaign, and its enemies too. It equips the battles that are fought on their own.
struct UsualSquad {
    std::string id;
    int fromDay = 0;
    int covers = 0;
    double skill = 0;
    Ref<GradeRule> alienGrade;
    PerEnum<Role, Loadout> loadouts;
};

} // namespace lw::rules
