/// The facilities of one base, on its square grid.
#pragma once

#include "core/result.hpp"
#include "geoscape/common/base_refusals.hpp"
#include "rules/geo/base_rules.hpp"

#include <optional>

namespace lw::geoscape {

struct Facility {
    rules::PlacedFacility placed;
    std::optional<GameTime> readyAt; ///< While it is being built.
    Money paid;                      ///< Which is given back if it is cleared before then.
    double boost = 0;                ///< From its working neighbours. The grid works it out.
    bool damaged = false;            ///< It is being repaired, and not built.

    bool isDue(GameTime now) const { return readyAt && *readyAt <= now; }
    double strength() const { return readyAt ? 0 : 1 + boost; }
    void serialize(auto& archive, unsigned version) {
        fields(archive, placed, readyAt);
        if (version >= 2) {
            fields(archive, paid, damaged);
        }
    }
};

class FacilityGrid {
public:
    /// It must fit in the grid, on free cells, beside something that is built or begun.
    tl::expected<void, BadPlacement> checkRoomFor(const rules::PlacedFacility& placed) const;
    void add(const Facility& facility);

    /// The one that covers the cell, or null.
    const Facility* at(rules::GridCell cell) const;
    void remove(rules::GridCell cell);
    /// It is out of action until then, as if it were being built, but nothing is given back for clearing it.
    void damage(rules::GridCell cell, GameTime repairedAt);

    bool hasEntrance() const;

    /// How many facilities cannot be reached, through others, from the first working entrance.
    std::ptrdiff_t cutOff() const;

    bool isAnyDue(GameTime now) const;

    /// Finishes the facilities whose time is over, and returns the types of the new ones.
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

    /// Likewise, with the boosts.
    double output(double rules::FacilityType::* figure) const;

    /// The longest of one kind of range, with its boost.
    Km reach(Km rules::FacilityType::* range) const;
    Km radarRange() const { return radarRange_; }

    int benches(rules::Staff staff) const;

    /// How fast this many people work, where one person at an ordinary bench is 1. The best benches are filled first.
    double pace(rules::Staff staff, int people) const;

    /// The share that is left of a scout's chance of finding the base.
    double exposure() const;

    /// The chance that one sweep finds a UFO of the usual signature this far away.
    double radarChance(Km gap) const;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, facilities_);
        if constexpr (isLoading<decltype(archive)>) {
            checkLoaded(std::ssize(facilities_) <= std::ptrdiff_t{rules::baseSide} * rules::baseSide,
                        "a base has more facilities than cells");
            checkLoaded(!hasOverlap(), "two facilities share a cell");
            findBoosts();
        }
    }

private:
    bool hasOverlap() const;
    void findBoosts();

    std::vector<Facility> facilities_;
    Km radarRange_; ///< Worked out with the boosts, since every sweep asks for it.
};

} // namespace lw::geoscape
