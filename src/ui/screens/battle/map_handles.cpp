#include "ui/screens/battle/map_handles.hpp"

#include "ui/battlefield/engagement_marks.hpp"
#include "ui/battlefield/engagement_words.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui::battlefield {
namespace {

constexpr float stepRadius = 9;

void paintStepHandle(Ui& ui, Point at, const Text& mark, bool hovered, bool waits) {
    const Colour colour = waits ? palette::warning : palette::text;
    ui.canvas().disc(at, stepRadius + (hovered ? 2.0F : 0.0F), palette::night.faded(0.85F));
    ui.canvas().ring(at, stepRadius + (hovered ? 2.0F : 0.0F), colour, 1.4F);
    ui.proofreader().setOnMap(true);
    label(ui, Rect::around(at, 2 * stepRadius, 2 * stepRadius), mark, {Type::SmallStrong, colour, Align::Centre});
    ui.proofreader().setOnMap(false);
}

} // namespace

void showBriefingHandles(const BattleContext& context, FieldProjection projection) {
    const auto offer = [&](Spot spot, const Text& tip, const battle::Order& order) {
        const Point at = badgeOver(spot, projection);
        const Touch touch = context.ui.touch(Rect::around(at, 2.6F * badgeRadius, 2.6F * badgeRadius), {.tip = tip});
        if (touch.hovered) {
            context.ui.canvas().ring(at, badgeRadius + 3, palette::text, 2);
        }
        if (touch.clicked) {
            context.give(order);
        }
    };
    for (const battle::LandingZone& zone : context.scene.view.engagement->zones) {
        offer(zone.ramp, tr("Land here"), battle::order::ChooseZone{zone.bearing});
    }
    for (const battle::ObjectiveView& objective : context.scene.objectives()) {
        for (const Spot spot : objective.spots) {
            if (objective.rule->kind != rules::ObjectiveKind::Clear) {
                offer(spot, tr("See to this first"), battle::order::GoFor{objective.rule->id});
            }
        }
    }
}

bool showStepHandles(const BattleContext& context, FieldProjection projection, Spot pointed) {
    const battle::order::FollowSteps shared = sharedSteps(context.scene);
    bool held = false;
    Point last{-100, -100};
    for (std::size_t i = 0; i < shared.steps.size(); ++i) {
        const battle::OrderStep& step = shared.steps[i];
        // It floats over its place, and beside the one before if that is there too.
        Point at = projection(raised(step.at)) - Point{0, 2 * stepRadius};
        at = last = length(at - last) < stepRadius ? at + Point{2.2F * stepRadius, 0} : at;
        const Touch touch = context.ui.touch(Rect::around(at, 2.4F * stepRadius, 2.4F * stepRadius),
                                             {tr("Step {number}", {{"number", i + 1}}),
                                              tr("Drag to move it, click to walk or run, and right-click to drop it")});
        paintStepHandle(context.ui, at, step.after ? labelOf(*step.after) : verbatim(std::to_string(i + 1)),
                        touch.hovered || touch.focused, step.after.has_value());
        held = held || touch.held;

        battle::order::FollowSteps changed = shared;
        if (touch.dragged) {
            changed.steps[i].at = destinationOf(step.staysPut() ? Aim::Watch : Aim::Run, pointed, context.scene);
        } else if (touch.clicked) {
            changed.steps[i].pace = step.pace == battle::Pace::Run ? battle::Pace::Walk : battle::Pace::Run;
        } else if (touch.rightClicked) {
            changed.steps.erase(changed.steps.begin() + static_cast<std::ptrdiff_t>(i));
        }
        if (touch.dragged && !touch.released) {
            showPreview(context, projection, changed);
        } else if (changed.steps != shared.steps) {
            context.give(changed);
        }
    }
    return held;
}

void showPreview(const BattleContext& context, FieldProjection projection, const battle::Order& order) {
    const auto* move = std::get_if<battle::order::Move>(&order);
    const auto* steps = std::get_if<battle::order::FollowSteps>(&order);
    if ((!move && !steps) || !context.host.battle().check(order)) {
        return;
    }
    const battle::order::FollowSteps shown =
        steps ? *steps : battle::order::FollowSteps{move->who, {{.at = move->to, .pace = move->pace}}};
    const auto routes = context.host.battle().preview(shown);
    for (std::size_t i = 0; i < routes.size(); ++i) {
        const SquadMemberView& soldier = *context.scene.soldier(shown.who[i]);
        paintSteps(context.ui, projection,
                   shown.append && !soldier.steps.empty() ? soldier.steps.back().post : soldier.figure.position,
                   routes[i], palette::text);
    }
}

} // namespace lw::ui::battlefield
