#include "ui/screens/battle/command_bar.hpp"

#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "words/refusals.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using battle::Manoeuvre;
using battle::Phase;

constexpr std::array<std::pair<Manoeuvre, std::string_view>, 7> manoeuvreTips{{
    {Manoeuvre::Assault, "Scout the enemy, pin them from the front and breach from the flank"},
    {Manoeuvre::Patrol, "Move in formation and look for the enemy"},
    {Manoeuvre::Ambush, "Lie hidden and let the enemy come"},
    {Manoeuvre::Raid, "Creep close, open fire together and overrun them"},
    {Manoeuvre::ClearRooms, "Split up and search the rooms"},
    {Manoeuvre::Frontal, "Go straight at the enemy, with no team plan"},
    {Manoeuvre::Capture, "Send a pair with batons to take the nearest enemy alive, or one that is wanted"},
}};

constexpr std::array assaultPhases{Phase::Rally, Phase::Scout, Phase::Plan, Phase::MoveUp, Phase::Go, Phase::Breach};

void showPhases(Ui& ui, Rect strip, Phase current) {
    for (const Phase phase : assaultPhases) {
        Rect step = strip.column(static_cast<int>(phase), assaultPhases.size(), 3);
        const Colour reached = phase == current ? palette::accent : palette::muted;
        ui.canvas().fill(step.takeTop(3, 2), phase <= current ? reached : palette::line, 1.5F);
        label(ui, step.inset(-4, 0), inWords(phase),
              {phase == current ? Type::SmallStrong : Type::Small, reached, Align::Centre});
    }
}

void confirmAbort(const BattleContext& context) {
    const bool atHome = context.scene.view.site == rules::SiteKind::Base;
    context.ui.screens().open<Confirmation>(
        atHome ? "Give up the base?" : "Call off the attack?",
        atHome ? "The squad makes for the way out, and the base falls to the aliens with everything in it."
               : "The squad falls back under covering fire. It carries out those of the fallen whom it can reach, and "
                 "the rest are lost.",
        "Withdraw", [&host = context.host](Ui&) { std::ignore = host.give(battle::order::Abort{}); });
}

} // namespace

Rect showPlanCard(const BattleContext& context, Rect area) {
    constexpr float width = 312;
    constexpr float margin = 10;
    constexpr float phasesHeight = 22;
    Ui& ui = context.ui;
    const battle::PlanView& plan = context.scene.view.plan;
    const bool phased = plan.manoeuvre == Manoeuvre::Assault;
    const float height = lineHeight(Type::Strong) + space::tiny + (phased ? phasesHeight + space::tiny : 0) +
                         paragraphHeight(ui, width, summaryOf(plan), Type::Small);
    // No `panel`, so that the field below stays in reach of the pointer.
    const Rect box{area.x, area.y, width + 2 * margin, height + 2 * margin};
    ui.canvas().fill(box, palette::panel.faded(0.95F), space::corner + 2);
    Rect body = box.inset(margin);
    Rect head = body.takeTop(lineHeight(Type::Strong), space::tiny);
    const std::string name = inWords(plan.manoeuvre);
    label(ui, head.takeLeft(textWidth(ui, name, Type::Strong) + 1, space::small), name,
          {Type::Strong, palette::accent});
    label(ui, head, plan.why, {Type::Small, palette::muted});
    if (phased) {
        showPhases(ui, body.takeTop(phasesHeight, space::tiny), plan.phase);
    }
    paragraph(ui, body, summaryOf(plan), {Type::Small});
    return box;
}

void showCommandBar(const BattleContext& context, Rect area) {
    namespace order = battle::order;
    Ui& ui = context.ui;
    const battle::PlanView& plan = context.scene.view.plan;
    const auto widthOf = [&](std::string_view text) { return textWidth(ui, text, Type::Strong) + 15; };

    for (const auto& [manoeuvre, tip] : manoeuvreTips) {
        const std::string name = inWords(manoeuvre);
        context.orderButton(area.takeLeft(widthOf(name), space::tiny),
                            {.label = name, .selected = plan.manoeuvre == manoeuvre, .tip = std::string(tip)},
                            order::ChooseManoeuvre{manoeuvre});
    }
    area.takeLeft(space::small);
    context.aimButton(area.takeLeft(widthOf("Set line"), space::tiny),
                      {.label = "Set line", .tip = "Place the line that the squad fires from"}, Aim::CoverLine);
    context.aimButton(area.takeLeft(widthOf("Set breach"), space::small + space::tiny),
                      {.label = "Set breach", .tip = "Place the point that Breach strikes from"}, Aim::BreachPoint);
    context.orderButton(area.takeLeft(widthOf("Hold"), space::tiny),
                        {.label = "Hold",
                         .selected = plan.goHeld,
                         .key = ui.keyOf(Action::Hold),
                         .tip = "The Leader waits for your go"},
                        order::HoldGo{!plan.goHeld});
    context.orderButton(area.takeLeft(widthOf("Hold")),
                        {.label = "Go",
                         .emphasis = plan.awaitingGo ? Emphasis::Primary : Emphasis::Normal,
                         .key = ui.keyOf(Action::Go),
                         .tip = "Give the go now, whoever is in position"},
                        order::SayGo{});

    const Button abort{.label = "Abort",
                       .emphasis = Emphasis::Danger,
                       .tip = "Call off the attack and withdraw",
                       .refusal = refusalOf(context.host.battle().check(order::Abort{}))};
    if (button(ui, area.takeRight(widthOf(abort.label), space::tiny), abort)) {
        confirmAbort(context);
    }
    context.orderButton(area.takeRight(widthOf("Leader decides")),
                        {.label = "Leader decides",
                         .key = ui.keyOf(Action::LeaderDecides),
                         .tip = "Hand the plan and every soldier back to the Leader"},
                        order::ReturnToLeader{});
}

} // namespace lw::ui::battlefield
