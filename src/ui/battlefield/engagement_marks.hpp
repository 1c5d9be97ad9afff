/// What an engagement adds to the map: its objectives, and in the briefing the zones, the route and what reconnaissance
/// saw. Also the steps that the player has queued.
#pragma once

#include "ui/battlefield/plan_marks.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui::battlefield {

/// Of the badge that marks an objective or a landing zone, in layout units.
inline constexpr float badgeRadius = 13;

/// Where an objective's badge floats, over one of its spots.
inline Point badgeOver(Spot spot, FieldProjection projection) {
    return projection(raised(spot, 2.5F)) - Point{0, badgeRadius + 4};
}

std::vector<MarkLabel> paintEngagement(Ui& ui, FieldProjection projection, const FieldScene& scene);

/// The spot of the objective whose badge is at this point, if one's is.
std::optional<Spot> objectiveAt(const FieldScene& scene, FieldProjection projection, Point point);
/// One soldier's steps, from `from`. A post that has cover shows a shield.
void paintSteps(Ui& ui, FieldProjection projection, Spot from, std::span<const battle::QueuedStep> steps,
                Colour colour);

} // namespace lw::ui::battlefield
