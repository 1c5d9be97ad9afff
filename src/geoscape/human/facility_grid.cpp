#include "geoscape/human/facility_grid.hpp"

#include <algorithm>

namespace lw::geoscape {

Result<> FacilityGrid::checkRoomFor(const rules::PlacedFacility& placed) const {
    if (!placed.isInsideBase()) {
        return fail("It does not fit inside the base.");
    }
    bool adjoins = false;
    for (const Facility& facility : facilities_) {
        if (facility.placed.overlaps(placed)) {
            return fail("The " + facility.placed.type->name + " is in the way.");
        }
        adjoins = adjoins || facility.placed.adjoins(placed);
    }
    return adjoins ? Result<>() : fail("It must adjoin another facility.");
}

std::vector<Ref<rules::FacilityType>> FacilityGrid::finishDue(GameTime now) {
    std::vector<Ref<rules::FacilityType>> finished;
    for (Facility& facility : facilities_) {
        if (facility.readyAt && *facility.readyAt <= now) {
            facility.readyAt.reset();
            finished.push_back(facility.placed.type);
        }
    }
    return finished;
}

Km FacilityGrid::radarRange() const {
    Km longest;
    forEachWorking([&](const rules::FacilityType& type) { longest = std::max(longest, type.radarRange); });
    return longest;
}

double FacilityGrid::radarChance(Km gap) const {
    double missed = 1;
    forEachWorking(
        [&](const rules::FacilityType& type) { missed *= gap <= type.radarRange ? 1 - type.radarChance : 1; });
    return 1 - missed;
}

} // namespace lw::geoscape
