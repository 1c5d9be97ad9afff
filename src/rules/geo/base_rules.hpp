/// The facilities of a base, and what the first base starts with.
#pragma once

#include "rules/battle/terms.hpp"
#include "rules/geo/craft_rules.hpp"

namespace lw::rules {

/// A base is a square of this many cells a side.
inline constexpr int baseSide = 6;

struct GridCell {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(GridCell, GridCell) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, column, row); }
};

struct FacilityType {
    std::string id;
    std::string name;
    std::string description;
    int side = 1; ///< In cells.
    Money price;
    Money upkeep;
    Duration buildTime{};
    bool entrance = false; ///< Attackers come in here.
    int berths = 0;        ///< For aircraft.
    int beds = 0;
    Km radarRange;
    double radarChance = 0; ///< Of finding a UFO in range, each sweep.
    Ref<AirWeapon> gun;     ///< May be nothing.
};

struct PlacedFacility {
    Ref<FacilityType> type;
    GridCell corner; ///< Its lowest column and row.

    constexpr bool covers(GridCell cell) const {
        return cell.column >= corner.column && cell.column < corner.column + type->side && cell.row >= corner.row &&
               cell.row < corner.row + type->side;
    }
    constexpr bool overlaps(const PlacedFacility& other) const {
        return gapTo(other).column < 0 && gapTo(other).row < 0;
    }
    constexpr bool adjoins(const PlacedFacility& other) const {
        const GridCell gap = gapTo(other);
        return (gap.column == 0 && gap.row < 0) || (gap.row == 0 && gap.column < 0);
    }
    constexpr bool isInsideBase() const {
        return corner.column >= 0 && corner.row >= 0 && corner.column <= baseSide - type->side &&
               corner.row <= baseSide - type->side;
    }

    /// The empty cells between the two along each axis, negative where they share some.
    constexpr GridCell gapTo(const PlacedFacility& other) const {
        const auto gap = [&](int mine, int theirs) {
            return mine <= theirs ? theirs - mine - type->side : mine - theirs - other.type->side;
        };
        return {gap(corner.column, other.corner.column), gap(corner.row, other.corner.row)};
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, type, corner);
        checkLoaded(isInsideBase(), "a facility lies outside its base");
    }
};

/// What a base has on the day that it is placed.
struct BasePlan {
    std::string id;
    Money price;
    std::vector<PlacedFacility> facilities;
    std::vector<Ref<CraftType>> aircraft;
    std::vector<Role> soldiers;
};

} // namespace lw::rules
