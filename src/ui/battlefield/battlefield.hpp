/// The picture of a battle, layer on layer: lit terrain, weather, fire and smoke, the plan, figures, shots, and tags.
#pragma once

#include "ui/battlefield/animator.hpp"
#include "ui/battlefield/lighting.hpp"
#include "ui/battlefield/terrain/terrain.hpp"
#include "ui/battlefield/viewpoint.hpp"
#include "ui/battlefield/weather.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

/// Holds only caches and the state of animations, for one battle.
class Battlefield {
public:
    /// `area` is the one that the viewpoint fills.
    void show(Ui& ui, Rect area, const Viewpoint& viewpoint, const FieldScene& scene);

    /// The floor that the last picture showed at a point, in layout units. It may be off the field.
    Spot placeAt(Point point, const battle::Field& field) const;

private:
    void paintField(Canvas& canvas, const Viewpoint& viewpoint, const FieldScene& scene);

    Terrain terrain_;
    SightMap sight_;
    Lighting lighting_;
    WeatherLayer weather_;
    Animator animator_;

    FieldProjection toPixels_;
    float pixelsPerUnit_ = 1;
};

/// How near to a figure's middle the pointer must be, in layout units.
constexpr float pickingRadius(float unitsPerMetre) {
    return std::max(0.8F * unitsPerMetre, 14.0F);
}

/// The living figure nearest to a point in the picture, if the point is on it. Null if there is none.
const AgentView* figureAt(const FieldScene& scene, FieldProjection projection, Point place);

/// The part of the field where the squad is busy, for the viewpoint to follow.
Rect actionIn(const FieldScene& scene);

} // namespace lw::ui::battlefield
