#include "ui/battlefield/battlefield.hpp"

#include "ui/battlefield/engagement_marks.hpp"
#include "ui/battlefield/figure_layer.hpp"
#include "ui/battlefield/fire_and_smoke.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/weapon_effects.hpp"
#include "ui/kit/paint/bands.hpp"

namespace lw::ui::battlefield {

namespace {

/// The box includes cells beyond the edge of the picture whose upper levels rise into it.
CellBox cellsInView(const Brush& brush, const battle::Field& field) {
    constexpr float marginM = 4;
    Rect areaM = brush.groundM().inset(-marginM);
    areaM.h += floorHeightM(battle::mostLevels) * northPerHeight;
    return CellBox::under(areaM, field);
}

bool showsPlan(const FieldScene& scene) {
    return scene.overlays.plan && !(scene.briefing && scene.view.engagement);
}

} // namespace

void Battlefield::show(Ui& ui, Rect area, const Viewpoint& viewpoint, const FieldScene& scene) {
    Canvas& canvas = ui.canvas();
    const ClipScope clip(canvas, area);
    const FieldProjection projection = viewpoint.projection();
    toPixels_ = viewpoint.pixelProjection();
    pixelsPerUnit_ = canvas.scale();
    animator_.follow(scene);
    if (canvas.isPainting()) {
        paintField(canvas, viewpoint, scene);
    }
    // The plan has been painted in shares, and only its labels are wanted here.
    Canvas unpainted = canvas;
    unpainted.setPainting(false);
    std::vector<MarkLabel> marks =
        showsPlan(scene) ? paintPlan(unpainted, projection, scene) : std::vector<MarkLabel>();
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        if (scene.overlays.plan || scene.isSelected(soldier.figure.id)) {
            // The way to the first is the soldier's own path, once that is being walked.
            const bool begun = !soldier.steps.empty() && !soldier.path.empty();
            paintSteps(ui, projection, begun ? soldier.steps.front().post : soldier.figure.position, soldier.steps,
                       colourOf(soldier));
        }
    }
    if (!scene.view.outcome) {
        const std::vector<MarkLabel> objectives = paintEngagement(ui, projection, scene);
        marks.insert(marks.begin(), objectives.begin(), objectives.end());
    }
    ui.proofreader().setOnMap(true);
    showTags(ui, projection, scene, marks);
    ui.proofreader().setOnMap(false);
}

void Battlefield::paintField(Canvas& canvas, const Viewpoint& viewpoint, const FieldScene& scene) {
    const Brush brush(canvas.target(), canvas.writable(), toPixels_);
    const CellBox inView = cellsInView(brush, *scene.view.field);
    sight_.follow(scene);
    terrain_.paint(canvas.target(), canvas.writable(), toPixels_, viewpoint.restingPixelsPerMetre(), scene.view,
                   scene.cutaway, lighting_.lightsFor(scene, sight_, inView));
    weather_.follow(scene);
    const FieldProjection projection = viewpoint.projection();
    const float size = figureSize(projection.perMetre);
    inShares(canvas.writable().top, canvas.writable().bottom, [&](int top, int bottom) {
        Canvas rows = canvas.onlyRows(top, bottom);
        Brush rowsBrush = brush.onlyRows(top, bottom);
        weather_.paint(rows, toPixels_, scene, sight_, terrain_.relief());
        paintFireAndSmoke(rowsBrush, scene, terrain_.relief(), inView);
        if (showsPlan(scene)) {
            paintPlan(rows, projection, scene);
        }
        paintRoutesAndSight(rows, projection, scene);
        paintFigures(rowsBrush, scene, animator_, terrain_.relief(), size);
        paintShooting(rowsBrush, scene, size);
    });
}

Spot Battlefield::placeAt(Point point, const battle::Field& field) const {
    const Spot surface = surfaceAt(terrain_.relief(), toPixels_, point * pixelsPerUnit_);
    return field.contains(cellAt(surface)) ? field.settled(surface) : onLevel(surface, 0);
}

const AgentView* figureAt(const FieldScene& scene, FieldProjection projection, Point place) {
    const AgentView* nearest = nullptr;
    float least = pickingRadius(projection.perMetre);
    scene.forEachFigure([&](const AgentView& figure) {
        const float hull =
            figure.unit->vehicle ? static_cast<float>(figure.unit->vehicle->widthM) * 0.4F * projection.perMetre : 0;
        const float away = std::max(0.0F, length(middleOf(figure, scene, projection) - place) - hull);
        if (away < least && figure.aboard == AgentId{} && figure.status != battle::Status::Dead &&
            figure.status != battle::Status::Escaped) {
            least = away;
            nearest = &figure;
        }
    });
    return nearest;
}

Rect actionIn(const FieldScene& scene) {
    constexpr double concernM = 52;
    constexpr double aheadM = 25;
    constexpr float marginM = 8;
    constexpr float headroomM = 4;
    const battle::PlanView& plan = scene.view.plan;
    const Spot goal = plan.manoeuvre == battle::Manoeuvre::Withdrawal
                          ? scene.view.field->exit
                          : plan.target.value_or(scene.view.field->objective);
    const auto interest = [&](const SquadMemberView& soldier) {
        return std::tuple(isActive(soldier.figure), scene.isSelected(soldier.figure.id), !soldier.auxiliary,
                          plan.phase == battle::Phase::Scout && soldier.role == battle::Role::Scout,
                          -distance(soldier.figure.position, goal));
    };
    // The aliens may see no soldier at all.
    const Spot lead = scene.view.soldiers.empty()
                          ? scene.view.field->objective
                          : scene.placeOf(std::ranges::max_element(scene.view.soldiers, {}, interest)->figure);

    const auto inPicture = [](Spot place) { return groundBehind(raised(place)); };

    // Stragglers are left out, or one of them would keep the view far off.
    std::vector<Point> places{inPicture(lead)};
    const auto include = [&](Spot place) {
        if (within(place, lead, concernM)) {
            places.push_back(inPicture(place));
        }
    };
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        include(isActive(soldier.figure) ? scene.placeOf(soldier.figure) : lead);
    }
    for (const AgentView& other : scene.view.others) {
        include(other.side == battle::Faction::Aliens && isActive(other) ? other.position : lead);
    }
    if (plan.coverLine) {
        places.insert(places.end(), {inPicture(middleOf(*plan.coverLine)), inPicture(plan.breachPoint.value_or(goal)),
                                     inPicture(goal)});
    } else {
        include(lead + direction(lead, goal) * std::min(distance(lead, goal), aheadM));
    }
    const auto [west, east] = std::ranges::minmax(places, {}, &Point::x);
    const auto [north, south] = std::ranges::minmax(places, {}, &Point::y);
    // More room to the north, where figures and their call-outs rise and the plan's card lies.
    return Rect{west.x, north.y - headroomM, east.x - west.x, south.y - north.y + headroomM}.inset(-marginM);
}

} // namespace lw::ui::battlefield
