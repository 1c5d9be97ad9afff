#include "ui/screens/battle/command_bar.hpp"

#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/dialog.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

using battle::Manoeuvre;
using battle::Phase;

constexpr std::array<std::pair<Manoeuvre, Phrase>, 7> manoeuvreTips{{
    {Manoeuvre::Assault, phrase("Scout the enemy, pin them from the front and breach from the flank")},
    {Manoeuvre::Patrol, phrase("Move in formation and look for the enemy")},
    {Manoeuvre::Ambush, phrase("Lie hidden and let the enemy come")},
    {Manoeuvre::Raid, phrase("Creep close, open fire together and overrun them")},
    {Manoeuvre::ClearRooms, phrase("Split up and search the rooms")},
    {Manoeuvre::Frontal, phrase("Go straight at the enemy, with no team plan")},
    {Manoeuvre::Capture, phrase("Send a pair with batons to take the nearest enemy alive, or one that is wanted")},
}};

constexpr std::array<std::pair<Phase, Phrase>, 6> assaultPhases{{
    {Phase::Rally, phraseIn("phase of an Assault", "Rally")},
    {Phase::Scout, phraseIn("phase of an Assault", "Scout")},
    {Phase::Plan, phraseIn("phase of an Assault", "Plan")},
    {Phase::MoveUp, phraseIn("phase of an Assault", "Move up")},
    {Phase::Go, phraseIn("phase of an Assault", "Go")},
    {Phase::Breach, phraseIn("phase of an Assault", "Breach")},
}};

constexpr float phaseGap = 3;
constexpr float phaseOverhang = 4; ///< How far a phase's name may reach past each end of its bar.
constexpr float commandRowHeight = 34;

float phasesWidth(Ui& ui) {
    float widest = 0;
    for (const auto& [phase, name] : assaultPhases) {
        widest = std::max(widest, textWidth(ui, translate(name), Type::SmallStrong));
    }
    return (widest - phaseOverhang + phaseGap) * assaultPhases.size();
}

void showPhases(Ui& ui, Rect strip, Phase current) {
    for (const auto& [phase, name] : assaultPhases) {
        Rect step = strip.column(static_cast<int>(phase), assaultPhases.size(), phaseGap);
        const Colour reached = phase == current ? palette::accent : palette::muted;
        ui.canvas().fill(step.takeTop(3, 2), phase <= current ? reached : palette::line, 1.5F);
        label(ui, step.inset(-phaseOverhang, 0), translate(name),
              {phase == current ? Type::SmallStrong : Type::Small, reached, Align::Centre});
    }
}

void confirmAbort(const BattleContext& context) {
    const bool atHome = context.scene.view.site == rules::SiteKind::Base;
    context.ui.screens().open<Confirmation>(
        atHome ? tr("Give up the base?") : tr("Call off the attack?"),
        atHome
            ? tr("The squad makes for the way out, and the base falls to the aliens with everything in it.")
            : tr("The squad falls back under covering fire. It carries out those of the fallen whom it can reach, and "
                 "the rest are lost."),
        trc("order to the squad", "Withdraw"),
        [&host = context.host](Ui&) { std::ignore = host.give(battle::order::Abort{}); });
}

/// The bar's buttons other than the manoeuvres.
struct CommandButtons {
    Button setLine;
    Button setBreach;
    Button hold;
    Button go;
    Button leaderDecides;
    Button abort;
};

CommandButtons commandButtons(const BattleContext& context) {
    const battle::PlanView& plan = context.scene.view.plan;
    return {
        .setLine = {.label = tr("Set line"), .tip = tr("Place the line that the squad fires from")},
        .setBreach = {.label = tr("Set breach"), .tip = tr("Place the point that Breach strikes from")},
        .hold = {.label = trc("order to the squad", "Hold"),
                 .selected = plan.goHeld,
                 .key = context.ui.keyOf(Action::Hold),
                 .tip = tr("The Leader waits for your go")},
        .go = {.label = trc("order to the squad", "Go"),
               .emphasis = plan.awaitingGo ? Emphasis::Primary : Emphasis::Normal,
               .key = context.ui.keyOf(Action::Go),
               .tip = tr("Give the go now, whoever is in position")},
        .leaderDecides = {.label = tr("Leader decides"),
                          .key = context.ui.keyOf(Action::LeaderDecides),
                          .tip = tr("Hand the plan and every soldier back to the Leader")},
        .abort = {.label = trc("order to the squad", "Abort"),
                  .emphasis = Emphasis::Danger,
                  .tip = tr("Call off the attack and withdraw"),
                  .refusal = refusalText(context.host.battle().check(battle::order::Abort{}))},
    };
}

/// Tighter than `buttonWidth`, so that the bar can be one row.
float commandWidth(Ui& ui, const Text& text) {
    return textWidth(ui, text, Type::Strong) + 15;
}

/// The two are a pair, of the same width.
float holdAndGoWidth(Ui& ui, const CommandButtons& buttons) {
    return std::max(commandWidth(ui, buttons.hold.label), commandWidth(ui, buttons.go.label));
}

} // namespace

Rect showPlanCard(const BattleContext& context, Rect area) {

    constexpr float margin = 10;
    constexpr float phasesHeight = 22;
    Ui& ui = context.ui;
    const battle::PlanView& plan = context.scene.view.plan;
    const bool phased = plan.manoeuvre == Manoeuvre::Assault;
    const Text name = labelOf(plan.manoeuvre);
    const Text reason = reasonOf(plan);
    const float nameWidth = textWidth(ui, name, Type::Strong) + 1;
    const float width = std::max(
        {312.0F, nameWidth + space::small + textWidth(ui, reason, Type::Small) + 1, phased ? phasesWidth(ui) : 0});
    const float height = lineHeight(Type::Strong) + space::tiny + (phased ? phasesHeight + space::tiny : 0) +
                         paragraphHeight(ui, width, summaryOf(plan), Type::Small);
    // No `panel`, so that the field below stays in reach of the pointer.
    const Rect box{area.x, area.y, width + 2 * margin, height + 2 * margin};
    ui.canvas().fill(box, palette::panel.faded(0.95F), space::corner + 2);
    Rect body = box.inset(margin);
    Rect head = body.takeTop(lineHeight(Type::Strong), space::tiny);
    label(ui, head.takeLeft(nameWidth, space::small), name, {Type::Strong, palette::accent});
    label(ui, head, reason, {Type::Small, palette::muted});
    if (phased) {
        showPhases(ui, body.takeTop(phasesHeight, space::tiny), plan.phase);
    }
    paragraph(ui, body, summaryOf(plan), {Type::Small});
    return box;
}

float commandBarHeight(const BattleContext& context, float width) {
    Ui& ui = context.ui;
    const CommandButtons buttons = commandButtons(context);
    float needed = 2 * (holdAndGoWidth(ui, buttons) + space::tiny) + space::small;
    for (const Button* each : {&buttons.setLine, &buttons.setBreach, &buttons.leaderDecides, &buttons.abort}) {
        needed += commandWidth(ui, each->label) + space::tiny;
    }
    for (const auto& [manoeuvre, tip] : manoeuvreTips) {
        needed += commandWidth(ui, labelOf(manoeuvre)) + space::tiny;
    }
    return needed <= width ? commandRowHeight : 2 * commandRowHeight + space::tiny;
}

void showCommandBar(const BattleContext& context, Rect area) {
    namespace order = battle::order;
    Ui& ui = context.ui;
    const battle::PlanView& plan = context.scene.view.plan;
    const bool twoRows = area.h >= 2 * commandRowHeight;
    Rect line = area.takeTop(commandRowHeight, space::tiny);
    for (const auto& [manoeuvre, tip] : manoeuvreTips) {
        const Text name = labelOf(manoeuvre);
        context.orderButton(line.takeLeft(commandWidth(ui, name), space::tiny),
                            {.label = name, .selected = plan.manoeuvre == manoeuvre, .tip = translate(tip)},
                            order::ChooseManoeuvre{manoeuvre});
    }
    line.takeLeft(space::small);
    line = twoRows ? area : line;

    const CommandButtons buttons = commandButtons(context);
    const auto widthOf = [&](const Button& spec) { return commandWidth(ui, spec.label); };
    context.aimButton(line.takeLeft(widthOf(buttons.setLine), space::tiny), buttons.setLine, Aim::CoverLine);
    context.aimButton(line.takeLeft(widthOf(buttons.setBreach), space::small + space::tiny), buttons.setBreach,
                      Aim::BreachPoint);
    context.orderButton(line.takeLeft(holdAndGoWidth(ui, buttons), space::tiny), buttons.hold,
                        order::HoldGo{!plan.goHeld});
    context.orderButton(line.takeLeft(holdAndGoWidth(ui, buttons)), buttons.go, order::SayGo{});
    if (button(ui, line.takeRight(widthOf(buttons.abort), space::tiny), buttons.abort)) {
        confirmAbort(context);
    }
    context.orderButton(line.takeRight(widthOf(buttons.leaderDecides)), buttons.leaderDecides, order::ReturnToLeader{});
}

} // namespace lw::ui::battlefield
