#include "ui/screens/geoscape/geoscape_screen.hpp"

#include "earth/sun.hpp"
#include "geoscape/common/clock.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/centre/command_centre.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/geoscape/base_placer.hpp"
#include "ui/screens/geoscape/campaign_scene.hpp"
#include "ui/screens/geoscape/deputy_log.hpp"
#include "ui/screens/geoscape/details.hpp"
#include "ui/screens/geoscape/globe_lessons.hpp"
#include "ui/screens/geoscape/globe_tools.hpp"
#include "ui/screens/geoscape/reach.hpp"
#include "ui/screens/geoscape/ruse_placer.hpp"
#include "ui/screens/geoscape/sortie_planner.hpp"
#include "ui/screens/geoscape/threat_layer.hpp"
#include "ui/screens/intelligence/intelligence_dialog.hpp"
#include "ui/screens/management/briefing.hpp"
#include "ui/screens/management/discovery_dialog.hpp"
#include "ui/screens/options/settings_dialog.hpp"
#include "ui/screens/story/first_sight.hpp"
#include "ui/screens/story/opening.hpp"
#include "ui/screens/war/standing_orders_dialog.hpp"
#include "ui/screens/war/war_room.hpp"
#include "words/figures.hpp"
#include "words/refusals.hpp"

namespace lw::ui {
namespace {

/// Close enough that one base's radar cover fills the frame.
constexpr float workingZoom = 1.45F;

} // namespace

GeoscapeScreen::GeoscapeScreen(Session& session)
    : session_(session), management_(session), panicLayer_(session.atlas(), session.rules().geo),
      met_(session.view().met), opens_(session.view().bases.empty()) {
    const campaign::PlayerView& view = session.view();
    session.globe().camera().zoomTo(view.bases.empty() ? 1 : workingZoom);
    if (view.bases.empty()) {
        planning_ = std::make_unique<BasePlacer>(session);
        session.globe().camera().glideTo(
            earth::Position::at({{28}, earth::subsolarPoint(view.now).latLon().longitude + Degrees{15}}));
    } else if (const campaign::DogfightView* fight = watchedFight()) {
        clock_.speed = Speed::Dogfight;
        lookAt(fight->contact);
    } else {
        session.globe().camera().glideTo(view.bases.front().position);
    }
}

std::optional<Point> GeoscapeScreen::turnGlobeTo(earth::Position place) {
    return session_.globe().turnTo(place);
}

void GeoscapeScreen::show(Ui& ui) {
    constexpr float gap = 12;
    if (std::exchange(opens_, false) && ui.presentation().scenes) {
        showOpening(ui, session_.rules());
    }
    runClock(ui);
    ui.setMusic(music_.musicFor(session_.view(), watchedFight() != nullptr, ui.elapsed()));
    Rect middle = ui.area();
    middle.takeTop(topBarHeight);
    middle = middle.inset(gap);
    Rect left = middle.takeLeft(316, gap);
    Rect right = middle.takeRight(280, gap);

    const GlobeTouch touch = showGlobe(ui, middle);
    if (!session_.view().bases.empty()) {
        takeBriefing(ui, right);
    }
    takeGlobeTools(ui, right, session_);
    if (session_.settings().panicLayer) {
        panicLayer_.takeLegend(ui, right);
    }
    showGuide(ui, middle);
    const bool hasThreats = !planning_;
    if (planning_) {
        showPlanning(ui, left, touch);
        dogfight_ = {};
    } else {
        showDogfight(ui, middle);
        showNews(ui, middle);
        showDetails(ui, left);
        news_.showLog(ui, left, session_.view().now, threatsHeadHeight + gap);
        if (const auto clicked = list_.show(ui, right, session_.view(), selection_)) {
            lookAt(*clicked);
        } else if (const auto next = nextByKey(ui, session_.view(), selection_)) {
            lookAt(*next);
        }
    }
    showTopBar(ui);
    // Last, so that `Tab` reaches the others in the order that scripts expect.
    if (const auto page = hasThreats ? showThreats(ui, left, management_.outlook(), session_) : std::nullopt) {
        openWarRoom(ui, *page);
    }
    if (const auto destination = ui.isOnTop() ? management_.takeDestination() : std::nullopt) {
        ui.screens().open<CommandCentre>(management_, *destination);
    }
}

const campaign::DogfightView* GeoscapeScreen::watchedFight() const {
    for (const campaign::DogfightView& fight : session_.view().dogfights) {
        if (!fight.fighters.empty() && isWatched(fight.contact, session_.view(), session_.settings().alerts) &&
            std::ranges::count(leftToPilots_, fight.contact) == 0) {
            return &fight;
        }
    }
    return nullptr;
}

void GeoscapeScreen::runClock(Ui& ui) {
    // The campaign stops by itself only for grave news. Advance a tick at a time, so that other news can too.
    constexpr Duration longestStep = geoscape::tickLength;
    const bool wasWatching = watchedFight() != nullptr;
    if (clock_.skippingFor) {
        news_.dropCards();
    }
    takeNotices(ui);
    if (!isHeld() && !clock_.paused) {
        for (Duration left = clock_.gameTimeIn(ui.elapsed()); left > Duration{}; left -= longestStep) {
            const bool stopped = session_.advance(std::min(left, longestStep));
            takeNotices(ui);
            left = stopped || isHeld() || clock_.paused ? Duration{} : left;
        }
        ui.keepAnimating();
    }
    session_.refreshView();
    for (const NewsItem& item : newsItemsOf(session_.takeDeputyOrders())) {
        news_.add(item, Urgency::Log);
        management_.markStale();
    }
    management_.refresh();
    met_ = session_.view().met;
    if (wasWatching && !watchedFight()) {
        clock_.speed = std::max(clock_.speed, Speed::Flight);
    }
    const auto& fights = session_.view().dogfights;
    std::erase_if(leftToPilots_, [&](auto contact) {
        return std::ranges::count(fights, contact, &campaign::DogfightView::contact) == 0;
    });
}

void GeoscapeScreen::takeNotices(Ui& ui) {
    for (const geoscape::Notice& notice : session_.takeNotices()) {
        session_.refreshView();
        handleNotice(ui, notice);
        management_.markStale();
    }
}

void GeoscapeScreen::handleNotice(Ui& ui, const geoscape::Notice& notice) {
    using enum geoscape::NoticeKind;
    const NewsItem item = newsItemOf(notice, session_.view(), session_.atlas());
    const campaign::PlayerView& view = session_.view();
    const Urgencies& wanted = session_.settings().alerts;
    announce(ui, item, urgencyOf(notice, view, wanted, news_.hasMentioned(item.subject)));
    const campaign::AircraftView* ready =
        notice.kind == AircraftReady ? findById(view.aircraft, notice.aircraft->id) : nullptr;
    if (const auto* site = ready && ready->type->seats > 0 ? siteAwaitingSquad(session_.console(), view) : nullptr) {
        announce(ui, reminderOf(*site, *ready, view.now), wanted[SiteOpened]);
    }
    if (notice.kind == DogfightStarted && watchedFight()) {
        clock_ = {Speed::Dogfight, notice.count == 0};
        ui.play({Cue::Warning});
        selection_ = {};
        if (const auto* ufo = findById(view.contacts, notice.contact->id);
            ufo && !met_.knows(*ufo->type) && ui.presentation().scenes) {
            met_.meet(*ufo->type);
            clock_.paused = true;
            revealUfo(ui, *ufo->type);
        }
        if (const auto place = placeOf(session_.view(), item.subject)) {
            session_.globe().camera().glideTo(*place);
        }
    } else if (notice.kind == BattleDue) {
        clock_ = {Speed::Watch, true};
        news_.dropCards();
    }
}

void GeoscapeScreen::announce(Ui& ui, const NewsItem& item, Urgency urgency) {
    if (urgency == Urgency::Pause && !news_.alert()) {
        lookAt(item.subject);
    }
    news_.add(item, urgency);
    if (urgency != Urgency::Log) {
        ui.play({item.cue, urgency == Urgency::Pause ? 1 : 0.6F});
        if (clock_.skippingFor) {
            clock_.stop();
        }
    }
}

void GeoscapeScreen::lookAt(const Selection& subject) {
    if (const auto place = placeOf(session_.view(), subject)) {
        selection_ = subject;
        session_.globe().camera().glideTo(*place);
    }
}

void GeoscapeScreen::dropAlert() {
    news_.dropAlert();
    if (news_.alert() && !planning_) {
        lookAt(news_.alert()->subject);
    }
}

GlobeTouch GeoscapeScreen::showGlobe(Ui& ui, Rect frame) {
    CampaignScene shown = sceneOf(session_.view(), selection_);
    if (session_.settings().panicLayer) {
        panicLayer_.addTo(shown.scene, session_.view());
    }
    if (session_.settings().threatLayer) {
        addThreats(shown.scene, management_.outlook(), session_.view());
    }
    if (planning_) {
        planning_->addTo(shown.scene);
    } else if (watchedFight()) {
        // The globe rises, so that the fight is seen above its panel.
        frame.y -= frame.h * 0.2F;
    }
    const GlobeTouch touch = session_.globe().show(ui, frame, shown.scene);
    if (planning_ || !(touch.clicked || touch.rightClicked)) {
        return touch;
    }
    if (touch.clicked && touch.marker && *touch.marker < shown.subjects.size()) {
        selection_ = shown.subjects[*touch.marker];
    } else {
        selection_ = touch.clicked && touch.place ? Selection(*touch.place) : Selection();
    }
    return {};
}

void GeoscapeScreen::showPlanning(Ui& ui, Rect column, const GlobeTouch& touch) {
    const PlanState progress = planning_->show(ui, column, touch);
    if (progress == PlanState::Ongoing) {
        return;
    }
    planning_.reset();
    management_.markStale();
    management_.refresh();
    if (progress == PlanState::Launched) {
        selection_ = {};
        ui.play({Cue::Launch});
        clock_.runAt(watchedFight() ? Speed::Dogfight : Speed::Flight);
    } else if (progress == PlanState::BasePlaced) {
        lookAt(session_.view().bases.back().id);
        if (session_.view().bases.size() == 1) {
            session_.globe().camera().zoomTo(workingZoom);
            clock_.runAt(Speed::Hours);
        }
    }
    if (news_.alert()) {
        lookAt(news_.alert()->subject);
    }
}

void GeoscapeScreen::showNews(Ui& ui, Rect area) {
    if (!news_.alert()) {
        const auto clicked = watchedFight()
                                 ? std::nullopt
                                 : news_.showCards(ui, area, session_.console(), session_.view(), !clock_.paused);
        if (clicked) {
            lookAt(clicked->subject);
            actOn(ui, *clicked);
        }
        return;
    }
    const NewsItem item = *news_.alert();
    std::optional<Button> otherwise = offerToLocals(session_, item.subject);
    if (otherwise && !otherwise->refusal.empty()) {
        otherwise.reset();
    }
    switch (news_.showAlert(ui, area, actionOf(item, session_.console(), session_.view()), otherwise)) {
    case AlertAnswer::None: return;
    case AlertAnswer::OpenSettings:
        ui.screens().open<SettingsDialog>(session_.settings(), SettingsPage::Alerts);
        return;
    case AlertAnswer::Dismiss: break;
    case AlertAnswer::ActOtherwise:
        management_.submit(campaign::LeaveToLocals{std::get<geoscape::SiteId>(item.subject)});
        break;
    case AlertAnswer::Act:
        actOn(ui, item);
        if (!planning_ && !item.report && !item.warRoom && !item.remedy.base) {
            news_.dropRepeats();
        }
        break;
    }
    dropAlert();
}

void GeoscapeScreen::actOn(Ui& ui, const NewsItem& item) {
    if (actionOf(item, session_.console(), session_.view()).isSortie) {
        selection_ = item.subject;
        planning_ = std::make_unique<SortiePlanner>(session_, item.subject);
    } else if (item.report) {
        ui.screens().open<DiscoveryDialog>(management_, *item.report);
    } else if (item.warRoom) {
        openWarRoom(ui, *item.warRoom);
    } else if (!item.verb.empty()) {
        management_.goTo(item.remedy);
    }
}

void GeoscapeScreen::openWarRoom(Ui& ui, const WarDestination& destination) {
    ui.screens().open<WarRoom>(management_, destination, [this](const rules::RuseRule& ruse) {
        selection_ = {};
        planning_ = std::make_unique<RusePlacer>(session_, ruse);
    });
}

void GeoscapeScreen::showGuide(Ui& ui, Rect area) {
    const LessonContext context{selection_, news_.alert() ? std::optional(news_.alert()->subject) : std::nullopt,
                                planning_ != nullptr, !planning_ && watchedFight() != nullptr};
    const auto lesson =
        context.watchingFight && context.alertAbout ? std::nullopt : lessonOnGlobe(ui, management_, context);
    const bool finished = wasGuided_ && session_.view().battlesFought > 1;
    if (finished || (lesson && showLesson(ui, area, context.watchingFight ? Edge::Top : Edge::Bottom, *lesson))) {
        session_.settings().guide = false;
    }
    wasGuided_ = !finished && (wasGuided_ || lesson);
}

void GeoscapeScreen::showDetails(Ui& ui, Rect& column) {
    // The alert carries the action for its own subject.
    const bool offersActions = news_.alert() == nullptr || news_.alert()->subject != selection_;
    switch (takeDetails(ui, column, session_, selection_, offersActions)) {
    case DetailsAnswer::None: break;
    case DetailsAnswer::Close: selection_ = {}; break;
    case DetailsAnswer::PlanSortie: planning_ = std::make_unique<SortiePlanner>(session_, selection_); break;
    case DetailsAnswer::Recall: management_.submit(campaign::Recall{std::get<geoscape::CraftId>(selection_)}); break;
    case DetailsAnswer::OpenBase: management_.goTo({Tab::Facilities, std::get<geoscape::BaseId>(selection_)}); break;
    case DetailsAnswer::StandingOrders:
        ui.screens().open<StandingOrdersDialog>(session_, std::get<geoscape::BaseId>(selection_));
        break;
    case DetailsAnswer::LeaveToLocals:
        management_.submit(campaign::LeaveToLocals{std::get<geoscape::SiteId>(selection_)});
        break;
    }
}

void GeoscapeScreen::showDogfight(Ui& ui, Rect area) {
    const campaign::DogfightView* fight = watchedFight();
    if (!fight) {
        if (!dogfight_.showAftermath(ui, session_)) {
            dogfight_ = {};
        }
        return;
    }
    const DogfightAnswer answer = dogfight_.show(ui, area, session_, *fight, clock_.paused, news_.alert() != nullptr);
    if (answer == DogfightAnswer::Fight) {
        clock_.runAt(Speed::Dogfight);
    } else if (answer == DogfightAnswer::LeaveToPilots) {
        leftToPilots_.push_back(fight->contact);
        dogfight_ = {};
        clock_.runAt(Speed::Flight);
    }
}

void GeoscapeScreen::takeBriefing(Ui& ui, Rect& column) {
    constexpr std::size_t mostShown = 2;
    const Rect box = column.takeTop(briefing_.contentHeight() + 2 * space::small, panelGap);
    briefing_.show(ui, panel(ui, box, space::small), [&](Rect& rest) {
        Rect heading = rest.takeTop(26).inset(space::small);
        takeCaption(ui, heading, tr("Objective"));
        takeObjective(ui, rest, management_);
        takeCurrentResearch(ui, rest, management_);
        std::vector<Reminder> reminders = remindersOf(management_);
        if (const std::size_t count = reminders.size(); count > mostShown + 1) {
            reminders.resize(mostShown);
            reminders.push_back({trn("{count} more thing needs attention.", "{count} more things need attention.",
                                     static_cast<std::int64_t>(count - mostShown))});
        }
        for (const Reminder& reminder : reminders) {
            takeReminder(ui, rest, management_, reminder);
        }
    });
}

void GeoscapeScreen::showTopBar(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    Rect area = ui.area();
    Rect bar = takeTopBar(ui, area, session_);
    const Text heldBecause =
        view.bases.empty() ? tr("Time starts once your first base is placed.") : tr("Finish or cancel the plan first.");
    if (takeTimeControls(ui, bar, view, clock_, isHeld(), planning_ ? heldBecause : Text()) &&
        news_.alert() != nullptr) {
        dropAlert();
    }
    if (view.bases.empty()) {
        return;
    }
    const Button intelligence{.label = tr("Intelligence"),
                              .icon = icons::info,
                              .emphasis = Emphasis::Quiet,
                              .key = ui.keyOf(Action::Intelligence),
                              .tip = tr("Alien activity, panic and funding by region")};
    const Button newBase{.label = tr("New base"),
                         .icon = icons::plus,
                         .emphasis = Emphasis::Quiet,
                         .tip = tr("Costs {price}", {{"price", showMoney(view.nextBasePrice)}}),
                         .refusal = refusalOfAnotherBase(session_)};
    const Button bases{.label = tr("Bases"),
                       .icon = symbols::base,
                       .emphasis = Emphasis::Quiet,
                       .key = ui.keyOf(Action::Bases),
                       .tip = tr("Facilities, people, supplies, research and money")};
    // While the rest would not fit, a button shows only its icon. The leftmost may use its own margin.
    float lacking =
        buttonWidth(ui, intelligence) + buttonWidth(ui, newBase) + buttonWidth(ui, bases) - bar.w - space::small;
    const auto take = [&](Button spec) {
        if (lacking > 0) {
            lacking -= buttonWidth(ui, spec) - space::control;
            spec.iconOnly = true;
            spec.tip = joined({spec.label, spec.tip}, "\n");
        }
        return button(ui, bar.takeRight(buttonWidth(ui, spec), 2), spec);
    };
    if (take(intelligence)) {
        ui.screens().open<IntelligenceDialog>(session_);
    }
    if (take(newBase)) {
        selection_ = {};
        planning_ = std::make_unique<BasePlacer>(session_);
    }
    if (take(bases)) {
        const auto* selected = std::get_if<geoscape::BaseId>(&selection_);
        management_.goTo({Tab::Overview, selected ? std::optional(*selected) : std::nullopt});
    }
    if (ui.takeKey(Action::GlobeResearch)) {
        management_.goTo({Tab::Research});
    }
}

} // namespace lw::ui
