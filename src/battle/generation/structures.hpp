/// The few things that are built without a prefab.
#pragma once

#include "battle/generation/generated_map.hpp"
#include "battle/generation/plot.hpp"

namespace lw::battle {

/// One storey, with walls of `wall` around and across the plot, doors, a roof, and windows if people built it. It takes
/// the place of what was there.
void raiseBuilding(Field& field, const Plot& plot, Feature wall, Random& random);

/// Makes one room of the plot's bare floor, and puts a little furniture in it.
void addRoom(Field& field, const Plot& plot, Feature furniture, Random& random);

/// Where the squad steps out, and the way that the transport's nose points.
struct Landing {
    Spot ramp;
    Facing nose = Facing::East;

    /// The ground that the transport and the squad need.
    Plot zone() const;
};

void landTransport(Field& field, const Landing& landing);
/// Takes the transport that has landed away from where it stands, and lands it again.
void moveTransport(Field& field, const Landing& landing);

inline constexpr double emplacementRadiusM = 3.9;

Emplacement digEmplacement(Field& field, Spot centre, Vec2 facing);

/// Takes away all that stands on the cell and above it.
void raze(Field& field, Cell cell);

/// Takes away the floors over the plot that no longer join one with a wall under it.
void dropFloatingFloors(Field& field, const Plot& plot);

} // namespace lw::battle
