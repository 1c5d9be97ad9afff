/// What selling an aircraft brings, and what it leaves in the stores.
#pragma once

#include "core/money.hpp"
#include "geoscape/common/ids.hpp"
#include "geoscape/human/stores.hpp"

namespace lw::geoscape {
struct Theatre;
}

namespace lw::campaign {

struct AircraftSale {
    Money price;
    geoscape::Stores storesAfter;
};

/// The weapons that it came with are put back on it, from its other mounts or its base's stores. Damage takes its share
/// off the price, and the buyer keeps back the price of each weapon that is missing. The aircraft must exist.
AircraftSale saleOf(const geoscape::Theatre& theatre, geoscape::CraftId aircraft);

} // namespace lw::campaign
