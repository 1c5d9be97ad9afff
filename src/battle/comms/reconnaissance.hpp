/// What was seen from the air before the squad landed.
#pragma once

#include "battle/field/geometry.hpp"

#include <vector>

namespace lw::battle {

struct Reconnaissance {
    std::vector<Spot> guns;
    std::vector<Spot> patrols; ///< Roughly where aliens were in the open. None are seen at night or in thick weather.
    std::vector<Spot> approaches; ///< Where more could come from.
    // A guess at those who are there now.
    int fewest = 0;
    int most = 0;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, guns, patrols, approaches, fewest, most); }
};

} // namespace lw::battle
