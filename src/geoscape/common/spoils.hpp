/// What a battle brings to the campaign, worked out once for the debriefing and for the stores.
#pragma once

#include "geoscape/common/ids.hpp"
#include "geoscape/common/life.hpp"
#include "rules/geo/base_rules.hpp"
#include "rules/geo/campaign_rules.hpp"

namespace lw::rules {
struct EngagementRule;
}

namespace lw::geoscape {

/// What one objective is worth to the campaign.
struct Stake {
    std::string objectiveId;
    std::vector<rules::Stock> salvage;
    Money funds;
    double calm = 0;              ///< Taken off the bloc's panic.
    double panic = 0;             ///< Added to it if the objective fails.
    bool stopsTask = false;       ///< The UFO or the outpost is lost to the Overmind.
    Ref<rules::ItemRule> captive; ///< May be nothing.
    double weakensNext = 0;       ///< The share that it takes off the aliens' strength in the next stage.
    std::string prisoner;         ///< The name of a soldier whom it frees, if any.
};

struct Spoils {
    struct Survivor {
        SoldierId soldier;
        Duration hospital{};
        Ref<rules::RankRule> promotion; ///< May be nothing.
        rules::Qualities gained;        ///< The perks are those that the soldier takes if left alone.
        std::vector<std::string> medals;
        PerEnum<rules::Skill, double> learnt;
        rules::Role role{};
    };

    std::vector<rules::Stock> salvage; ///< With the bodies.
    std::vector<rules::Stock> captives;
    int captivesLost = 0; ///< For want of a cell.
    Money worth;          ///< Of it all, on the market.
    std::vector<Survivor> survivors;
    std::vector<SoldierId> taken; ///< Alive, by the aliens.

    std::optional<SoldierId> notFreed; ///< A prisoner who has died of the attempt.
    std::vector<BattleMoment> moments;

    Money funds;
    double calm = 0;
    double panic = 0; ///< For the objectives that failed, and the civilians who were lost.
    bool taskStopped = false;
    bool winsTheWar = false;
    std::vector<Ref<rules::FacilityType>> damaged;
    Ref<rules::EngagementRule> nextStage; ///< The squad goes straight on to it. May be nothing.
    double nextStrength = 1;              ///< The share of their strength that the aliens have there.
};

} // namespace lw::geoscape
