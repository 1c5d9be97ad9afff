#include "ui/screens/battle/field_pane.hpp"

#include "ui/battlefield/engagement_marks.hpp"
#include "ui/battlefield/plan_marks.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/hints.hpp"
#include "ui/screens/battle/map_handles.hpp"

#include <array>
#include <utility>

namespace lw::ui::battlefield {
namespace {

constexpr Icon followIcon{
    "<path d='M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15'/><circle fill='#fff' cx='12' cy='12' r='2'/>"};
constexpr Icon planIcon{"<path d='M4 20Q5 8 19 8M14.5 3.5L19 8L14.5 12.5M13 19H20'/>"};
constexpr Icon statesIcon{"<path d='M4 5H20V16H11L7 20V16H4ZM8 10.5H16'/>"};
constexpr Icon sightIcon{"<path d='M3 12L17 4Q24 12 17 20Z'/>"};

/// A note beside the pointer, kept inside what is being painted and clear of the panels.
void showNote(const BattleContext& context, const Text& heading, const Text& detail, Colour colour) {
    Ui& ui = context.ui;
    constexpr float margin = 7;
    const float width =
        std::max(textWidth(ui, heading, Type::SmallStrong), std::min(textWidth(ui, detail, Type::Small), 220.0F)) + 1;
    const float detailHeight = detail.empty() ? 0 : paragraphHeight(ui, width, detail, Type::Small);
    Rect box{ui.pointer().x + 16, ui.pointer().y + 14, width + 2 * margin,
             lineHeight(Type::Small) + detailHeight + margin};
    box.x = std::min(box.x, ui.canvas().clip().right() - box.w);
    box.y = std::min(box.y, ui.canvas().clip().bottom() - box.h);
    if (std::ranges::any_of(context.scene.covered,
                            [&](Rect panel) { return panel.y > ui.pointer().y && panel.overlaps(box); })) {
        box.y = ui.pointer().y - 14 - box.h;
    }
    ui.proofreader().cover(box);
    ui.canvas().fill(box, palette::night.faded(0.88F), space::corner);
    box = box.inset(margin, margin / 2);
    label(ui, box.takeTop(lineHeight(Type::Small)), heading, {Type::SmallStrong, colour});
    paragraph(ui, box, detail, {Type::Small});
}

} // namespace

void FieldPane::show(const BattleContext& context, Rect area, bool whole) {
    Ui& ui = context.ui;
    const ClipScope clip(ui.canvas(), area);
    const Touch touch = ui.touchMap(area, area.centre() + crosshair_);
    viewpoint_.fill(area, ui.canvas().scale(), context.scene.view.field->side());
    steer(context, area, touch);
    // The ground must not slide away while the player is pointing at it.
    const bool pointing = std::exchange(handleHeld_, false) || context.aim || boxStart_;
    if (following_ && whole) {
        viewpoint_.showWholeField();
    } else if (following_ && !pointing) {
        viewpoint_.frame(actionIn(context.scene));
    }
    if (!std::exchange(opened_, true)) {
        viewpoint_.arrive();
    }
    if (viewpoint_.glide(ui.elapsed())) {
        ui.keepAnimating();
    }
    // The briefing shows the place as it looks from the air.
    context.scene.cutaway = whole && !context.scene.view.underground ? Cutaway() : levels_.cutawayFor(context.scene);
    picture_->show(ui, area, viewpoint_, context.scene);
    if (whole && context.scene.view.engagement) {
        showBriefingHandles(context, projection());
    }
    if (context.scene.replaying && touch.hovered) {
        showWhoIsThere(context);
    }
    if (whole || context.scene.view.outcome || context.scene.replaying) {
        return;
    }

    const battle::PlanView& plan = context.scene.view.plan;
    if (plan.coverLine) {
        showHandle(context, Aim::CoverLine, tr("Cover line"), middleOf(*plan.coverLine), colourOf(battle::Role::Cover));
    }
    if (plan.breachPoint) {
        showHandle(context, Aim::BreachPoint, tr("Breach point"), *plan.breachPoint, colourOf(battle::Role::Breach));
    }
    if (context.aim) {
        showTargets(context, *context.aim);
    } else {
        handleHeld_ = showStepHandles(context, projection(), pointedAt(context).at) || handleHeld_;
    }
    showCrosshair(ui);
    selectInBox(context, touch);
    answerClicks(context, touch);
    if (touch.hovered && context.aim) {
        showAim(context, *context.aim);
    } else if (touch.hovered) {
        showWhoIsThere(context);
    }
}

void FieldPane::steer(const BattleContext& context, Rect area, const Touch& touch) {
    Ui& ui = context.ui;
    if (touch.dragged && !boxStart_) {
        viewpoint_.drag(touch.moved);
        following_ = false;
    }
    if (Point way = ui.takeSteering(); way != Point{}) {
        // The view stops short of the field's edges, so it is the crosshair that moves, and pushes the view along.
        if (ui.crosshair()) {
            const Rect room = area.inset(100);
            const Point wanted = crosshair_ + way;
            crosshair_ = {std::clamp(wanted.x, -room.w / 2, room.w / 2), std::clamp(wanted.y, -room.h / 2, room.h / 2)};
            way = wanted - crosshair_;
            ui.keepAnimating();
        }
        viewpoint_.drag(way * -1);
        following_ = false;
    }
    const auto zoom = [&](int steps, Point anchor) {
        viewpoint_.zoom(steps, anchor);
        following_ = false;
    };
    if (const int steps = wheel_.add(ui.takeWheel(area)); steps != 0) {
        zoom(steps, ui.pointer());
    }
    if (ui.takeKey(Action::ZoomIn)) {
        zoom(1, area.centre());
    } else if (ui.takeKey(Action::ZoomOut)) {
        zoom(-1, area.centre());
    }
}

void FieldPane::lookAt(Spot place) {
    levels_.reveal(place.level);
    if (!following_) {
        viewpoint_.lookAt(groundBehind(raised(place)));
    }
}

PointerTarget FieldPane::pointedAt(const BattleContext& context) const {
    const Point pointer = context.ui.pointer();
    const AgentView* figure = figureAt(context.scene, viewpoint_.projection(), pointer);
    return {objectiveAt(context.scene, viewpoint_.projection(), pointer)
                .value_or(picture_->placeAt(pointer, *context.scene.view.field)),
            figure ? figure->id : AgentId{}};
}

void FieldPane::answerClicks(const BattleContext& context, const Touch& touch) {
    const PointerTarget pointed = pointedAt(context);
    const auto give = [&](Aim aim) {
        return context.give(orderFor(aim, pointed, context.host.battle(), context.scene));
    };
    if (touch.clicked && !touch.dragged) {
        if (!context.aim) {
            context.select(context.scene.soldier(pointed.figure) ? Team{pointed.figure} : Team{});
        } else {
            // A refusal ends the aim too. The message feed says why.
            give(*context.aim);
            context.aim.reset();
        }
    } else if (touch.rightClicked && context.aim) {
        context.aim.reset();
    } else if (touch.rightClicked && !context.scene.selected.empty()) {
        give(rightClickAim(pointed, context.scene));
    }
}

void FieldPane::selectInBox(const BattleContext& context, const Touch& touch) {
    const Point pointer = context.ui.pointer();
    if (touch.pressed && context.ui.shiftIsDown()) {
        boxStart_ = pointer;
    }
    if (boxStart_ && touch.dragged) {
        const Rect box = Rect::around((*boxStart_ + pointer) * 0.5F, std::abs(pointer.x - boxStart_->x),
                                      std::abs(pointer.y - boxStart_->y));
        context.ui.canvas().fill(box, palette::accent.faded(0.12F));
        context.ui.canvas().outline(box, palette::accent);
        context.scene.selected.clear();
        for (const SquadMemberView& soldier : context.scene.view.soldiers) {
            if (isActive(soldier.figure) &&
                box.contains(middleOf(soldier.figure, context.scene, viewpoint_.projection()))) {
                context.scene.selected.push_back(soldier.figure.id);
            }
        }
    }
    if (!touch.pressed && !touch.held) {
        boxStart_.reset();
    }
}

void FieldPane::showHandle(const BattleContext& context, Aim aim, Text name, Spot place, Colour colour) {
    constexpr float radius = 7;
    if (!context.scene.overlays.plan || context.aim || !checkAim(aim, context.host.battle(), context.scene)) {
        return;
    }
    Canvas& canvas = context.ui.canvas();
    const Point at = viewpoint_.projection()(raised(place));
    const Touch touch =
        context.ui.touch(Rect::around(at, 3 * radius, 3 * radius), {std::move(name), tr("Drag to move it")});
    canvas.disc(at, radius + (touch.hovered ? 4.0F : 2.0F), palette::night.faded(0.7F));
    canvas.ring(at, radius + (touch.hovered ? 2.0F : 0.0F), colour, 2);
    canvas.disc(at, 3, colour);
    handleHeld_ = handleHeld_ || touch.held;
    if (touch.dragged && touch.released) {
        context.give(orderFor(aim, pointedAt(context), context.host.battle(), context.scene));
    } else if (touch.dragged) {
        canvas.dashed(std::array{at, context.ui.pointer()}, colour, 1.5F);
        showAim(context, aim);
    } else if (touch.clicked) {
        context.aim = aim;
    }
}

/// Rings everyone at whom the order can be given. Each ring is a control, so that the keyboard reaches it too.
void FieldPane::showTargets(const BattleContext& context, Aim aim) const {
    const FieldProjection projection = viewpoint_.projection();
    const float radius = pickingRadius(projection.perMetre);
    for (const AgentView* figure : targetsOf(aim, context.host.battle(), context.scene)) {
        const SquadMemberView* mate = context.scene.soldier(figure->id);
        const Point at = middleOf(*figure, context.scene, projection);
        if (!context.ui.canvas().clip().contains(at)) {
            continue;
        }
        const Touch touch =
            context.ui.touch(Rect::around(at, 1.4F * radius, 1.4F * radius),
                             {commandOf(aim, mate ? shownName(*mate) : nameOfFigure(*figure, context.scene))});
        context.ui.canvas().ring(at, radius, mate ? palette::good : palette::text,
                                 touch.hovered || touch.focused ? 3.0F : 1.4F);
        if (touch.hovered) {
            showAim(context, aim);
        }
        if (touch.clicked) {
            context.give(orderFor(aim, {figure->position, figure->id}, context.host.battle(), context.scene));
        }
        if (touch.clicked || touch.rightClicked) {
            context.aim.reset();
            return;
        }
    }
}

void FieldPane::showAim(const BattleContext& context, Aim aim) const {
    Canvas& canvas = context.ui.canvas();
    const FieldProjection projection = viewpoint_.projection();
    const Point pointer = context.ui.pointer();
    const battle::Order order = orderFor(aim, pointedAt(context), context.host.battle(), context.scene);
    const Text refusal = refusalText(context.host.battle().check(order));
    const Colour colour = refusal.empty() ? palette::text : palette::warning;
    if (const auto* thrown = std::get_if<battle::order::Throw>(&order); thrown && context.scene.soldier(thrown->who)) {
        const SquadMemberView& thrower = *context.scene.soldier(thrown->who);
        canvas.dashed(std::array{middleOf(thrower.figure, context.scene, projection), pointer}, colour, 1.2F);
        if (const auto weapon = thrower.ordnanceKinds[thrown->ordnance]) {
            const float radius = static_cast<float>(std::max(weapon->blastM, weapon->smokeM)) * projection.perMetre;
            canvas.disc(pointer, radius, colour.faded(0.15F));
            canvas.ring(pointer, radius, colour, 1.2F);
        }
    }
    showPreview(context, projection, order);
    const battle::Field& field = *context.scene.view.field;
    const Spot landing = destinationOf(aim, pointedAt(context).at, context.scene);
    if (const Point dot = projection(raised(landing)); length(dot - pointer) > 4) {
        canvas.dashed(std::array{pointer, dot}, colour, 1.2F);
        canvas.disc(dot, 4, colour);
    }
    icon(context.ui, icons::target, pointer, 24, colour);
    showNote(context, refusal.empty() ? promptOf(aim) : refusal,
             joined({aim == Aim::Fire ? chanceOfHitting(pointedAt(context).figure, context.host.battle(), context.scene)
                                      : Text(),
                     nameOfFloor(field.clamped(landing), field)},
                    " "),
             colour);
}

void FieldPane::showWhoIsThere(const BattleContext& context) const {
    const AgentView* figure = figureAt(context.scene, viewpoint_.projection(), context.ui.pointer());
    if (!figure) {
        return;
    }
    if (const SquadMemberView* soldier = context.scene.soldier(figure->id)) {
        showNote(context, joined({shownName(*soldier), roleOf(*soldier)}, ", "), activityOf(*soldier),
                 colourOf(*soldier));
    } else {
        showNote(context, nameOfFigure(*figure, context.scene),
                 joined({chanceOfHitting(figure->id, context.host.battle(), context.scene),
                         adviceOn(*figure->unit, context.scene)},
                        " "),
                 figure->side == battle::Faction::Aliens ? palette::danger : palette::text);
    }
}

Rect FieldPane::showSwitches(const BattleContext& context, Rect area) {
    constexpr float side = 34;
    Rect column = area.takeRight(side);
    const auto toggle = [&](bool& on, Text name, Icon shape, Action action, Text tip) {
        const Button spec{.label = std::move(name),
                          .icon = shape,
                          .selected = on,
                          .iconOnly = true,
                          .key = context.ui.keyOf(action),
                          .tip = std::move(tip)};
        on = on != button(context.ui, column.takeTop(side, space::tiny), spec);
    };
    Overlays& overlays = context.scene.overlays;
    toggle(following_, trc("camera", "Follow"), followIcon, Action::Follow, tr("Keep the action in view"));
    toggle(overlays.plan, tr("Show the plan"), planIcon, Action::ShowPlan,
           tr("Show the plan and each soldier's route"));
    toggle(overlays.states, tr("Show states"), statesIcon, Action::ShowStates, tr("Show each soldier's state"));
    toggle(overlays.sight, tr("Show sight cones"), sightIcon, Action::ShowSight, tr("Show what each soldier can see"));
    levels_.show(context.ui, column, context.scene);
    return {column.x, area.y, side, area.h};
}

} // namespace lw::ui::battlefield
