/// What the characters of a plan stand for, and how each kind of room is furnished.
#pragma once

#include "rules/battle/terrain_types.hpp"
#include "rules/maps/choice.hpp"

#include <map>
#include <optional>

namespace lw::rules {

/// On a plan as it is drawn, in the order of `battle::Facing`.
enum class Compass : std::uint8_t { East, South, West, North };
constexpr auto namesOf(Compass /*tag*/) {
    return names("east", "south", "west", "north");
}

constexpr Compass turnedClockwise(Compass side, unsigned quarters) {
    return static_cast<Compass>((static_cast<unsigned>(side) + quarters) % 4);
}

constexpr Compass opposite(Compass side) {
    return turnedClockwise(side, 2);
}

constexpr bool runsNorthOrSouth(Compass side) {
    return side == Compass::South || side == Compass::North;
}

/// Where in a room a piece of furniture goes.
enum class Siting : std::uint8_t { Wall, Corner, Middle, Rows, Anywhere };
constexpr auto namesOf(Siting /*tag*/) {
    return names("wall", "corner", "middle", "rows", "anywhere");
}

struct Furniture {
    Choice<Feature> feature;
    Siting at = Siting::Wall;
    std::optional<Compass> facing;
    int count = 1;
    double everyM2 = 0; ///< Unless 0, there is one for each so much floor, up to `count`.
    double chance = 1;
    Choice<Feature> with; ///< Of one cell. These stand beside it and face it, as chairs do a table.
    int withCount = 0;
};

struct FurnishingRule {
    std::string id;
    Choice<Ground> floor; ///< Takes the place of `Ground::Floor`.
    std::vector<Furniture> furniture;
};

/// What a key leaves of the land under it. Above the ground floor, a key that keeps anything is air.
enum class Keep : std::uint8_t { Nothing, Ground, All };
constexpr auto namesOf(Keep /*tag*/) {
    return names("nothing", "ground", "all");
}

struct Key {
    Keep keep = Keep::Nothing;
    Choice<Ground> ground;   ///< If there is none, it has that of the cells around it.
    Choice<Feature> feature; ///< All are of one size.
    double chance = 1;       ///< That the feature is there.
    bool pickedOnce = false; ///< One pick serves the whole prefab.
    bool outdoors = false;   ///< It makes a yard of what would be a room.
    std::optional<Compass> facing;
    Choice<Ref<FurnishingRule>> room;
    std::string post;
};

/// A key with a mistake in it is null, so that the plans which use it are not blamed too.
using Keys = std::map<char32_t, std::shared_ptr<const Key>>;

struct LegendRule {
    std::string id;
    Keys keys;
};

} // namespace lw::rules
