#include "ui/screens/battle/step_bar.hpp"

#include "ui/battlefield/engagement_words.hpp"
#include "ui/kit/widgets/labels.hpp"

#include <functional>

namespace lw::ui::battlefield {
namespace {

namespace order = battle::order;

constexpr float stepRowHeight = 28;
constexpr float stepBarMargin = 6;

/// A button and what it does, so that a row can be measured before it is shown.
struct StepButton {
    Button spec;
    std::function<void(Rect, const Button&)> show;
};
using StepRow = std::vector<StepButton>;

float widthOf(Ui& ui, const StepButton& each) {
    return textWidth(ui, each.spec.label, Type::Strong) + 16;
}

StepRow aimRow(const BattleContext& context) {
    const Ui& ui = context.ui;
    const auto aimed = [&](Aim aim, Button spec) {
        return StepButton{std::move(spec),
                          [&context, aim](Rect area, const Button& shown) { context.aimButton(area, shown, aim); }};
    };
    return {aimed(Aim::TakeCover, {.label = trc("order to a soldier", "To cover"),
                                   .key = ui.keyOf(Action::TakeCover),
                                   .tip = tr("Each goes to cover near the place. A shield shows who will find some")}),
            aimed(Aim::Watch, {.label = trc("order to a soldier", "Watch"),
                               .key = ui.keyOf(Action::Watch),
                               .tip = tr("Look this way, and fire at nothing else")}),
            aimed(Aim::Suppress, {.label = trc("order to a soldier", "Suppress"),
                                  .key = ui.keyOf(Action::Suppress),
                                  .tip = tr("Fire on this ground, whether or not anyone shows")}),
            aimed(Aim::Stack, {.label = trc("order to a soldier", "Stack"),
                               .key = ui.keyOf(Action::Stack),
                               .tip = tr("Line up beside a door, and go in on a code")}),
            aimed(Aim::Face,
                  {.label = trc("order to a soldier", "Face"),
                   .tip = tr("Which way to look at the last step. One who walks there looks that way all along")})};
}

StepRow queueRow(const BattleContext& context, bool& queueing) {
    StepRow row{{{.label = trc("steps of an order", "Queue"),
                  .selected = queueing,
                  .tip = tr("Add each step to the last, as Shift does")},
                 [&](Rect area, const Button& spec) { queueing = queueing != button(context.ui, area, spec); }}};
    for (const battle::GoCode code : allOf<battle::GoCode>()) {
        row.push_back({{.label = tr("On {code}", {{"code", labelOf(code)}}),
                        .selected = context.scene.code == code,
                        .tip = tr("The next step waits until you give this code")},
                       [&context, code](Rect area, const Button& spec) {
                           if (button(context.ui, area, spec)) {
                               context.scene.code = spec.selected ? std::nullopt : std::optional(code);
                           }
                       }});
    }
    return row;
}

Team teamNumbered(const FieldScene& scene, int number) {
    Team team;
    for (const SquadMemberView& soldier : scene.view.soldiers) {
        if (soldier.team == number && isActive(soldier.figure)) {
            team.push_back(soldier.figure.id);
        }
    }
    return team;
}

/// A team that exists is selected by its button. One that does not, or any with Shift, is formed of the selected.
void addTeams(const BattleContext& context, StepRow& row) {
    for (int number = 1; number <= order::mostTeams; ++number) {
        const Team team = teamNumbered(context.scene, number);
        if (team.empty() && context.scene.selected.empty()) {
            continue;
        }
        const Placeholder digit{"number", number};
        row.push_back({{.label = team.empty() ? tr("Form {number}", {digit}) : tr("Team {number}", {digit}),
                        .selected = !team.empty() && team == context.scene.selected,
                        .key = context.ui.keyOf(actionAfter(Action::Team1, number - 1)),
                        .tip = team.empty() ? tr("Make a team of the selected")
                                            : tr("Select them. With Shift, the selected become this team")},
                       [&context, team, number](Rect area, const Button& spec) {
                           if (!button(context.ui, area, spec)) {
                               return;
                           }
                           if (team.empty() || context.ui.shiftIsDown()) {
                               context.give(order::FormTeam{context.scene.selected, number});
                           } else {
                               context.select(team);
                           }
                       }});
    }
}

void addCodes(const BattleContext& context, StepRow& row) {
    for (const battle::GoCode code : allOf<battle::GoCode>()) {
        if (context.host.battle().check(order::GiveCode{code})) {
            row.push_back({{.label = tr("Go {code}", {{"code", labelOf(code)}}),
                            .emphasis = Emphasis::Primary,
                            .key = context.ui.keyOf(actionAfter(Action::CodeA, static_cast<int>(code))),
                            .tip = tr("Release everyone who waits for this code")},
                           [&context, code](Rect area, const Button& spec) {
                               context.orderButton(area, spec, order::GiveCode{code});
                           }});
        }
    }
}

} // namespace

Rect StepBar::show(const BattleContext& context, Rect area) {
    Ui& ui = context.ui;
    std::vector<StepRow> rows(1);
    addCodes(context, rows.front());
    addTeams(context, rows.front());
    if (!context.scene.selected.empty()) {
        rows.push_back(queueRow(context, queueing_));
        rows.push_back(aimRow(context));
    }
    std::erase_if(rows, [](const StepRow& row) { return row.empty(); });
    const auto rowWidth = [&](const StepRow& row) {
        float width = -space::tiny;
        for (const StepButton& each : row) {
            width += widthOf(ui, each) + space::tiny;
        }
        return width;
    };
    if (rows.empty()) {
        return {};
    }
    const float width = rowWidth(std::ranges::max(rows, {}, rowWidth));
    const Rect box = area.takeBottom(static_cast<float>(rows.size()) * (stepRowHeight + space::tiny) - space::tiny +
                                     2 * stepBarMargin)
                         .takeRight(width + 2 * stepBarMargin);
    Rect body = panel(ui, box, stepBarMargin);
    for (const StepRow& row : rows) {
        Rect line = body.takeTop(stepRowHeight, space::tiny);
        const float stretch = (width - rowWidth(row)) / static_cast<float>(row.size());
        for (const StepButton& each : row) {
            each.show(line.takeLeft(widthOf(ui, each) + stretch, space::tiny), each.spec);
        }
    }
    return box;
}

} // namespace lw::ui::battlefield
