/// Stands a prefab on a field: turned, mirrored, in a style, in one of its variants, and furnished.
#pragma once

#include "battle/field/field.hpp"
#include "rules/maps/prefab.hpp"

namespace lw::battle {

struct Placement {
    Cell corner; ///< The north-west cell of what it covers once it is turned.
    Facing front = Facing::South;
    bool mirrored = false; ///< Left for right, as seen from its front.
};

/// A cell that a plan marks for someone, such as an officer's seat. It is walkable and within the prefab's reach.
struct Post {
    std::string_view id;
    Cell cell;
    Facing facing = Facing::South;
};

struct Entrance {
    Cell door;
    Facing out = Facing::South;
};

struct Stamped {
    std::size_t firstRoom = 0;     ///< Its rooms are the last of `Field::rooms`, from here on.
    std::size_t firstLandmark = 0; ///< Likewise: one for each building on a lot, and one for a craft.
    std::vector<Post> posts;
    std::vector<Entrance> entrances; ///< The outer doors of the ground floor.
};

/// East to west and north to south, in cells.
Cell footprintOf(const rules::PrefabRule& prefab, Facing front);

/// All of the footprint must be on the field. The land under what is drawn is levelled. Every room can be reached from
/// the edge of the footprint, if the cells that the plan leaves as it finds them can be walked on. Nothing is marked
/// `outOfReach`. Rooms and landmarks past the field's limits are built but not listed.
Stamped stamp(Field& field, const rules::PrefabRule& prefab, Placement placement, const rules::StyleRule& style,
              Random& random);

} // namespace lw::battle
