#include "ui/art/illustrations.hpp"
#include "ui/kit/widgets/illustration.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/management/management.hpp"
#include "ui/screens/war/war_pages.hpp"
#include "ui/screens/war/war_words.hpp"

#include <ranges>

namespace lw::ui {
namespace {

using campaign::LeadView;

ListEntry entryOfLead(const LeadView& lead, const Session& session) {
    if (const auto& hindsight = lead.hindsight) {
        const bool lost = hindsight->outcome == geoscape::OperationOutcome::Succeeded;
        const Text verdict = lost ? trc("an operation", "Succeeded") : trc("an operation", "Foiled");
        return {.control = {.label = nameInHindsight(*hindsight)},
                .icon = symbols::operation,
                .colour = lost ? palette::danger : palette::good,
                .detail = joined({placeName(hindsight->city), showDay(hindsight->time)}, " · "),
                .note = hindsight->operation ? verdict : Text()};
    }
    const geoscape::Assessment& assessment = lead.assessment;
    return {.control = {.label = guessOf(assessment), .tip = tr("How sure the analysts are.")},
            .icon = symbols::operation,
            .colour = palette::ember,
            .detail = joined(
                {placeName(session.atlas().nearestCity(assessment.place).name), dueOf(assessment, session.view().now)},
                " · "),
            .note = formatShare(assessment.confidence)};
}

void takeAssessment(Ui& ui, Rect& rest, const LeadView& lead, const Session& session) {
    const geoscape::Assessment& assessment = lead.assessment;
    const rules::OperationRule& rule = *assessment.likeliest;
    takeAccount(ui, rest, illustrationOf(rule), textOf(rule, rule.description));
    const Rect figures = rest.takeTop(statHeight, space::small);
    stat(ui, figures.column(0, 3),
         {tr("How sure"), formatShare(assessment.confidence),
          tr("It is worked out from the clues alone, and can be wrong.")});
    stat(ui, figures.column(1, 3),
         {tr("It should end"), dueOf(assessment, session.view().now),
          tr("If none of its stages fails. One that is overdue has probably had to try a stage again.")});
    stat(ui, figures.column(2, 3),
         {tr("True to within"), formatKm(assessment.spread), tr("The place is only roughly known.")});
    takeFigure(ui, rest, {tr("Where"), placeLabel(session.atlas(), assessment.place), tr("The middle of the clues.")});
    if (assessment.otherwise) {
        takeFigure(ui, rest,
                   {tr("Or else"), shownName(*assessment.otherwise),
                    textOf(*assessment.otherwise, assessment.otherwise->description)});
    }
    rest.takeTop(space::small);
    takeCaption(ui, rest, tr("To foil it"));
    takeParagraph(ui, rest, textOf(rule, rule.advice), {}, space::medium);
    if (lead.guarded) {
        takeParagraph(ui, rest, tr("We are ready for this one, and it can win nothing."), {Type::Body, palette::good},
                      space::medium);
    }
}

void takeHindsight(Ui& ui, Rect& rest, const LeadView& lead) {
    const geoscape::Hindsight& hindsight = *lead.hindsight;
    takeAccount(ui, rest, hindsight.operation ? illustrationOf(*hindsight.operation) : PictureChoice{"craft-decoy"},
                accountOf(hindsight));
    const Ref<rules::OperationRule> guess = lead.assessment.likeliest;
    takeFigure(ui, rest,
               {tr("We took it for"), guess ? shownName(*guess) : tr("We had heard nothing"),
                tr("The analysts' last guess."),
                guess && guess == hindsight.operation ? palette::good : palette::warning});
    if (hindsight.warden) {
        takeFigure(ui, rest,
                   {tr("It was run by"), shownName(*hindsight.warden),
                    textOf(*hindsight.warden, hindsight.warden->description)});
    }
    rest.takeTop(space::medium);
}

void takeClues(Ui& ui, Rect& rest, const LeadView& lead, const Session& session) {
    const earth::Atlas& atlas = session.atlas();
    if (!lead.clues.empty()) {
        takeCaption(ui, rest, tr("Clues"));
    }
    Text last;
    for (const geoscape::Clue& clue : lead.clues | std::views::reverse) {
        // Witnesses stand on land, though the place that they give may be out at sea.
        const Text where = clue.source == geoscape::ClueSource::Sighting
                               ? whereabouts(atlas, clue.place)
                               : tr("around {city}", {{"city", placeName(atlas.nearestCity(clue.place).name)}});
        const Text line =
            tr("{day}, {whereabouts}. {clue}",
               {{"day", showDay(clue.time)}, {"whereabouts", where}, {"clue", describeClue(clue, session.view())}});
        if (std::exchange(last, line) != line) {
            takeParagraph(ui, rest, line, {Type::Small, palette::muted}, space::tiny);
        }
    }
}

class OperationsPage final : public WarPage {
public:
    explicit OperationsPage(std::optional<geoscape::LeadId> selected) : selected_(selected) {}

    void show(Ui& ui, Rect area, WarContext& context) override {
        const LeadView* shown = nullptr;
        list_.show(ui, well(ui, area.takeLeft(warListWidth, space::large)), [&](Rect& rest) {
            takeListCaption(ui, rest, tr("Probably under way"));
            if (context.management.outlook().open.empty()) {
                label(ui, rest.takeTop(24, space::tiny).inset(space::small, 0), tr("Nothing that we know of."),
                      {Type::Body, palette::muted});
            }
            takeLeads(ui, rest, context.management.outlook().open, context.management.session(), shown);
            if (!context.management.outlook().closed.empty()) {
                takeListCaption(ui, rest, trc("operations", "Ended"));
            }
            takeLeads(ui, rest, context.management.outlook().closed, context.management.session(), shown);
        });
        if (shown) {
            showLead(ui, area, *shown, context.management.session());
        } else {
            takeParagraph(ui, area,
                          tr("Most UFOs fly errands. A few belong to operations: plans of several weeks, whose ships "
                             "share a cipher. Sightings, witnesses, wrecks, captives and decrypted signals are "
                             "gathered here, and the analysts say what they add up to."),
                          {Type::Body, palette::muted});
            fillSpareRoom(ui, area, "war-room");
        }
    }

private:
    void takeLeads(Ui& ui, Rect& rest, std::span<const LeadView> leads, const Session& session,
                   const LeadView*& shown) {
        for (const LeadView& lead : leads) {
            selected_ = selected_.value_or(lead.id);
            ListEntry spec = entryOfLead(lead, session);
            spec.selected = lead.id == selected_;
            shown = spec.selected ? &lead : shown;
            if (entry(ui, rest.takeTop(ListEntry::height), spec)) {
                selected_ = lead.id;
                ui.keepAnimating();
            }
        }
    }

    void showLead(Ui& ui, Rect area, const LeadView& lead, const Session& session) {
        Rect head = area.takeTop(space::control, space::small);
        if (takeAction(ui, head, {.label = tr("Show on the globe"), .icon = icons::target})) {
            session.globe().camera().glideTo(lead.hindsight ? lead.hindsight->place : lead.assessment.place);
            ui.screens().close();
        }
        label(ui, head, lead.hindsight ? nameInHindsight(*lead.hindsight) : guessOf(lead.assessment), {Type::Title});
        details_.show(ui, area, [&](Rect& rest) {
            lead.hindsight ? takeHindsight(ui, rest, lead) : takeAssessment(ui, rest, lead, session);
            takeClues(ui, rest, lead, session);
        });
    }

    std::optional<geoscape::LeadId> selected_;
    Scroller list_;
    Scroller details_;
};

} // namespace

std::unique_ptr<WarPage> makeOperationsPage(std::optional<geoscape::LeadId> selected) {
    return std::make_unique<OperationsPage>(selected);
}

} // namespace lw::ui
