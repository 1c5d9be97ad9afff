/// The pilots. Each aircraft has one, who learns from its fights, and who may outlive it.
#pragma once

#include "geoscape/common/dealings.hpp"
#include "geoscape/human/bases.hpp"
#include "geoscape/human/research.hpp"

namespace lw::geoscape {

class Aircrew {
public:
    /// Gives each aircraft that lacks one the best spare pilot or a new one, and sets how each handles.
    void crew(Bases& bases, const Research& research, const GeoContext& context);
    /// Whether an aircraft has come since.
    bool isShort(const Bases& bases) const { return bases.aircraftEverOwned() != crewed_; }

    void onFightEnded(CraftId aircraft, bool kill, double learning);
    /// With no site, the pilot is lost too.
    void onAircraftLost(CraftId aircraft, std::optional<SiteId> downAt, const GeoContext& context);
    /// For whoever is down there, if anyone is.
    void onSiteEnded(SiteId site, bool rescued, const GeoContext& context);

    /// Each is null if there is none.
    const Pilot* flying(CraftId aircraft) const;
    const Pilot* downAt(SiteId site) const;
    const std::vector<Pilot>& all() const { return pilots_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, pilots_, crewed_); }

private:
    Pilot& findPilotFor(CraftId aircraft, const GeoContext& context);

    std::vector<Pilot> pilots_;
    std::uint32_t crewed_ = 0;
};

} // namespace lw::geoscape
