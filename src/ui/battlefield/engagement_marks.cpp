#include "ui/battlefield/engagement_marks.hpp"

#include "ui/battlefield/art/noise.hpp"
#include "ui/battlefield/engagement_words.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr Colour badgeFace{0x04070C, 0.86F};
constexpr Icon transportIcon{"<path d='M12 3V21M3 11L12 8L21 11M8 20L12 18L16 20'/>"};
constexpr Icon gunIcon{"<path d='M4 9H20M9 9L6 19M11 9L15 19M4 6V12'/>"};
constexpr Icon patrolIcon{
    "<path d='M2.5 12Q12 2.5 21.5 12Q12 21.5 2.5 12Z'/><circle fill='#fff' cx='12' cy='12' r='2'/>"};
constexpr Icon approachIcon{"<path d='M5 6L11 12L5 18M13 6L19 12L13 18'/>"};
constexpr Icon coverIcon{"<path fill='#fff' d='M12 3.5L19.5 6V12Q19.5 18 12 21Q4.5 18 4.5 12V6Z'/>"};

void paintBadge(Ui& ui, Point at, Icon shape, Colour colour, float radius = badgeRadius) {
    ui.canvas().disc(at, radius, badgeFace);
    ui.canvas().ring(at, radius, colour, 1.6F);
    icon(ui, shape, at, radius * 1.3F, colour);
}

/// Clockwise from the top.
void paintArc(Canvas& canvas, Point centre, float radius, double share, Colour colour) {
    constexpr int sides = 32;
    std::vector<Point> points;
    for (int i = 0; i <= sides && share > 0; ++i) {
        const Point3 out =
            radial(fullTurn * (static_cast<float>(share) * static_cast<float>(i) / sides - 0.25F), radius);
        points.push_back(centre + Point{out.x, out.y});
    }
    if (!points.empty()) {
        canvas.polyline(points, colour, 3);
    }
}

bool hasBadge(const battle::ObjectiveView& objective) {
    return objective.rule->kind != rules::ObjectiveKind::Clear &&
           (objective.status == battle::ObjectiveStatus::Open || objective.wantsSquad);
}
void paintObjective(Ui& ui, FieldProjection projection, const battle::ObjectiveView& objective,
                    std::vector<MarkLabel>& marks) {
    const Colour colour = colourOf(objective);
    for (const Spot shield : objective.shields) {
        paintCasedDashes(ui.canvas(),
                         std::array{badgeOver(shield, projection), projection(raised(objective.spots.front()))},
                         colour.faded(0.6F), 1.4F, 5);
        paintBadge(ui, badgeOver(shield, projection), coverIcon, colour);
        marks.push_back({tr("Its shield"), badgeOver(shield, projection), badgeRadius + 4, colour});
    }
    for (const Spot spot : objective.spots) {
        const Point at = badgeOver(spot, projection);
        ui.canvas().line(projection(raised(spot)), at, colour.faded(0.8F), 1.4F);
        paintBadge(ui, at, symbolOf(objective.rule->kind), colour);
        paintArc(ui.canvas(), at, badgeRadius + 3, objective.inHand ? 0 : objective.worked, palette::good);
        paintArc(ui.canvas(), at, badgeRadius + 7, objective.inHand ? 0 : objective.spoiled, palette::danger);
        if (spot == objective.spots.front()) {
            marks.push_back({shownName(*objective.rule), at, badgeRadius + 7, colour});
        }
    }
    if (objective.destination) {
        paintFlag(ui.canvas(), projection(raised(*objective.destination)), colour);
        marks.push_back({objective.rule->vehicle ? tr("End of the road") : tr("Evacuation point"),
                         projection(raised(*objective.destination)) - Point{0, 12}, 17, colour});
    }
}

void paintLeg(Canvas& canvas, FieldProjection projection, const battle::RouteLeg& leg) {
    constexpr std::size_t cellsApart = 3;
    std::vector<Point> points;
    for (std::size_t i = 0; i < leg.way.size(); i += cellsApart) {
        points.push_back(projection(raised(leg.way[i])));
    }
    points.push_back(projection(raised(leg.way.back())));
    if (leg.to) {
        canvas.polyline(points, badgeFace.faded(0.7F), 6);
        canvas.polyline(points, palette::accent, 3);
    } else {
        paintCasedDashes(canvas, points, palette::accent, 1.8F, 6);
    }
}

void paintBriefing(Ui& ui, FieldProjection projection, const FieldScene& scene, std::vector<MarkLabel>& marks) {
    const battle::EngagementView& engagement = *scene.view.engagement;
    for (const battle::RouteLeg& leg : scene.route) {
        paintLeg(ui.canvas(), projection, leg);
    }
    const auto warn = [&](const std::vector<Spot>& spots, Icon shape, const Text& name) {
        for (const Spot spot : spots) {
            paintBadge(ui, projection(raised(spot)), shape, palette::danger, 10);
        }
        if (!spots.empty()) {
            marks.push_back({name, projection(raised(spots.front())), 14, palette::danger});
        }
    };
    warn(engagement.reconnaissance.guns, gunIcon, tr("Mounted gun"));
    warn(engagement.reconnaissance.patrols, patrolIcon, tr("Seen in the open"));
    warn(engagement.reconnaissance.approaches, approachIcon, tr("More may come from here"));
    if (scene.view.site == rules::SiteKind::Base) {
        return;
    }
    for (const battle::LandingZone& zone : engagement.zones) {
        const Colour colour = zone.bearing == engagement.plan.zone ? palette::accent : palette::text;
        paintBadge(ui, badgeOver(zone.ramp, projection), transportIcon, colour);
        marks.push_back({labelOf(zone.bearing), badgeOver(zone.ramp, projection), badgeRadius + 4, colour});
    }
}

void paintWatchedArc(Canvas& canvas, FieldProjection projection, const battle::QueuedStep& step, Colour colour) {
    std::vector<Point> wedge{projection(raised(step.post))};
    for (int ray = -4; ray <= 4; ++ray) {
        const Vec2 way = turned(direction(step.post, step.asked.at), battle::watchedArcDegrees * ray / 4);
        wedge.push_back(projection(raised(step.post + way * std::max(4.0, distance(step.post, step.asked.at)))));
    }
    const Colour ink = step.asked.kind == battle::StepKind::Suppress ? palette::danger : colour;
    canvas.polygon(wedge, ink.faded(0.08F));
    wedge.push_back(wedge.front());
    canvas.polyline(wedge, ink.faded(0.6F), 1);
}

} // namespace

std::vector<MarkLabel> paintEngagement(Ui& ui, FieldProjection projection, const FieldScene& scene) {
    std::vector<MarkLabel> marks;
    std::vector<MarkLabel> lesser;
    if (scene.briefing && scene.view.engagement) {
        paintBriefing(ui, projection, scene, lesser);
    }
    for (const battle::ObjectiveView& objective : scene.objectives()) {
        if (hasBadge(objective)) {
            paintObjective(ui, projection, objective, marks);
        }
    }
    marks.insert(marks.end(), lesser.begin(), lesser.end());
    return marks;
}

std::optional<Spot> objectiveAt(const FieldScene& scene, FieldProjection projection, Point point) {
    for (const battle::ObjectiveView& objective : scene.objectives()) {
        for (const Spot spot : objective.spots) {
            if (hasBadge(objective) && length(badgeOver(spot, projection) - point) <= badgeRadius) {
                return spot;
            }
        }
    }
    return std::nullopt;
}
void paintSteps(Ui& ui, FieldProjection projection, Spot from, std::span<const battle::QueuedStep> steps,
                Colour colour) {
    Canvas& canvas = ui.canvas();
    for (const battle::QueuedStep& step : steps) {
        const Point at = projection(raised(step.post));
        if (step.asked.staysPut()) {
            paintWatchedArc(canvas, projection, step, colour);
            continue;
        }
        if (from != step.post) {
            paintCasedDashes(canvas, std::array{at, projection(raised(from))}, colour, 1.8F,
                             step.asked.pace == battle::Pace::Run ? 8 : 3);
        }
        if (step.asked.facing) {
            canvas.line(at, at + pointOf(direction(step.post, *step.asked.facing)) * 16, colour, 2);
        }
        canvas.disc(at, step.covered ? 8 : 4.5F, badgeFace);
        if (step.covered) {
            icon(ui, coverIcon, at, 12, palette::good);
        } else {
            canvas.ring(at, 3.5F, step.asked.kind == battle::StepKind::TakeCover ? palette::danger : colour, 1.5F);
        }
        from = step.post;
    }
}

} // namespace lw::ui::battlefield
