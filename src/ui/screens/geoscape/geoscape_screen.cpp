#include "ui/screens/geoscape/geoscape_screen.hpp"

#include "earth/sun.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/screens/centre/command_centre.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/geoscape/base_placer.hpp"
#include "ui/screens/geoscape/chart.hpp"
#include "ui/screens/geoscape/deputy_log.hpp"
#include "ui/screens/geoscape/details.hpp"
#include "ui/screens/geoscape/sortie_planner.hpp"
#include "ui/screens/intelligence/intelligence_dialog.hpp"
#include "ui/screens/office/briefing.hpp"
#include "ui/screens/office/discovery_dialog.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

/// Close enough that one base's radar cover fills the frame.
constexpr float workingZoom = 1.45F;

} // namespace

GeoscapeScreen::GeoscapeScreen(Session& session) : session_(session), office_(session) {
    const campaign::PlayerView& view = session.view();
    session.globe().camera().zoomTo(view.bases.empty() ? 1 : workingZoom);
    if (view.bases.empty()) {
        errand_ = std::make_unique<BasePlacer>(session);
        session.globe().camera().glideTo(
            earth::Position::at({{28}, earth::subsolarPoint(view.now).latLon().longitude + Degrees{15}}));
    } else if (const campaign::DogfightView* fight = watchedFight()) {
        pace_.speed = Speed::Dogfight;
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
    runClock(ui);
    Rect middle = ui.area();
    middle.takeTop(topBarHeight);
    middle = middle.inset(gap);
    Rect left = middle.takeLeft(316, gap);
    Rect right = middle.takeRight(280, gap);

    const GlobeTouch touch = showGlobe(ui, middle);
    if (!session_.view().bases.empty()) {
        takeBriefing(ui, right);
    }
    if (errand_) {
        showErrand(ui, left, touch);
    } else {
        showDogfight(ui, middle);
        showAlert(ui, middle);
        showDetails(ui, left);
        news_.showLog(ui, left, session_.view().now);
        if (const auto clicked = roster_.show(ui, right, session_.view(), selection_)) {
            lookAt(*clicked);
        }
    }
    showTopBar(ui);
    if (const auto destination = ui.isOnTop() ? office_.takeDestination() : std::nullopt) {
        ui.screens().open<CommandCentre>(office_, *destination);
    }
}

const campaign::DogfightView* GeoscapeScreen::watchedFight() const {
    if (session_.view().delegated[geoscape::Desk::Interception]) {
        return nullptr;
    }
    for (const campaign::DogfightView& fight : session_.view().dogfights) {
        if (!fight.fighters.empty() && std::ranges::count(leftToPilots_, fight.contact) == 0) {
            return &fight;
        }
    }
    return nullptr;
}

void GeoscapeScreen::runClock(Ui& ui) {
    if (!isHeld() && !pace_.paused) {
        session_.advance(pace_.gameTimeIn(ui.elapsed()));
        ui.keepAnimating();
    }
    const bool wasWatching = watchedFight() != nullptr;
    session_.refreshView();
    for (const geoscape::Notice& notice : session_.takeNotices()) {
        hear(notice);
        office_.markStale();
    }
    for (const Story& story : storiesOf(session_.takeDeputyOrders())) {
        news_.add(story, false);
        office_.markStale();
    }
    office_.refresh();
    if (wasWatching && !watchedFight()) {
        dogfight_ = {};
        pace_.speed = std::max(pace_.speed, Speed::Flight);
    }
    const auto& fights = session_.view().dogfights;
    std::erase_if(leftToPilots_, [&](auto contact) {
        return std::ranges::count(fights, contact, &campaign::DogfightView::contact) == 0;
    });
}

bool GeoscapeScreen::needsThePlayer(geoscape::NoticeKind kind) const {
    using enum geoscape::NoticeKind;
    const auto& delegated = session_.view().delegated;
    switch (kind) {
    // Each of these has a view of its own to announce it.
    case DogfightStarted:
    case BattleDue:
    case CampaignWon:
    case CampaignLost: return false;
    case UfoDetected:
    case ContactLost:
    case UfoDestroyed:
    case UfoSank:
    case UfoEscaped: return !delegated[geoscape::Desk::Interception];
    case ResearchDone: return !delegated[geoscape::Desk::Research];
    default: return stopsTheClock(kind);
    }
}

void GeoscapeScreen::hear(const geoscape::Notice& notice) {
    using enum geoscape::NoticeKind;
    const Story story = storyOf(notice, session_.view(), session_.atlas());
    const bool isAlert = needsThePlayer(notice.kind);
    if (isAlert && !news_.alert()) {
        lookAt(story.subject);
    }
    news_.add(story, isAlert);
    if (notice.kind == DogfightStarted && watchedFight()) {
        pace_ = {Speed::Dogfight, true};
        selection_ = {};
        if (const auto place = placeOf(session_.view(), story.subject)) {
            session_.globe().camera().glideTo(*place);
        }
    } else if (notice.kind == BattleDue) {
        pace_ = {Speed::Watch, true};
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
    if (news_.alert() && !errand_) {
        lookAt(news_.alert()->subject);
    }
}

GlobeTouch GeoscapeScreen::showGlobe(Ui& ui, Rect frame) {
    Chart chart = chartOf(session_.view(), selection_);
    if (errand_) {
        errand_->addTo(chart.scene);
    } else if (watchedFight()) {
        // The globe rises, so that the fight is seen above its panel.
        frame.y -= frame.h * 0.2F;
    }
    const GlobeTouch touch = session_.globe().show(ui, frame, chart.scene);
    if (errand_ || !(touch.clicked || touch.rightClicked)) {
        return touch;
    }
    if (touch.clicked && touch.marker && *touch.marker < chart.subjects.size()) {
        selection_ = chart.subjects[*touch.marker];
    } else {
        selection_ = touch.clicked && touch.place ? Selection(*touch.place) : Selection();
    }
    return {};
}

void GeoscapeScreen::showErrand(Ui& ui, Rect column, const GlobeTouch& touch) {
    const Errand::Progress progress = errand_->show(ui, column, touch);
    if (progress == Errand::Progress::Ongoing) {
        return;
    }
    errand_.reset();
    office_.markStale();
    office_.refresh();
    if (progress == Errand::Progress::Launched) {
        selection_ = {};
        pace_.runAt(watchedFight() ? Speed::Dogfight : Speed::Flight);
    } else if (progress == Errand::Progress::BasePlaced) {
        lookAt(session_.view().bases.back().id);
        if (session_.view().bases.size() == 1) {
            session_.globe().camera().zoomTo(workingZoom);
            pace_.runAt(Speed::Hours);
        }
    }
    if (news_.alert()) {
        lookAt(news_.alert()->subject);
    }
}

void GeoscapeScreen::showAlert(Ui& ui, Rect area) {
    if (!news_.alert()) {
        return;
    }
    const Story& story = *news_.alert();
    const Selection subject = story.subject;
    const bool isAlien =
        std::holds_alternative<geoscape::ContactId>(subject) || std::holds_alternative<geoscape::SiteId>(subject);
    const bool needsSortie = isAlien && sentTo(session_.view(), subject) == nullptr;
    const News::Answer answer = news_.showAlert(
        ui, area, needsSortie ? sortieVerb(session_.view(), subject) : story.verb, offerToLocals(session_, subject));
    if (answer == News::Answer::ActOtherwise) {
        office_.submit(campaign::LeaveToLocals{std::get<geoscape::SiteId>(subject)});
    } else if (answer == News::Answer::Act && needsSortie) {
        selection_ = subject;
        errand_ = std::make_unique<SortiePlanner>(session_, subject);
    } else if (answer == News::Answer::Act && story.report) {
        ui.screens().open<DiscoveryDialog>(office_, *story.report);
    } else if (answer == News::Answer::Act) {
        office_.goTo(story.remedy);
        if (!story.remedy.base) {
            news_.dropRepeats();
        }
    }
    if (answer != News::Answer::None) {
        dropAlert();
    }
}

void GeoscapeScreen::showDetails(Ui& ui, Rect& column) {
    // The alert carries the action for its own subject.
    const bool offersActions = news_.alert() == nullptr || news_.alert()->subject != selection_;
    switch (takeDetails(ui, column, session_, selection_, offersActions)) {
    case DetailsAnswer::None: break;
    case DetailsAnswer::Close: selection_ = {}; break;
    case DetailsAnswer::PlanSortie: errand_ = std::make_unique<SortiePlanner>(session_, selection_); break;
    case DetailsAnswer::Recall: session_.submit(campaign::Recall{std::get<geoscape::CraftId>(selection_)}); break;
    case DetailsAnswer::OpenBase: office_.goTo({Tab::Facilities, std::get<geoscape::BaseId>(selection_)}); break;
    case DetailsAnswer::LeaveToLocals:
        office_.submit(campaign::LeaveToLocals{std::get<geoscape::SiteId>(selection_)});
        break;
    }
}

void GeoscapeScreen::showDogfight(Ui& ui, Rect area) {
    const campaign::DogfightView* fight = watchedFight();
    if (!fight) {
        return;
    }
    const DogfightPanel::Answer answer =
        dogfight_.show(ui, area, session_, *fight, pace_.paused && news_.alert() == nullptr);
    if (answer == DogfightPanel::Answer::Fight) {
        pace_.runAt(Speed::Dogfight);
    } else if (answer == DogfightPanel::Answer::LeaveToPilots) {
        leftToPilots_.push_back(fight->contact);
        dogfight_ = {};
        pace_.runAt(Speed::Flight);
    }
}

void GeoscapeScreen::takeBriefing(Ui& ui, Rect& column) {
    constexpr std::size_t mostShown = 2;
    const Rect box = column.takeTop(briefing_.contentHeight() + 2 * space::small, panelGap);
    briefing_.show(ui, panel(ui, box, space::small), [&](Rect& rest) {
        Rect heading = rest.takeTop(26).inset(space::small);
        takeCaption(ui, heading, "Objective");
        takeObjective(ui, rest, office_);
        takeResearchInHand(ui, rest, office_);
        std::vector<Concern> concerns = concernsOf(office_);
        if (const std::size_t count = concerns.size(); count > mostShown + 1) {
            concerns.resize(mostShown);
            concerns.push_back({fmt::format("{} more things need attention.", count - mostShown)});
        }
        for (const Concern& concern : concerns) {
            takeConcern(ui, rest, office_, concern);
        }
    });
}

void GeoscapeScreen::showTopBar(Ui& ui) {
    const campaign::PlayerView& view = session_.view();
    Rect area = ui.area();
    Rect bar = takeTopBar(ui, area, session_);
    const char* unfinished =
        view.bases.empty() ? "Time starts once your first base is placed." : "Finish or cancel the plan first.";
    if (takeTimeControls(ui, bar, view, pace_, isHeld(), errand_ ? unfinished : "") && news_.alert() != nullptr) {
        dropAlert();
    }
    if (view.bases.empty()) {
        return;
    }
    const auto take = [&](const Button& spec) { return button(ui, bar.takeRight(buttonWidth(ui, spec), 2), spec); };
    if (take({.label = "Intelligence",
              .icon = icons::info,
              .emphasis = Emphasis::Quiet,
              .key = SDLK_i,
              .tip = "Alien activity, panic and funding by region"})) {
        ui.screens().open<IntelligenceDialog>(session_);
    }
    if (take({.label = "New base",
              .icon = icons::plus,
              .emphasis = Emphasis::Quiet,
              .tip = "Costs " + formatMoney(view.nextBasePrice),
              .refusal = refusalOfAnotherBase(session_)})) {
        selection_ = {};
        errand_ = std::make_unique<BasePlacer>(session_);
    }
    if (take({.label = "Bases",
              .icon = symbols::base,
              .emphasis = Emphasis::Quiet,
              .key = SDLK_b,
              .tip = "Facilities, people, supplies, research and money"})) {
        const auto* selected = std::get_if<geoscape::BaseId>(&selection_);
        office_.goTo({Tab::Overview, selected ? std::optional(*selected) : std::nullopt});
    }
    if (ui.takeKey(SDLK_r)) {
        office_.goTo({Tab::Research});
    }
}

} // namespace lw::ui
