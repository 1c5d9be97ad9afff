/// Rain, snow, fog and dust. They thin out where the squad can see, keep out of rooms, and are painted under the
/// figures and the plan, so that they never hide the fight.
#pragma once

#include "ui/battlefield/sight_map.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

class WeatherLayer {
public:
    void follow(const FieldScene& scene);

    /// `projection` is to pixels. The terrain that `relief` describes has just been painted.
    void paint(Canvas& canvas, FieldProjection projection, const FieldScene& scene, const SightMap& sight,
               const Relief& relief) const;

private:
    float followedAtSeconds_ = 0;
    float seconds_ = 0; ///< It stops in a pause, but does not race when the battle does.
};

} // namespace lw::ui::battlefield
