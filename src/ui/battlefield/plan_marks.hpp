/// The Leader's plan, drawn on the field as on a map: where the enemy is, the cover line and its field of fire, the
/// way round to the breach point, and each soldier's route. Also what each soldier can see.
#pragma once

#include "ui/battlefield/scene.hpp"
#include "ui/kit/paint/canvas.hpp"
#include "words/text.hpp"

namespace lw::ui::battlefield {

/// A name for a mark, to be written beside it where there is room.
struct MarkLabel {
    Text text;
    Point at;
    float gap = 0;
    Colour colour;
};

std::vector<MarkLabel> paintPlan(Canvas& canvas, FieldProjection projection, const FieldScene& scene);

/// The routes, targets and sight cones of the selected soldiers, and of the rest as the overlays ask.
void paintRoutesAndSight(Canvas& canvas, FieldProjection projection, const FieldScene& scene);

/// A dark outline keeps the dashes visible on sand and snow.
void paintCasedDashes(Canvas& canvas, std::span<const Point> points, Colour colour, float width, float dash);
void paintDashedRing(Canvas& canvas, Point centre, float radius, Colour colour);
void paintFlag(Canvas& canvas, Point foot, Colour colour);

/// The point by which the player drags the cover line.
inline Spot middleOf(const std::pair<Spot, Spot>& line) {
    return line.first + (line.second - line.first) * 0.5;
}

} // namespace lw::ui::battlefield
