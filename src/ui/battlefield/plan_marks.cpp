#include "ui/battlefield/plan_marks.hpp"

#include "battle/field/sight.hpp"
#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "words/battle_words.hpp"

#include <array>
#include <ranges>

namespace lw::ui::battlefield {
namespace {

using battle::Manoeuvre;
using battle::Phase;
using battle::Role;

constexpr Colour casing{0x04070C, 0.45F};
constexpr float positionRadiusM = 6;
constexpr float roomRadiusM = 2.5F;

Point unitFrom(Point from, Point to) {
    return pointOf(direction(vectorOf(from), vectorOf(to)));
}

Point perpendicularTo(Point way) {
    return {-way.y, way.x};
}

/// Rounds off the corners of a route, keeping its ends.
std::vector<Point> rounded(const std::vector<Point>& route) {
    std::vector<Point> smooth{route.front()};
    for (std::size_t i = 1; i < route.size(); ++i) {
        const Point leg = route[i] - route[i - 1];
        smooth.insert(smooth.end(), {route[i - 1] + leg * 0.25F, route[i - 1] + leg * 0.75F});
    }
    smooth.push_back(route.back());
    return smooth;
}

/// A broad arrow that swells from its tail, and stops `shortBy` before the end of the route.
void paintBroadArrow(Canvas& canvas, std::vector<Point> route, float shortBy, Colour colour) {
    constexpr float headLength = 18;
    const Point goal = route.back();
    route = rounded(rounded(rounded(route)));
    while (route.size() > 1 && length(route[route.size() - 2] - goal) < shortBy + headLength) {
        route.pop_back();
    }
    if (route.size() < 3 || length(route.front() - goal) < shortBy + 3 * headLength) {
        return;
    }
    const Point way = unitFrom(route[route.size() - 2], goal);
    route.back() = goal - way * (shortBy + headLength);

    std::vector<Point> outline;
    std::vector<Point> otherSide;
    for (std::size_t i = 0; i < route.size(); ++i) {
        const Point along = i + 1 < route.size() ? unitFrom(route[i == 0 ? 0 : i - 1], route[i + 1]) : way;
        const Point half =
            perpendicularTo(along) * (1.5F + 4 * static_cast<float>(i) / static_cast<float>(route.size()));
        outline.push_back(route[i] + half);
        otherSide.push_back(route[i] - half);
    }
    const Point neck = route.back();
    outline.insert(outline.end(),
                   {neck + perpendicularTo(way) * 12, neck + way * headLength, neck - perpendicularTo(way) * 12});
    outline.insert(outline.end(), otherSide.rbegin(), otherSide.rend());
    canvas.polyline(outline, casing, 3);
    canvas.polygon(outline, colour.faded(0.55F));
    canvas.polyline(outline, colour, 1);
}

/// A line with teeth towards the enemy, and the ground that it sweeps.
void paintCoverLine(Canvas& canvas, Point first, Point last, std::optional<Point> target, float targetRadius) {
    constexpr Colour colour = colourOf(Role::Cover);
    const Point along = unitFrom(first, last);
    Point out = perpendicularTo(along);
    if (target) {
        out = out * (dot(vectorOf(*target - first), vectorOf(out)) < 0 ? -1.0F : 1.0F);
        const std::array sweep{first, *target - along * targetRadius * 0.6F, *target + along * targetRadius * 0.6F,
                               last};
        canvas.polygon(sweep, lit(colour, 0.75F).faded(0.16F));
        paintCasedDashes(canvas, std::span(sweep).first(2), colour.faded(0.8F), 1.2F, 6);
        paintCasedDashes(canvas, std::span(sweep).last(2), colour.faded(0.8F), 1.2F, 6);
    }
    canvas.line(first, last, casing, 5);
    canvas.line(first, last, colour, 2.5F);
    const int teeth = std::max(2, static_cast<int>(length(last - first) / 20));
    for (int tooth = 0; tooth < teeth; ++tooth) {
        const Point root = first + (last - first) * ((static_cast<float>(tooth) + 0.5F) / static_cast<float>(teeth));
        canvas.polygon(std::array{root - along * 5, root + out * 8, root + along * 5}, colour);
    }
}

/// From the soldier along what is left of their path, at every `spacingM` or more.
std::vector<Point> routeOf(const SquadMemberView& soldier, FieldProjection projection, const FieldScene& scene,
                           double spacingM) {
    Spot last = scene.placeOf(soldier.figure);
    std::vector<Point> route{projection(raised(last))};
    for (std::size_t i = 0; i < soldier.path.size(); ++i) {
        const Spot step = soldier.path[i];
        // Both ends of a flight of stairs are kept, so that the route is seen to climb.
        if (i + 1 == soldier.path.size() || !withinOnLevel(step, last, spacingM) ||
            soldier.path[i + 1].level != step.level) {
            route.push_back(projection(raised(step)));
            last = step;
        }
    }
    return route;
}

/// An arrow from the first soldier in a role to a goal: by the soldier's own path, if that is where it leads.
void paintAdvance(Canvas& canvas, FieldProjection projection, const FieldScene& scene, Role role, Spot goal,
                  float shortBy) {
    constexpr double nearGoalM = 10;
    const auto soldier = std::ranges::find_if(scene.view.soldiers, [&](const SquadMemberView& each) {
        return each.role == role && !each.auxiliary && isActive(each.figure);
    });
    if (soldier == scene.view.soldiers.end() || within(soldier->figure.position, goal, nearGoalM)) {
        return;
    }
    const Vec2 bound = soldier->path.empty() ? soldier->figure.position : soldier->path.back();
    if (distance(bound, goal) > distance(soldier->figure.position, goal) + 3) {
        return; // Such as a Scout on the way back.
    }
    std::vector<Point> route = routeOf(*soldier, projection, scene, 9);
    const bool leadsThere = within(bound, goal, nearGoalM);
    route.resize(leadsThere ? route.size() - 1 : 1);
    route.push_back(projection(raised(goal)));
    paintBroadArrow(canvas, route, shortBy, colourOf(role));
}

void paintApproach(Canvas& canvas, FieldProjection projection, const FieldScene& scene) {
    const auto leader = std::ranges::find_if(scene.view.soldiers, [](const SquadMemberView& each) {
        return each.role == Role::Leader && isActive(each.figure);
    });
    if (leader == scene.view.soldiers.end()) {
        return;
    }
    std::vector<Point> route{projection(raised(scene.placeOf(leader->figure)))};
    std::ranges::transform(scene.view.plan.route | std::views::reverse, std::back_inserter(route),
                           [&](Spot end) { return projection(raised(end)); });
    paintBroadArrow(canvas, route, 2 * projection.perMetre, colourOf(Role::Leader));
}

void paintFlanking(Canvas& canvas, FieldProjection projection, const FieldScene& scene) {
    const battle::PlanView& plan = scene.view.plan;
    if (plan.phase <= Phase::MoveUp) {
        paintAdvance(canvas, projection, scene, Role::Breach, *plan.breachPoint, 12);
    }
    if (plan.target) {
        paintBroadArrow(canvas, {projection(raised(*plan.breachPoint)), projection(raised(*plan.target))},
                        2 * projection.perMetre, colourOf(Role::Breach));
    }
}

Text targetName(Manoeuvre manoeuvre) {
    switch (manoeuvre) {
    case Manoeuvre::Patrol: return tr("Search here");
    case Manoeuvre::Ambush: return tr("Killing ground");
    case Manoeuvre::ClearRooms: return tr("Next room");
    case Manoeuvre::Capture: return tr("Take it alive");
    default: return tr("Enemy position");
    }
}

void paintSight(Canvas& canvas, FieldProjection projection, const FieldScene& scene, const SquadMemberView& soldier) {
    constexpr int rays = 56;
    constexpr double wedgeM = 9;
    const battle::Field& field = *scene.view.field;
    const Spot eye = scene.placeOf(soldier.figure);
    std::vector<Point> cone{projection(raised(eye))};
    std::vector<Point> wedge = cone;
    for (int ray = 0; ray <= rays; ++ray) {
        const Vec2 way = turned(soldier.figure.facing, battle::halfFieldOfViewDegrees * (2.0 * ray / rays - 1));
        const Vec2 far = eye + way * soldier.sightM;
        const double farAltitudeM =
            eyeAt(field, field.clamped(onLevel(far, eye.level)), battle::BodyPosture::Stand).altitudeM;
        const double reachM = reach(field, eyeAt(field, eye, soldier.figure.stance), {far, farAltitudeM});
        cone.push_back(projection(raised(eye + way * reachM)));
        wedge.push_back(projection(raised(eye + way * std::min(reachM, wedgeM))));
    }
    // Only the near end is filled, since whole cones would hide the field.
    canvas.polygon(wedge, lit(colourOf(soldier.role), 0.85F).faded(0.2F));
    if (scene.overlays.sight) {
        cone.push_back(cone.front());
        canvas.polyline(cone, casing.faded(0.4F), 2.2F);
        canvas.polyline(cone, colourOf(soldier.role).faded(scene.isSelected(soldier.figure.id) ? 0.9F : 0.5F), 1);
    }
}

void paintRoute(Canvas& canvas, FieldProjection projection, const FieldScene& scene, const SquadMemberView& soldier) {
    if (soldier.path.empty()) {
        return;
    }
    const Colour colour = colourOf(soldier.role).faded(scene.isSelected(soldier.figure.id) ? 1 : 0.75F);
    std::vector<Point> route = rounded(routeOf(soldier, projection, scene, 2));
    // From the far end, so that the dashes stand still as the soldier walks.
    std::ranges::reverse(route);
    paintCasedDashes(canvas, route, colour, 1.4F, 4);
    canvas.ring(route.front(), 3.5F, colour, 1.4F);
}

bool isOnTheMove(Phase phase) {
    return std::ranges::count(std::array{Phase::Secure, Phase::Rally, Phase::Plan, Phase::Ambush, Phase::Capture},
                              phase) == 0;
}

/// Null unless just one is selected.
const SquadMemberView* loneSelected(const FieldScene& scene) {
    return scene.selected.size() == 1 ? scene.soldier(scene.selected.front()) : nullptr;
}

} // namespace

void paintCasedDashes(Canvas& canvas, std::span<const Point> points, Colour colour, float width, float dash) {
    canvas.dashed(points, casing.faded(colour.opacity), width + 1.6F, dash);
    canvas.dashed(points, colour, width, dash);
}

void paintDashedRing(Canvas& canvas, Point centre, float radius, Colour colour) {
    constexpr int sides = 48;
    std::vector<Point> points;
    for (int i = 0; i <= sides; ++i) {
        const Point3 out = radial(fullTurn * static_cast<float>(i) / sides, radius);
        points.push_back(centre + Point{out.x, out.y});
    }
    paintCasedDashes(canvas, points, colour, 2.2F, 9);
}

void paintFlag(Canvas& canvas, Point foot, Colour colour) {
    const Point top = foot - Point{0, 22};
    canvas.disc(foot, 3.5F, casing);
    canvas.line(foot, top, casing, 4);
    canvas.line(foot, top, colour, 1.6F);
    canvas.polygon(std::array{top, top + Point{14, 5}, top + Point{0, 10}}, colour);
}

namespace {

struct Flag {
    Spot at;
    Text name;
    Colour colour;
};

/// The flags that do not depend on the manoeuvre.
std::vector<Flag> standingFlags(const FieldScene& scene) {
    const battle::PlanView& plan = scene.view.plan;
    std::vector<Flag> flags;
    if (plan.phase <= Phase::Plan && plan.rally != plan.objective) {
        flags.push_back({plan.rally, tr("Rally point"), palette::text});
    }
    // The Overmind's seat stands on the objective, and is plain to see without a flag.
    if (!scene.view.engagement &&
        std::ranges::none_of(scene.view.others, [](const AgentView& other) { return other.unit->seat; })) {
        flags.push_back({plan.objective, trc("mark on the battlefield", "Objective"), palette::warning});
    }
    // A player who has taken over a soldier needs to see where the Leader expects them.
    if (const SquadMemberView* soldier = loneSelected(scene); soldier && soldier->takenOver && soldier->post) {
        // TRANSLATORS: The place where the Leader wants this soldier.
        const Text name = tr("{soldier}'s post", {{"soldier", shownName(*soldier)}});
        flags.push_back({*soldier->post, name, colourOf(soldier->role)});
    }
    return flags;
}

} // namespace

std::vector<MarkLabel> paintPlan(Canvas& canvas, FieldProjection projection, const FieldScene& scene) {
    const battle::PlanView& plan = scene.view.plan;
    const float radius =
        (plan.phase == Phase::ClearRooms || plan.phase == Phase::Capture ? roomRadiusM : positionRadiusM) *
        projection.perMetre;
    std::vector<MarkLabel> marks;
    const auto flag = [&](Spot at, Text name, Colour colour) {
        paintFlag(canvas, projection(raised(at)), colour);
        marks.push_back({std::move(name), projection(raised(at)) - Point{0, 12}, 17, colour});
    };
    if (plan.manoeuvre == Manoeuvre::Withdrawal || plan.manoeuvre == Manoeuvre::Extraction) {
        paintAdvance(canvas, projection, scene, Role::Leader, scene.view.field->exit, 12);
        flag(scene.view.field->exit, tr("Way out"), palette::warning);
        return marks;
    }
    const std::optional<Point> target = plan.target ? std::optional(projection(raised(*plan.target))) : std::nullopt;
    if (plan.coverLine) {
        if (plan.phase == Phase::MoveUp) {
            paintAdvance(canvas, projection, scene, Role::Cover, middleOf(*plan.coverLine), 14);
        }
        paintCoverLine(canvas, projection(raised(plan.coverLine->first)), projection(raised(plan.coverLine->second)),
                       target, radius);
        marks.push_back({plan.manoeuvre == Manoeuvre::Assault ? tr("Cover line") : tr("Firing line"),
                         projection(raised(plan.coverLine->second)), 8, colourOf(Role::Cover)});
    }
    if (plan.breachPoint) {
        paintFlanking(canvas, projection, scene);
        marks.push_back({tr("Breach point"), projection(raised(*plan.breachPoint)), 15, colourOf(Role::Breach)});
    } else if (plan.manoeuvre == Manoeuvre::Approach) {
        paintApproach(canvas, projection, scene);
    } else if (!plan.coverLine && isOnTheMove(plan.phase)) {
        paintAdvance(canvas, projection, scene, plan.phase == Phase::Scout ? Role::Scout : Role::Leader,
                     plan.target.value_or(scene.view.field->objective), radius);
    }
    if (target && plan.phase != Phase::Rally && plan.manoeuvre < Manoeuvre::Approach) {
        const Colour colour = plan.manoeuvre == Manoeuvre::Patrol ? palette::warning : palette::danger;
        paintDashedRing(canvas, *target, radius, colour);
        marks.push_back({targetName(plan.manoeuvre), *target, radius + 6, colour});
    }
    for (const Flag& standing : standingFlags(scene)) {
        flag(standing.at, standing.name, standing.colour);
    }
    return marks;
}

void paintRoutesAndSight(Canvas& canvas, FieldProjection projection, const FieldScene& scene) {
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        const bool selected = scene.isSelected(soldier.figure.id);
        if (!isActive(soldier.figure)) {
            continue;
        }
        if (scene.overlays.sight || (selected && scene.selected.size() == 1)) {
            paintSight(canvas, projection, scene, soldier);
        }
        if (selected || scene.overlays.plan) {
            paintRoute(canvas, projection, scene, soldier);
        }
        const auto target = std::ranges::find(scene.view.others, soldier.target, &AgentView::id);
        if (selected && target != scene.view.others.end()) {
            canvas.dashed(std::array{middleOf(*target, scene, projection), middleOf(soldier.figure, scene, projection)},
                          palette::danger.faded(0.7F), 1, 3);
        }
    }
}

} // namespace lw::ui::battlefield
