#include "ui/screens/geoscape/globe_lessons.hpp"

#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/globe_list.hpp"
#include "ui/screens/geoscape/reach.hpp"

namespace lw::ui {
namespace {

Lesson planningLesson(const Management& management, const LessonContext& context) {
    if (std::holds_alternative<geoscape::SiteId>(context.selected)) {
        if (!canReachInTime(management.console(), management.view(), context.selected)) {
            return {GuideStage::Wreck,
                    tr("Not this one"),
                    tr("No transport is free to get there and back."),
                    {guided::cancelSortie}};
        }
        return {GuideStage::Wreck,
                tr("Launch the transport"),
                tr("The squad boards and draws its gear by itself. Daylight on arrival makes for an easier fight."),
                {guided::launch, guided::cancelSortie}};
    }
    if (std::holds_alternative<geoscape::ContactId>(context.selected)) {
        return {
            GuideStage::Interception,
            trc("verb", "Launch"),
            tr("The quickest aircraft is chosen, and it will attack over land, where the wreck cannot sink. The cross "
               "on the globe is where they meet."),
            {guided::launch, guided::cancelSortie}};
    }
    return {GuideStage::Interception, tr("Finish the plan"), tr("The clock waits until you confirm it or cancel it.")};
}

/// The control that is the next step towards sending aircraft to `target`.
std::vector<ControlId> wayTo(const Selection& target, const campaign::PlayerView& view, const LessonContext& context) {
    std::optional<ControlId> next = sortieButton(view, target).value_or(Button{}).id;
    if (context.alertAbout && context.alertAbout != target) {
        next = guided::dismissAlert;
    } else if (!context.alertAbout && context.selected != target) {
        next = GlobeList::idOfRow(target);
    }
    return next ? std::vector{*next} : std::vector<ControlId>();
}

std::optional<Lesson> sortieLesson(const Management& management, const LessonContext& context) {
    const campaign::PlayerView& view = management.view();
    const auto isWanted = [&](const Selection& target) {
        return !sentTo(view, target) && canReachInTime(management.console(), view, target);
    };
    for (const campaign::SiteView& site : view.sites) {
        if (isWanted(site.id)) {
            return Lesson{GuideStage::Wreck, tr("Send the squad"),
                          tr("There are aliens on the ground. Beat them, and your scientists get all that they leave."),
                          wayTo(site.id, view, context)};
        }
    }
    for (const campaign::ContactView& contact : view.contacts) {
        if (contact.tracked && !contact.landed && isWanted(contact.id)) {
            return Lesson{
                GuideStage::Interception, tr("Go after it"),
                tr("Radar has a UFO within reach. Every one that finishes its errand makes the enemy stronger."),
                wayTo(contact.id, view, context)};
        }
    }
    return std::nullopt;
}

std::optional<Lesson> researchLesson(const Management& management, GuideStage stage) {
    const campaign::Science& science = management.science();
    const bool idle = !management.view().researching && !management.view().delegated[geoscape::Department::Research];
    if (!idle || !science.objective || science.statusOf(science.objective) != campaign::TopicStatus::Open) {
        return std::nullopt;
    }
    return Lesson{stage,
                  tr("Put the scientists to work"),
                  tr("Research wins the war. The objective, at the top right, always names the next step: click it."),
                  {guided::objective}};
}

Lesson waitingLesson(const Ui& ui, const Management& management, const LessonContext& context) {
    const campaign::PlayerView& view = management.view();
    const auto isOut = [&](auto target) {
        return std::ranges::any_of(view.aircraft, [&](const campaign::AircraftView& aircraft) {
            return (aircraft.*target) && sentTo(view, *(aircraft.*target)) != nullptr;
        });
    };
    // TRANSLATORS: "Next event" is a button. {key} is its key in brackets, with a space before it, or nothing.
    const Text skip =
        tr("Next event{key} runs the clock until something happens.", {{"key", keyHint(ui, Action::NextEvent)}});
    const std::vector controls{context.alertAbout ? guided::dismissAlert : guided::nextEvent};
    if (isOut(&campaign::AircraftView::site)) {
        return {GuideStage::Wreck, tr("The squad is on its way"), skip, controls};
    }
    if (isOut(&campaign::AircraftView::prey)) {
        return {GuideStage::Interception, tr("The chase is on"), skip, controls};
    }
    if (context.alertAbout && std::holds_alternative<geoscape::ContactId>(*context.alertAbout)) {
        return {GuideStage::Interception, tr("Let this one go"),
                tr("None of your aircraft can catch it now. More will come."), controls};
    }
    const Lesson watch{GuideStage::Interception, tr("Watch the sky"),
                       joined({tr("Your radar sees only what enters its ring."), skip}, " "), controls};
    // The first UFO often comes within hours. If it has not, weeks may pass, so suggest research meanwhile.
    const bool quiet = view.elapsed > 16h && !context.alertAbout;
    return quiet ? researchLesson(management, GuideStage::Interception).value_or(watch) : watch;
}

} // namespace

std::optional<Lesson> lessonOnGlobe(const Ui& ui, const Management& management, const LessonContext& context) {
    const campaign::PlayerView& view = management.view();
    if (!management.session().settings().guide || view.battlesFought > 1) {
        return std::nullopt;
    }
    if (view.bases.empty()) {
        return Lesson{GuideStage::Base,
                      tr("Choose a home"),
                      tr("Aliens have come, and the Earth's defence is yours. Click where your base should stand. "
                         "Europe and Asia draw the most UFOs."),
                      {guided::establishBase}};
    }
    if (context.watchingFight) {
        return Lesson{view.battlesFought == 0 ? GuideStage::Interception : GuideStage::Onward,
                      tr("Bring it down"),
                      tr("Cautious fires missiles from afar. Aggressive closes in with every weapon, and risks more."),
                      {guided::fight}};
    }
    if (view.battlesFought == 1) {
        const Lesson last{GuideStage::Onward,
                          tr("The watch is yours"),
                          // TRANSLATORS: Bases and Help are buttons. Each placeholder is a key in brackets, or nothing.
                          tr("Follow the objective, and keep the funding blocs calm by fighting over them. "
                             "Bases{basesKey} has your people and workshops, and Help{helpKey} every key.",
                             {{"basesKey", keyHint(ui, Action::Bases)}, {"helpKey", keyHint(ui, Action::Help)}}),
                          {guided::finishGuide}};
        Lesson lesson = researchLesson(management, GuideStage::Onward).value_or(last);
        // This lesson is not urgent, so leave Return to the plan or the alert.
        if (context.planning || context.alertAbout) {
            lesson.controls.clear();
        }
        return lesson;
    }
    if (context.planning) {
        return planningLesson(management, context);
    }
    return sortieLesson(management, context).value_or(waitingLesson(ui, management, context));
}

} // namespace lw::ui
