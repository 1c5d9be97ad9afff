/// The facilities of a base, and what the first base starts with.
#pragma once

#include "rules/battle/terms.hpp"
#include "rules/common/furnishing.hpp"
#include "rules/geo/craft_rules.hpp"

#include <algorithm>
#include <span>

namespace lw::rules {

/// A base is a square of this many cells a side.
inline constexpr int baseSide = 6;

struct GridCell {
    int column = 0;
    int row = 0;

    friend constexpr bool operator==(GridCell, GridCell) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, column, row); }
};

enum class Staff : std::uint8_t { Scientist, Engineer };
constexpr auto namesOf(Staff /*tag*/) {
    return names("scientist", "engineer");
}

struct FacilityType {
    /// Each working neighbour of this type adds `boost` to the share at which a facility works.
    struct Adjacency {
        Ref<FacilityType> neighbour;
        double boost = 0;
    };

    std::string id;
    std::string name;
    std::string description;
    int side = 1; ///< In cells.
    Furnishing furnishing = Furnishing::Crates;
    Money price;
    Money upkeep;
    Duration buildTime{};
    bool entrance = false; ///< Attackers come in here.
    int berths = 0;        ///< For aircraft.
    int beds = 0;
    int cells = 0; ///< For captives.
    PerEnum<Staff, int> benches;
    double radarChance = 0; ///< Of finding a UFO in range, each sweep.
    Ref<AirWeapon> gun;     ///< May be nothing.
    double concealment = 0; ///< The share of a scout's chance of finding the base that it takes away.
    Ref<TopicRule> needs;   ///< May be nothing.

    // Neighbours boost these.
    std::vector<Adjacency> adjacency;
    double pace = 1; ///< Multiplies the work done at its benches.
    double storage = 0;
    double healing = 0;  ///< Added to the usual pace of 1.
    double training = 0; ///< The share of the gap between a soldier's skills and perfection that 30 days close.
    double calm = 0;     ///< Taken off the panic of the base's bloc each day.
    Km radarRange;
    Km listeningRange; ///< It hears the outposts that are this near.
};

struct PlacedFacility {
    Ref<FacilityType> type;
    GridCell corner;                  ///< Its lowest column and row.
    int side = type ? type->side : 1; ///< As it was built, whatever a mod has since made of its type.

    constexpr bool covers(GridCell cell) const {
        return cell.column >= corner.column && cell.column < corner.column + side && cell.row >= corner.row &&
               cell.row < corner.row + side;
    }
    constexpr bool overlaps(const PlacedFacility& other) const {
        return gapTo(other).column < 0 && gapTo(other).row < 0;
    }
    constexpr bool adjoins(const PlacedFacility& other) const {
        const GridCell gap = gapTo(other);
        return (gap.column == 0 && gap.row < 0) || (gap.row == 0 && gap.column < 0);
    }
    double boostFrom(const PlacedFacility& other) const {
        double boost = 0;
        for (const FacilityType::Adjacency& adjacency : type->adjacency) {
            boost += adjacency.neighbour == other.type && adjoins(other) ? adjacency.boost : 0;
        }
        return boost;
    }
    constexpr bool isInsideBase() const {
        return corner.column >= 0 && corner.row >= 0 && corner.column <= baseSide - side &&
               corner.row <= baseSide - side;
    }

    /// The empty cells between the two along each axis, negative where they share some.
    constexpr GridCell gapTo(const PlacedFacility& other) const {
        const auto gap = [&](int mine, int theirs) {
            return mine <= theirs ? theirs - mine - side : mine - theirs - other.side;
        };
        return {gap(corner.column, other.corner.column), gap(corner.row, other.corner.row)};
    }

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, type, corner, side);
        checkLoaded(side >= 1 && isInsideBase(), "a facility lies outside its base");
    }
};

/// Moves the rooms that are connected to the first one to the front, and returns the unconnected rest.
inline std::span<PlacedFacility> moveReachableFirst(std::span<PlacedFacility> rooms) {
    auto unreached = rooms.empty() ? rooms.end() : std::next(rooms.begin());
    for (auto room = rooms.begin(); room != unreached; ++room) {
        unreached =
            std::partition(unreached, rooms.end(), [&](const PlacedFacility& other) { return other.adjoins(*room); });
    }
    return {unreached, rooms.end()};
}

/// What a base has on the day that it is placed.
struct BasePlan {
    std::string id;
    Money price;
    std::vector<PlacedFacility> facilities;
    std::vector<Ref<CraftType>> aircraft;
    std::vector<Role> soldiers;
    PerEnum<Staff, int> staff;
    std::vector<Stock> stores;
};

} // namespace lw::rules
