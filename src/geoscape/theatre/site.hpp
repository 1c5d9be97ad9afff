/// A place where a squad can fight, or must. There are sites only where the player knows of them.
#pragma once

#include "geoscape/common/notice.hpp"
#include "rules/battle/engagement_rules.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/campaign_rules.hpp"
#include "rules/geo/task_rules.hpp"

#include <map>

namespace lw::geoscape {

struct Site {
    SiteId id;
    rules::SiteKind kind = rules::SiteKind::Crash;
    earth::Position position;
    MaybeRef<rules::CraftType> ufoType; ///< Nothing for an outpost.
    int crew = 0;
    double damage = 0; ///< From 0 to 1.

    // What keeps the site open. Each but the finale and a lair has one of these.
    std::optional<GameTime> endsAt;
    std::optional<CraftId> landedUfo;
    std::optional<OutpostId> outpost;

    std::optional<GameTime> raidFailedAt; ///< The last time, for a site that stays.

    std::optional<rules::TaskKind> task; ///< What its UFO was doing.
    bool aircraftLost = false;           ///< It is where one of ours came down.
    int raidsFailed = 0;
    std::vector<std::string> objectivesPaid;    ///< In earlier raids. None pays twice.
    MaybeRef<rules::EngagementRule> engagement; ///< Nothing if the rules have none for it.
    std::optional<SoldierId> prisoner;          ///< One of ours who is held there.
    std::optional<OperationId> cipher;          ///< Of its UFO.
    MaybeRef<rules::WardenRule> warden;         ///< Who came in that UFO, or whose lair it is.
    bool lair = false;
    double salvage = 1; ///< The share of it that the aliens have not burnt.

    bool isMinor(const rules::CampaignRules& rules) const {
        return isWreck() && !prisoner && !warden && crew <= rules.minorCrew;
    }
    bool needsNoBattle(const rules::CampaignRules& rules) const {
        return isWreck() && !warden && crew < rules.fightingCrew;
    }
    bool isWreck() const { return kind == rules::SiteKind::Crash && !aircraftLost; }

    SiteLabel label() const { return {id, kind}; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, kind, position, ufoType, crew, damage, endsAt, landedUfo, outpost);
        if (version >= 2) {
            fields(archive, raidFailedAt, task, aircraftLost, raidsFailed, engagement, objectivesPaid, prisoner, cipher,
                   warden, lair, salvage);
            checkLoaded(salvage >= 0 && salvage <= 1 && (warden || !lair), "a site is out of range");
        }
    }
};

/// A battle that is due or being fought.
struct Encounter {
    SiteId site;
    BaseId base;                      ///< Whose soldiers fight.
    std::optional<CraftId> transport; ///< Nothing when the base itself is attacked.

    std::map<SoldierId, double> health; ///< The share that each has left from the stage before.
    double alienShare = 1;              ///< Of their strength, what the stage before has left them.

    void serialize(auto& archive, unsigned version) {
        fields(archive, site, base, transport);
        if (version >= 2) {
            fields(archive, health, alienShare);
        }
    }
};

} // namespace lw::geoscape
