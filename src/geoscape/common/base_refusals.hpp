/// Why something does not fit into a base.
#pragma once

#include "geoscape/common/labels.hpp"

namespace lw::geoscape {

enum class Accommodation : std::uint8_t { Berth, Bed, Cell };

struct NoRoom {
    BaseLabel base;
    Accommodation lacks{};
    int free = 0;
};

struct BadPlacement {
    enum class PlacementFault : std::uint8_t { OutsideBase, Overlaps, Detached };

    PlacementFault why{};
    Ref<rules::FacilityType> inTheWay; ///< For `Overlaps`.
};

} // namespace lw::geoscape
