/// The facilities of one base, on its square grid.
#pragma once

#include "core/result.hpp"
#include "rules/geo/base_rules.hpp"

#include <optional>

namespace lw::geoscape {

struct Facility {
    rules::PlacedFacility placed;
    std::optional<GameTime> readyAt; ///< While it is being built.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, placed, readyAt); }
};

class FacilityGrid {
public:
    /// It must fit in the grid, on free cells, beside something that is built or begun.
    Result<> checkRoomFor(const rules::PlacedFacility& placed) const;
    void add(const Facility& facility) { facilities_.push_back(facility); }

    /// Opens what is due, and returns it.
    std::vector<Ref<rules::FacilityType>> finishDue(GameTime now);

    const std::vector<Facility>& all() const { return facilities_; }

    template <class Visit>
    void forEachWorking(Visit visit) const {
        for (const Facility& facility : facilities_) {
            if (!facility.readyAt) {
                visit(*facility.placed.type);
            }
        }
    }

    /// The sum of one figure, such as `&FacilityType::beds`, over the working facilities.
    template <class Figure>
    Figure total(Figure rules::FacilityType::* figure) const {
        Figure sum{};
        forEachWorking([&](const rules::FacilityType& type) { sum = sum + type.*figure; });
        return sum;
    }

    Km radarRange() const;

    /// The chance that one sweep finds a UFO of the usual signature this far away.
    double radarChance(Km gap) const;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, facilities_); }

private:
    std::vector<Facility> facilities_;
};

} // namespace lw::geoscape
