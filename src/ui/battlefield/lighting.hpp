/// The light that falls on each cell of the terrain: dim where no soldier can see, dull in bad weather, blue at night,
/// and bright round lamps, torches, fires and blasts.
#pragma once

#include "ui/battlefield/art/cell_box.hpp"
#include "ui/battlefield/sight_map.hpp"
#include "ui/battlefield/terrain/terrain.hpp"

namespace lw::ui::battlefield {

class Lighting {
public:
    /// Only the cells of `inView` are brought up to date.
    const LevelLights& lightsFor(const FieldScene& scene, const SightMap& sight, CellBox inView);

private:
    void followLamps(const battle::Field& field);

    LevelLights lamplight_; ///< Of all that shines steadily at night.
    std::optional<std::ptrdiff_t> lampsAlight_;
    LevelLights lights_;
};

} // namespace lw::ui::battlefield
