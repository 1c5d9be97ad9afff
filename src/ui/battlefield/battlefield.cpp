#include "ui/battlefield/battlefield.hpp"

#include "ui/battlefield/figure_layer.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/weapon_effects.hpp"

namespace lw::ui::battlefield {

void Battlefield::show(Ui& ui, Rect area, const Viewpoint& viewpoint, const FieldScene& scene) {
    Canvas& canvas = ui.canvas();
    const ClipScope clip(canvas, area);
    const FieldProjection projection = viewpoint.projection();
    const float size = figureSize(projection.perMetre);
    if (canvas.isPainting()) {
        paintGround(canvas, viewpoint, scene);
    }
    const std::vector<MarkLabel> marks =
        scene.overlays.plan ? paintPlan(canvas, projection, scene) : std::vector<MarkLabel>();
    if (canvas.isPainting()) {
        Brush brush(canvas.target(), canvas.writable(), viewpoint.pixelProjection());
        paintFireAndSmoke(brush, scene);
        paintRoutesAndSight(canvas, projection, scene);
        paintFigures(brush, scene, size);
        paintShooting(brush, scene, size);
    }
    ui.proofreader().setOnMap(true);
    showTags(ui, projection, scene, marks);
    ui.proofreader().setOnMap(false);
}

void Battlefield::paintGround(Canvas& canvas, const Viewpoint& viewpoint, const FieldScene& scene) {
    const FieldProjection projection = viewpoint.projection();
    const Rect all = canvas.clip();
    const float side = battle::usualField * projection.perMetre;
    const Rect field = Rect{projection.origin.x, projection.origin.y, side, side}.within(all);
    for (const Rect beyond :
         {Rect{all.x, all.y, all.w, field.y - all.y}, Rect{all.x, field.bottom(), all.w, all.bottom() - field.bottom()},
          Rect{all.x, field.y, field.x - all.x, field.h},
          Rect{field.right(), field.y, all.right() - field.right(), field.h}}) {
        canvas.fill(beyond, palette::night);
    }
    if (!terrain_) {
        terrain_.emplace(scene.view);
    }
    const PixelBox box = canvas.toPixels(field).within(canvas.writable());
    terrain_->paint(canvas.target(), box, viewpoint.pixelProjection(), viewpoint.restingPixelsPerMetre(), scene.view);
    lighting_.apply(canvas.target(), box, viewpoint.pixelProjection(), scene);
}

const AgentView* figureAt(const FieldScene& scene, FieldProjection projection, Point place) {
    const float size = figureSize(projection.perMetre);
    const AgentView* nearest = nullptr;
    float least = size * projection.perMetre;
    const auto consider = [&](const AgentView& figure) {
        const float away = length(projection(point3Of(scene.placeOf(figure), 0.7F * size)) - place);
        if (away < least && figure.status != battle::Status::Dead && figure.status != battle::Status::Escaped) {
            least = away;
            nearest = &figure;
        }
    };
    std::ranges::for_each(scene.view.soldiers, consider, &SquadMemberView::figure);
    std::ranges::for_each(scene.view.others, consider);
    return nearest;
}

Rect actionIn(const FieldScene& scene) {
    constexpr double concernM = 52;
    constexpr double aheadM = 25;
    constexpr float marginM = 8;
    constexpr float headroomM = 4;
    const battle::PlanView& plan = scene.view.plan;
    const Vec2 goal =
        plan.manoeuvre == battle::Manoeuvre::Withdrawal ? scene.view.field->exit : plan.target.value_or(plan.objective);
    const auto interest = [&](const SquadMemberView& soldier) {
        return std::tuple(isActive(soldier.figure), scene.isSelected(soldier.figure.id),
                          plan.phase == battle::Phase::Scout && soldier.role == battle::Role::Scout,
                          -distance(soldier.figure.position, goal));
    };
    const Vec2 lead = scene.placeOf(std::ranges::max_element(scene.view.soldiers, {}, interest)->figure);

    // Stragglers are left out, or one of them would keep the view far off.
    std::vector<Point> places{pointOf(lead)};
    const auto include = [&](Vec2 place) {
        if (within(place, lead, concernM)) {
            places.push_back(pointOf(place));
        }
    };
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        include(isActive(soldier.figure) ? scene.placeOf(soldier.figure) : lead);
    }
    for (const AgentView& other : scene.view.others) {
        include(other.side == battle::Faction::Aliens && isActive(other) ? other.position : lead);
    }
    if (plan.coverLine) {
        places.insert(places.end(),
                      {pointOf(middleOf(*plan.coverLine)), pointOf(plan.breachPoint.value_or(goal)), pointOf(goal)});
    } else {
        include(lead + direction(lead, goal) * std::min(distance(lead, goal), aheadM));
    }
    const auto [west, east] = std::ranges::minmax(places, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(places, {}, &Point::y);
    // More room to the north, where figures and their call-outs rise and the plan's card lies.
    return Rect{west.x, north.y - headroomM, east.x - west.x, south.y - north.y + headroomM}.inset(-marginM);
}

} // namespace lw::ui::battlefield
