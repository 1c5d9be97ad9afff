#include "ui/screens/battle/objective_panel.hpp"

#include "ui/battlefield/engagement_words.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui::battlefield {
namespace {

namespace order = battle::order;

constexpr float objectiveRowHeight = 26;
constexpr float choiceHeight = 32;

struct PlanChoice {
    Button spec;
    battle::Order order;
};

std::vector<PlanChoice> tempoChoices(const battle::OpeningPlan& plan) {
    std::vector<PlanChoice> choices;
    for (const battle::Tempo tempo : allOf<battle::Tempo>()) {
        choices.push_back({{.label = labelOf(tempo), .selected = plan.tempo == tempo, .tip = describe(tempo)},
                           order::SetTempo{tempo}});
    }
    return choices;
}

float widthOfChoices(Ui& ui, const std::vector<PlanChoice>& choices) {
    float width = 0;
    for (const PlanChoice& choice : choices) {
        width += textWidth(ui, choice.spec.label, Type::Strong) + 20;
    }
    return width;
}

void showChoices(const BattleContext& context, Rect line, const std::vector<PlanChoice>& choices) {
    const float share = (line.w + space::tiny) / widthOfChoices(context.ui, choices);
    for (const PlanChoice& choice : choices) {
        context.orderButton(line.takeLeft(widthOfChoices(context.ui, {choice}) * share - space::tiny, space::tiny),
                            choice.spec, choice.order);
    }
}

void showObjectiveRow(const BattleContext& context, Rect area, const battle::ObjectiveView& objective) {
    Ui& ui = context.ui;
    const order::GoFor goFor{objective.rule->id};
    const Text tip = joined({textOf(*objective.rule, objective.rule->description),
                             objective.wantsSquad ? tr("Click to have the Leader see to it now.") : Text()},
                            " ");
    if (row(ui, area, {shownName(*objective.rule), tip}, objective.current) && !objective.current) {
        context.give(goFor);
    }
    area = area.inset(6, 0);
    const Colour colour = colourOf(objective);
    icon(ui, symbolOf(objective.rule->kind), area.takeLeft(18, 6).centre(), 17, colour);
    const Text progress = progressOf(objective);
    const bool pressing = objective.status == battle::ObjectiveStatus::Open && objective.timeLeft.value_or(1h) < 30s;
    label(ui, area.takeRight(textWidth(ui, progress, Type::SmallStrong) + 1, space::tiny), progress,
          {Type::SmallStrong, pressing ? palette::danger : colour, Align::Right});
    label(ui, area, shownName(*objective.rule),
          {Type::SmallStrong, objective.status == battle::ObjectiveStatus::Open ? palette::text : palette::muted});
    if (objective.status == battle::ObjectiveStatus::Open && !objective.inHand &&
        std::max(objective.worked, objective.spoiled) > 0) {
        const bool losing = objective.spoiled > objective.worked;
        meter(ui, area.takeBottom(2), losing ? objective.spoiled : objective.worked,
              losing ? palette::danger : palette::good);
    }
}

} // namespace

void showPlanBar(const BattleContext& context, Rect area) {
    Ui& ui = context.ui;
    const battle::EngagementView& engagement = *context.scene.view.engagement;
    std::array<std::pair<Text, std::vector<PlanChoice>>, 3> groups{
        {{tr("Landing zone"), {}}, {tr("First objective"), {}}, {tr("Tempo"), tempoChoices(engagement.plan)}}};
    for (const battle::LandingZone& zone : engagement.zones) {
        const Text tip = tr("{metres} m from the middle of the site.",
                            {{"metres", static_cast<int>(distance(zone.ramp, context.scene.view.plan.objective))}});
        groups[0].second.push_back(
            {{.label = labelOf(zone.bearing), .selected = zone.bearing == engagement.plan.zone, .tip = tip},
             order::ChooseZone{zone.bearing}});
    }
    for (const battle::ObjectiveView& objective : engagement.objectives) {
        const Text tip = objective.rule->main
                             ? tr("The squad sees to this, and then leaves.")
                             : tr("The squad sees to this, then to the main objective, and then leaves.");
        groups[1].second.push_back({{.label = shownName(*objective.rule),
                                     .selected = objective.rule->id == engagement.plan.objective,
                                     .tip = tip},
                                    order::GoFor{objective.rule->id}});
    }

    // The objectives have the longest names, and a row to themselves.
    const auto show = [&](Rect line, std::size_t group, float captionWidth) {
        label(ui, line.takeLeft(captionWidth, space::small), groups.at(group).first, {Type::Caption, palette::muted});
        showChoices(context, line, groups.at(group).second);
    };
    const float captionWidth =
        std::max(textWidth(ui, groups[0].first, Type::Caption), textWidth(ui, groups[1].first, Type::Caption)) + 1;
    const float tempoWidth = textWidth(ui, groups[2].first, Type::Caption) + 1;
    Rect top = area.takeTop(choiceHeight, space::tiny);
    const Rect tempos = top.takeRight(
        tempoWidth + space::small + widthOfChoices(ui, groups[2].second) + 2 * space::medium, space::medium);
    if (engagement.zones.size() > 1) {
        show(top, 0, captionWidth);
    }
    show(area.takeTop(choiceHeight, space::tiny), 1, captionWidth);
    show(tempos, 2, tempoWidth);
    label(ui, area, describe(engagement.plan.tempo), {Type::Small, palette::muted, Align::Right});
}

Rect showObjectiveCard(const BattleContext& context, Rect area) {
    constexpr float margin = 6;
    const battle::EngagementView& engagement = *context.scene.view.engagement;
    std::vector<PlanChoice> choices = tempoChoices(engagement.plan);
    if (context.scene.view.site != rules::SiteKind::Base) {
        choices.push_back({{.label = trc("order to the squad", "Leave"),
                            .selected = context.scene.view.plan.manoeuvre == battle::Manoeuvre::Extraction,
                            .tip = tr("Go home in good order, with whatever has been won so far")},
                           order::ChooseManoeuvre{battle::Manoeuvre::Extraction}});
    }
    area.w = std::max(area.w, widthOfChoices(context.ui, choices) + 2 * margin);
    const Rect box =
        area.takeTop(static_cast<float>(engagement.objectives.size() + 1) * (objectiveRowHeight + 2) + 2 * margin);
    Rect body = panel(context.ui, box, margin);
    for (const battle::ObjectiveView& objective : engagement.objectives) {
        showObjectiveRow(context, body.takeTop(objectiveRowHeight, 2), objective);
    }
    showChoices(context, body.takeBottom(objectiveRowHeight), choices);
    return box;
}

} // namespace lw::ui::battlefield
