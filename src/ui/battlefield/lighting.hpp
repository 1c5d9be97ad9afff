/// The light that falls on the terrain: dim where no soldier can see, blue at night, and bright round lamps, fires
/// and blasts. It is worked out for each cell, and spread smoothly over the picture.
#pragma once

#include "ui/battlefield/art/cells.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

class Lighting {
public:
    /// `projection` is from metres to pixels.
    void apply(Image& target, PixelBox box, FieldProjection projection, const FieldScene& scene);

private:
    void followSight(const FieldScene& scene);
    void addLight(Vec2 source, double reachM, Colour colour, Vec2 beam = {});
    void addLamps(const FieldScene& scene);
    void addFlames(const FieldScene& scene);

    CellMap inSight_;
    CellMap easedSight_; ///< Eases towards `inSight_`, so that the fog of war changes smoothly.
    std::optional<Duration> lookedAt_;
    float shownAtSeconds_ = 0;
    Image light_{battle::usualField, battle::usualField};
};

} // namespace lw::ui::battlefield
