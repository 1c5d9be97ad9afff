/// A place where a squad can fight, or must. There are sites only where the player knows of them.
#pragma once

#include "geoscape/common/notice.hpp"
#include "rules/common/site_kind.hpp"
#include "rules/geo/campaign_rules.hpp"

namespace lw::geoscape {

struct Site {
    SiteId id;
    rules::SiteKind kind = rules::SiteKind::Crash;
    earth::Position position;
    MaybeRef<rules::CraftType> ufoType; ///< Nothing for an outpost.
    int crew = 0;
    double damage = 0; ///< From 0 to 1.

    // What keeps the site open. Each kind but the finale has one of these.
    std::optional<GameTime> endsAt;
    std::optional<CraftId> landedUfo;
    std::optional<OutpostId> outpost;

    std::optional<GameTime> raidFailedAt; ///< The last time, for a site that stays.

    bool isMinor(const rules::CampaignRules& rules) const {
        return kind == rules::SiteKind::Crash && crew <= rules.minorCrew;
    }

    SiteLabel label() const { return {id, kind}; }

    void serialize(auto& archive, unsigned version) {
        fields(archive, id, kind, position, ufoType, crew, damage, endsAt, landedUfo, outpost);
        if (version >= 2) {
            fields(archive, raidFailedAt);
        }
    }
};

/// A battle that is due or being fought.
struct Encounter {
    SiteId site;
    BaseId base;                      ///< Whose soldiers fight.
    std::optional<CraftId> transport; ///< Nothing when the base itself is attacked.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, site, base, transport); }
};

} // namespace lw::geoscape
