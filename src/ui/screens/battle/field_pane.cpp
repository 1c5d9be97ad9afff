#include "ui/screens/battle/field_pane.hpp"

#include "ui/battlefield/plan_marks.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/hints.hpp"
#include "words/refusals.hpp"

#include <fmt/format.h>

#include <array>

namespace lw::ui::battlefield {
namespace {

constexpr Icon followIcon{
    "<path d='M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15'/><circle fill='#fff' cx='12' cy='12' r='2'/>"};
constexpr Icon planIcon{"<path d='M4 20Q5 8 19 8M14.5 3.5L19 8L14.5 12.5M13 19H20'/>"};
constexpr Icon statesIcon{"<path d='M4 5H20V16H11L7 20V16H4ZM8 10.5H16'/>"};
constexpr Icon sightIcon{"<path d='M3 12L17 4Q24 12 17 20Z'/>"};

/// A note beside the pointer, kept inside what is being painted.
void showNote(Ui& ui, std::string_view heading, std::string_view detail, Colour colour) {
    constexpr float margin = 7;
    const float width =
        std::max(textWidth(ui, heading, Type::SmallStrong), std::min(textWidth(ui, detail, Type::Small), 220.0F)) + 1;
    const float detailHeight = detail.empty() ? 0 : paragraphHeight(ui, width, detail, Type::Small);
    Rect box{ui.pointer().x + 16, ui.pointer().y + 14, width + 2 * margin,
             lineHeight(Type::Small) + detailHeight + margin};
    box.x = std::min(box.x, ui.canvas().clip().right() - box.w);
    box.y = std::min(box.y, ui.canvas().clip().bottom() - box.h);
    ui.proofreader().cover(box);
    ui.canvas().fill(box, palette::night.faded(0.88F), space::corner);
    box = box.inset(margin, margin / 2);
    label(ui, box.takeTop(lineHeight(Type::Small)), heading, {Type::SmallStrong, colour});
    paragraph(ui, box, detail, {Type::Small});
}

} // namespace

void FieldPane::show(const Desk& desk, Rect area, bool whole) {
    Ui& ui = desk.ui;
    const ClipScope clip(ui.canvas(), area);
    const Touch touch = ui.touchMap(area, area.centre() + crosshair_);
    viewpoint_.fill(area, ui.canvas().scale());
    steer(desk, area, touch);
    // The ground must not slide away while the player is pointing at it.
    const bool pointing = std::exchange(handleHeld_, false) || desk.aim || boxStart_;
    if (following_ && whole) {
        viewpoint_.showWholeField();
    } else if (following_ && !pointing) {
        viewpoint_.frame(actionIn(desk.scene));
    }
    if (!std::exchange(opened_, true)) {
        viewpoint_.arrive();
    }
    if (viewpoint_.glide(ui.elapsed())) {
        ui.keepAnimating();
    }
    picture_.show(ui, area, viewpoint_, desk.scene);
    if (whole || desk.scene.view.outcome) {
        return;
    }

    const battle::PlanView& plan = desk.scene.view.plan;
    if (plan.coverLine) {
        showHandle(desk, Aim::CoverLine, "Cover line", middleOf(*plan.coverLine), colourOf(battle::Role::Cover));
    }
    if (plan.breachPoint) {
        showHandle(desk, Aim::BreachPoint, "Breach point", *plan.breachPoint, colourOf(battle::Role::Breach));
    }
    if (desk.aim) {
        showTargets(desk, *desk.aim);
    }
    showCrosshair(ui);
    selectInBox(desk, touch);
    answerClicks(desk, touch);
    if (touch.hovered && desk.aim) {
        showAim(desk, *desk.aim);
    } else if (touch.hovered) {
        showWhoIsThere(desk);
    }
}

void FieldPane::steer(const Desk& desk, Rect area, const Touch& touch) {
    Ui& ui = desk.ui;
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

void FieldPane::lookAt(Vec2 place) {
    if (!following_) {
        viewpoint_.lookAt(pointOf(place));
    }
}

Pointed FieldPane::pointedAt(const Desk& desk) const {
    const AgentView* figure = figureAt(desk.scene, viewpoint_.lens(), desk.ui.pointer());
    return {vectorOf(viewpoint_.lens().metresAt(desk.ui.pointer())), figure ? figure->id : AgentId{}};
}

void FieldPane::answerClicks(const Desk& desk, const Touch& touch) {
    const Pointed pointed = pointedAt(desk);
    const auto give = [&](Aim aim) { return desk.give(orderFor(aim, pointed, desk.host.battle(), desk.scene)); };
    if (touch.clicked && !touch.dragged) {
        if (!desk.aim) {
            desk.select(desk.scene.soldier(pointed.figure) ? Team{pointed.figure} : Team{});
        } else {
            // A refusal ends the aim too. The news says why.
            give(*desk.aim);
            desk.aim.reset();
        }
    } else if (touch.rightClicked && desk.aim) {
        desk.aim.reset();
    } else if (touch.rightClicked && !desk.scene.selected.empty()) {
        give(obviousAim(pointed, desk.scene));
    }
}

void FieldPane::selectInBox(const Desk& desk, const Touch& touch) {
    const Point pointer = desk.ui.pointer();
    if (touch.pressed && desk.ui.shiftIsDown()) {
        boxStart_ = pointer;
    }
    if (boxStart_ && touch.dragged) {
        const Rect box = Rect::around((*boxStart_ + pointer) * 0.5F, std::abs(pointer.x - boxStart_->x),
                                      std::abs(pointer.y - boxStart_->y));
        desk.ui.canvas().fill(box, palette::accent.faded(0.12F));
        desk.ui.canvas().outline(box, palette::accent);
        desk.scene.selected.clear();
        for (const SquadMemberView& soldier : desk.scene.view.soldiers) {
            if (isActive(soldier.figure) && box.contains(viewpoint_.lens()(soldier.figure.position))) {
                desk.scene.selected.push_back(soldier.figure.id);
            }
        }
    }
    if (!touch.pressed && !touch.held) {
        boxStart_.reset();
    }
}

void FieldPane::showHandle(const Desk& desk, Aim aim, std::string name, Vec2 place, Colour colour) {
    constexpr float radius = 7;
    if (!desk.scene.overlays.plan || desk.aim || !checkAim(aim, desk.host.battle(), desk.scene)) {
        return;
    }
    Canvas& canvas = desk.ui.canvas();
    const Point at = viewpoint_.lens()(place);
    const Touch touch = desk.ui.touch(Rect::around(at, 3 * radius, 3 * radius), {std::move(name), "Drag to move it"});
    canvas.disc(at, radius + (touch.hovered ? 4.0F : 2.0F), palette::night.faded(0.7F));
    canvas.ring(at, radius + (touch.hovered ? 2.0F : 0.0F), colour, 2);
    canvas.disc(at, 3, colour);
    handleHeld_ = handleHeld_ || touch.held;
    if (touch.dragged && touch.released) {
        desk.give(orderFor(aim, pointedAt(desk), desk.host.battle(), desk.scene));
    } else if (touch.dragged) {
        canvas.dashed(std::array{at, desk.ui.pointer()}, colour, 1.5F);
        showAim(desk, aim);
    } else if (touch.clicked) {
        desk.aim = aim;
    }
}

/// Rings everyone at whom the order can be given. Each ring is a control, so that the keyboard reaches it too.
void FieldPane::showTargets(const Desk& desk, Aim aim) const {
    const Lens lens = viewpoint_.lens();
    const float size = figureSize(lens.perMetre);
    const float radius = size * lens.perMetre;
    for (const AgentView* figure : targetsOf(aim, desk.host.battle(), desk.scene)) {
        const SquadMemberView* mate = desk.scene.soldier(figure->id);
        const Point at = lens(spotOf(desk.scene.placeOf(*figure), 0.7F * size));
        if (!desk.ui.canvas().clip().contains(at)) {
            continue;
        }
        const Touch touch = desk.ui.touch(Rect::around(at, 1.4F * radius, 1.4F * radius),
                                          {commandOf(aim, mate ? mate->name : figure->unit->name)});
        desk.ui.canvas().ring(at, radius, mate ? palette::good : palette::text,
                              touch.hovered || touch.focused ? 3.0F : 1.4F);
        if (touch.hovered) {
            showAim(desk, aim);
        }
        if (touch.clicked) {
            desk.give(orderFor(aim, {figure->position, figure->id}, desk.host.battle(), desk.scene));
        }
        if (touch.clicked || touch.rightClicked) {
            desk.aim.reset();
            return;
        }
    }
}

void FieldPane::showAim(const Desk& desk, Aim aim) const {
    Canvas& canvas = desk.ui.canvas();
    const Lens lens = viewpoint_.lens();
    const Point pointer = desk.ui.pointer();
    const battle::Order order = orderFor(aim, pointedAt(desk), desk.host.battle(), desk.scene);
    const std::string refusal = refusalOf(desk.host.battle().check(order));
    const Colour colour = refusal.empty() ? palette::text : palette::warning;
    if (const auto* thrown = std::get_if<battle::order::Throw>(&order); thrown && desk.scene.soldier(thrown->who)) {
        const SquadMemberView& thrower = *desk.scene.soldier(thrown->who);
        canvas.dashed(std::array{lens(thrower.figure.position), pointer}, colour, 1.2F);
        if (const auto weapon = thrower.ordnanceKinds[thrown->ordnance]) {
            const float radius = static_cast<float>(std::max(weapon->blastM, weapon->smokeM)) * lens.perMetre;
            canvas.disc(pointer, radius, colour.faded(0.15F));
            canvas.ring(pointer, radius, colour, 1.2F);
        }
    }
    if (const Vec2 aimed = pointedAt(desk).at, landing = landingOf(aim, aimed, desk.scene);
        distance(aimed, landing) > 0) {
        canvas.dashed(std::array{pointer, lens(landing)}, colour, 1.2F);
        canvas.disc(lens(landing), 4, colour);
    }
    icon(desk.ui, icons::target, pointer, 24, colour);
    showNote(desk.ui, refusal.empty() ? promptOf(aim) : refusal, {}, colour);
}

void FieldPane::showWhoIsThere(const Desk& desk) const {
    const AgentView* figure = figureAt(desk.scene, viewpoint_.lens(), desk.ui.pointer());
    if (!figure) {
        return;
    }
    if (const SquadMemberView* soldier = desk.scene.soldier(figure->id)) {
        showNote(desk.ui, fmt::format("{}, {}", soldier->name, inWords(soldier->role)), inWords(soldier->doing),
                 colourOf(soldier->role));
    } else {
        showNote(desk.ui, figure->unit->name, adviceOn(*figure->unit, desk.scene.view),
                 figure->side == battle::Faction::Aliens ? palette::danger : palette::text);
    }
}

Rect FieldPane::showSwitches(const Desk& desk, Rect area) {
    constexpr float side = 34;
    Rect column = area.takeRight(side);
    const auto toggle = [&](bool& on, std::string name, Icon shape, Action action, std::string tip) {
        const Button spec{.label = std::move(name),
                          .icon = shape,
                          .selected = on,
                          .iconOnly = true,
                          .key = desk.ui.keyOf(action),
                          .tip = std::move(tip)};
        on = on != button(desk.ui, column.takeTop(side, space::tiny), spec);
    };
    Overlays& overlays = desk.scene.overlays;
    toggle(following_, "Follow", followIcon, Action::Follow, "Keep the action in view");
    toggle(overlays.plan, "Show the plan", planIcon, Action::ShowPlan, "Show the plan and each soldier's route");
    toggle(overlays.states, "Show states", statesIcon, Action::ShowStates, "Show each soldier's state");
    toggle(overlays.sight, "Show sight cones", sightIcon, Action::ShowSight, "Show what each soldier can see");
    return {column.x, area.y, side, column.y - area.y};
}

} // namespace lw::ui::battlefield
