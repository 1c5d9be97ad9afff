#include "ui/screens/battle/objective_reports.hpp"

#include "core/find.hpp"
#include "rules/geo/item_rules.hpp"
#include "ui/battlefield/engagement_words.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/labels.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "words/figures.hpp"

namespace lw::ui::battlefield {
namespace {

Text listOf(const std::vector<rules::Stock>& stocks) {
    std::vector<Text> parts;
    parts.reserve(stocks.size());
    for (const auto& [item, count] : stocks) {
        parts.push_back(tr("{item} ×{count}", {{"item", shownName(*item)}, {"count", count}}));
    }
    return joined(parts, ", ");
}

void takeObjective(Ui& ui, Rect& area, const battle::ObjectiveView& objective, const geoscape::Stake* stake) {
    const rules::ObjectiveRule& rule = *objective.rule;
    const Colour colour = colourOf(objective);
    const Text points = rule.main ? trn("Main · {count} point", "Main · {count} points", objective.points)
                                  : trn("{count} point", "{count} points", objective.points);
    const float top = area.y;
    icon(ui, symbolOf(rule.kind), {area.x + 9, area.y + lineHeight(Type::Strong) / 2}, 18, colour);
    Rect body{area.x + 26, area.y, area.w - 26, area.h};
    label(ui, Rect(body).takeTop(lineHeight(Type::Strong)), points, {Type::Small, colour, Align::Right});
    Rect name = body;
    name.takeRight(textWidth(ui, points, Type::Small) + space::small);
    takeParagraph(ui, name, shownName(rule), {Type::Strong}, 0);
    body.takeTop(name.y - body.y);
    takeParagraph(ui, body, joined({termsOf(rule), textOf(rule, rule.description)}, " "), {Type::Small, palette::muted},
                  2);
    if (stake) {
        const Text gains = gainsOf(*stake);
        takeParagraph(ui, body, gains.empty() && !rule.main ? tr("There is nothing more to be had from it.") : gains,
                      {Type::Small, palette::good}, 2);
    }
    ui.touch(
        area.takeTop(body.y - top, space::small),
        {.tip = joined({tr("The points are its share of the score."), stake ? listOf(stake->salvage) : Text()}, "\n")});
}

} // namespace

void takeObjectives(Ui& ui, Rect& area, const battle::EngagementView& engagement,
                    std::span<const geoscape::Stake> stakes) {
    for (const battle::ObjectiveView& objective : engagement.objectives) {
        takeObjective(ui, area, objective, findOrNull(stakes, objective.rule->id, &geoscape::Stake::objectiveId));
    }
    takeParagraph(ui, area,
                  trn("Each soldier lost takes {count} point off the score.",
                      "Each soldier lost takes {count} points off the score.", engagement.rule->soldierWorth),
                  {Type::Small, palette::muted}, 0);
}

void takeReconnaissance(Ui& ui, Rect& area, const battle::BattleView& view) {
    const battle::Reconnaissance& seen = view.engagement->reconnaissance;
    const Text count = tr("{least} to {most}", {{"least", seen.fewest}, {"most", seen.most}});
    takeFigure(ui, area,
               {trc("how many there are", "Aliens"),
                seen.approaches.empty() ? count : tr("{count}, and more to come", {{"count", count}}),
                tr("A guess from the air. Those in the open are marked, unless night or weather hides them.")});
}

void takeScore(Ui& ui, Rect& area, const battle::BattleResult& result) {
    for (const battle::ObjectiveResult& objective : result.objectives) {
        takeFigure(ui, area,
                   {shownName(*result.engagement->objective(objective.id)),
                    objective.met ? verbatim("+" + std::to_string(objective.points)) : trc("objective", "Failed"),
                    tr("What it adds to the score."), objective.met ? palette::good : palette::danger});
    }
    if (result.pointsLost > 0) {
        takeFigure(ui, area,
                   {trc("in a battle", "Losses"), verbatim("−" + std::to_string(result.pointsLost)),
                    tr("For the soldiers, vehicles and civilians who were lost."), palette::danger});
    }
    takeFigure(ui, area,
               {trc("of a battle", "Score"), showDigits(result.score()),
                tr("Out of 100: the objectives that were met, less the losses."), palette::accent});
}

void takePayment(Ui& ui, Rect& area, const geoscape::Spoils& spoils) {
    if (spoils.taskStopped) {
        takeFigure(ui, area,
                   {tr("Their task"), trc("task", "Stopped"), tr("The Overmind has lost this UFO, or this outpost."),
                    palette::good});
    }
    if (spoils.funds > Money{}) {
        takeFigure(
            ui, area,
            {tr("Paid by the bloc"), showMoney(spoils.funds), tr("For the objectives that were met."), palette::good});
    }
    if (spoils.calm > 0) {
        takeFigure(ui, area,
                   {tr("Panic calmed"), showDecimal(spoils.calm, 1),
                    tr("In this bloc, for the objectives that were met."), palette::good});
    }
    if (spoils.panic > 0) {
        takeFigure(ui, area,
                   {tr("Panic caused"), showDecimal(spoils.panic, 1),
                    tr("In this bloc, for the objectives that failed and the civilians who were lost."),
                    palette::danger});
    }
    for (const Ref<rules::FacilityType> facility : spoils.damaged) {
        takeFigure(ui, area,
                   {shownName(*facility), trc("facility", "Damaged"), tr("It is out of action until it is repaired."),
                    palette::danger});
    }
}

} // namespace lw::ui::battlefield
