/// The picture of a battle, layer on layer: terrain, light, the plan, figures, fire and shots, and tags.
#pragma once

#include "ui/battlefield/lighting.hpp"
#include "ui/battlefield/terrain/terrain.hpp"
#include "ui/battlefield/viewpoint.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

/// Holds only caches, for one battle.
class Battlefield {
public:
    /// `area` is the one that the viewpoint fills.
    void show(Ui& ui, Rect area, const Viewpoint& viewpoint, const FieldScene& scene);

private:
    void paintGround(Canvas& canvas, const Viewpoint& viewpoint, const FieldScene& scene);

    std::optional<Terrain> terrain_; ///< Made when it is first painted, which a skipped battle may never be.
    Lighting lighting_;
};

/// The living figure nearest to a point in the picture, if the point is on it. Null if there is none.
const AgentView* figureAt(const FieldScene& scene, FieldProjection projection, Point place);

/// The part of the field where the squad is busy, for the viewpoint to follow.
Rect actionIn(const FieldScene& scene);

} // namespace lw::ui::battlefield
