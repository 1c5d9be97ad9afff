#include "ui/screens/geoscape/globe_lessons.hpp"

#include "ui/screens/common/session.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/reach.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

Lesson planningLesson(const Management& management, const Situation& situation) {
    if (std::holds_alternative<geoscape::SiteId>(situation.selected)) {
        if (!canReachInTime(management.console(), management.view(), situation.selected)) {
            return {GuideStage::Wreck, "Not this one", "No transport is free to get there and back.", {"Cancel"}};
        }
        return {GuideStage::Wreck,
                "Launch the transport",
                "The squad boards and draws its gear by itself. Daylight on arrival makes for an easier fight.",
                {"Launch", "Cancel"}};
    }
    if (std::holds_alternative<geoscape::ContactId>(situation.selected)) {
        return {GuideStage::Interception,
                "Launch",
                "The quickest aircraft is chosen, and it will attack over land, where the wreck cannot sink. The cross "
                "on the globe is where they meet.",
                {"Launch", "Cancel"}};
    }
    return {GuideStage::Interception, "Finish the plan", "The clock waits until you confirm it or cancel it."};
}

/// The way to the button that sends aircraft to `target`.
std::vector<std::string> wayTo(const Selection& target, const std::string& name, const campaign::PlayerView& view,
                               const Situation& situation) {
    const std::string verb(sortieVerb(view, target));
    if (situation.alertAbout) {
        return {situation.alertAbout == target ? verb : "Dismiss"};
    }
    return {situation.selected == target ? verb : name};
}

std::optional<Lesson> sortieLesson(const Management& management, const Situation& situation) {
    const campaign::PlayerView& view = management.view();
    const auto isWanted = [&](const Selection& target) {
        return !sentTo(view, target) && canReachInTime(management.console(), view, target);
    };
    for (const campaign::SiteView& site : view.sites) {
        if (isWanted(site.id)) {
            return Lesson{GuideStage::Wreck, "Send the squad",
                          "There are aliens on the ground. Beat them, and your scientists get all that they leave.",
                          wayTo(site.id, site.name, view, situation)};
        }
    }
    for (const campaign::ContactView& contact : view.contacts) {
        if (contact.tracked && !contact.landed && isWanted(contact.id)) {
            return Lesson{GuideStage::Interception, "Go after it",
                          "Radar has a UFO within reach. Every one that finishes its errand makes the enemy stronger.",
                          wayTo(contact.id, contact.name, view, situation)};
        }
    }
    return std::nullopt;
}

std::optional<Lesson> researchLesson(const Management& management, GuideStage chapter) {
    const campaign::Science& science = management.science();
    const bool idle = !management.view().researching && !management.view().delegated[geoscape::Department::Research];
    if (!idle || !science.objective || science.statusOf(science.objective) != campaign::TopicStatus::Open) {
        return std::nullopt;
    }
    return Lesson{chapter,
                  "Put the scientists to work",
                  "Research wins the war. The objective, at the top right, always names the next step: click it.",
                  {"Objective"}};
}

Lesson waitingLesson(const Ui& ui, const Management& management, const Situation& situation) {
    const campaign::PlayerView& view = management.view();
    const auto isOut = [&](auto errand) {
        return std::ranges::any_of(view.aircraft, [&](const campaign::AircraftView& aircraft) {
            return (aircraft.*errand) && sentTo(view, *(aircraft.*errand)) != nullptr;
        });
    };
    const std::string skip = "Next event" + keyHint(ui, Action::NextEvent) + " runs the clock until something happens.";
    const std::vector<std::string> controls{situation.alertAbout ? "Dismiss" : "Next event"};
    if (isOut(&campaign::AircraftView::site)) {
        return {GuideStage::Wreck, "The squad is on its way", skip, controls};
    }
    if (isOut(&campaign::AircraftView::prey)) {
        return {GuideStage::Interception, "The chase is on", skip, controls};
    }
    if (situation.alertAbout && std::holds_alternative<geoscape::ContactId>(*situation.alertAbout)) {
        return {GuideStage::Interception, "Let this one go", "None of your aircraft can catch it now. More will come.",
                controls};
    }
    const Lesson watch{GuideStage::Interception, "Watch the sky", "Your radar sees only what enters its ring. " + skip,
                       controls};
    // The first UFO often comes within hours. If it has not, weeks may pass, and must not be wasted.
    const bool quiet = view.elapsed > 16h && !situation.alertAbout;
    return quiet ? researchLesson(management, GuideStage::Interception).value_or(watch) : watch;
}

} // namespace

std::optional<Lesson> lessonOnGlobe(const Ui& ui, const Management& management, const Situation& situation) {
    const campaign::PlayerView& view = management.view();
    if (!management.session().settings().guide || view.battlesFought > 1) {
        return std::nullopt;
    }
    if (view.bases.empty()) {
        return Lesson{GuideStage::Base,
                      "Choose a home",
                      "Aliens have come, and the Earth's defence is yours. Click where your base should stand. "
                      "Europe and Asia draw the most UFOs.",
                      {"Establish base"}};
    }
    if (situation.watchingFight) {
        return Lesson{view.battlesFought == 0 ? GuideStage::Interception : GuideStage::Onward,
                      "Bring it down",
                      "Cautious fires missiles from afar. Aggressive closes in with every weapon, and risks more.",
                      {"Fight"}};
    }
    if (view.battlesFought == 1) {
        const Lesson last{GuideStage::Onward,
                          "The watch is yours",
                          fmt::format("Follow the objective, and keep the funding blocs calm by fighting over them. "
                                      "Bases{} has your people and workshops, and Help{} every key.",
                                      keyHint(ui, Action::Bases), keyHint(ui, Action::Help)),
                          {"Finish guide"}};
        Lesson lesson = researchLesson(management, GuideStage::Onward).value_or(last);
        // It can wait, and must not take Return from what cannot.
        if (situation.planning || situation.alertAbout) {
            lesson.controls.clear();
        }
        return lesson;
    }
    if (situation.planning) {
        return planningLesson(management, situation);
    }
    return sortieLesson(management, situation).value_or(waitingLesson(ui, management, situation));
}

} // namespace lw::ui
