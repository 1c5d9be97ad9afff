/// The player's open business: requests that wait, ruses that are being played, and pilots.
#pragma once

#include "geoscape/common/ids.hpp"
#include "rules/geo/campaign_rules.hpp"
#include "rules/geo/intelligence_rules.hpp"
#include "rules/geo/request_rules.hpp"

namespace lw::geoscape {

struct Request {
    Ref<rules::RequestRule> rule;
    MaybeRef<rules::BlocRule> bloc; ///< Nothing if it is about none.
    GameTime until;                 ///< It means nothing for a petition.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, rule, bloc, until); }
};

struct Ruse {
    Ref<rules::RuseRule> rule;
    earth::Position place;
    GameTime until;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, rule, place, until); }
};

struct Pilot {
    std::string name;
    double skill = 0; ///< From 0 to 1.
    int fights = 0;
    int kills = 0;
    std::optional<CraftId> aircraft; ///< Nothing for one who is spare, or down.
    std::optional<SiteId> downAt;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, name, skill, fights, kills, aircraft, downAt);
        checkLoaded(skill >= 0 && skill <= 1, "a pilot's skill is out of range");
    }
};

} // namespace lw::geoscape
