/// Where a vehicle can go.
#pragma once

#include "battle/field/paths.hpp"
#include "rules/battle/force_rules.hpp"

namespace lw::battle {

/// Whether it can have its middle on the cell: all round is open ground under the sky, or what it can crush.
bool isDrivable(const Field& field, Cell cell, const rules::VehicleRule& vehicle);

/// The way to `to`, or as near to it as the vehicle can come. It prefers roads, and goes round `others`.
Path findDrive(const Field& field, Cell from, Cell to, const rules::VehicleRule& vehicle,
               std::span<const VehicleFootprint> others = {});

/// The drivable cell that is nearest to a spot and clear of `others`. Failing that, the spot's own.
Spot parkingNear(const Field& field, Spot spot, const rules::VehicleRule& vehicle,
                 std::span<const VehicleFootprint> others);

} // namespace lw::battle
