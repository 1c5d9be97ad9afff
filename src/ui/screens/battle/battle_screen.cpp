#include "ui/screens/battle/battle_screen.hpp"

#include "ui/screens/battle/battle_sounds.hpp"
#include "ui/screens/battle/command_bar.hpp"
#include "ui/screens/battle/field_pane.hpp"
#include "ui/screens/battle/objective_panel.hpp"
#include "ui/screens/battle/replay_pane.hpp"
#include "ui/screens/battle/reports.hpp"
#include "ui/screens/battle/squad_debriefing.hpp"
#include "ui/screens/battle/squad_panel.hpp"
#include "ui/screens/battle/step_bar.hpp"
#include "ui/screens/battle/time_bar.hpp"
#include "ui/screens/guide/control_ids.hpp"
#include "ui/screens/guide/lesson.hpp"
#include "ui/screens/story/first_sight.hpp"

namespace lw::ui {

class BattleScreen::Impl {
public:
    Impl(BattleHost& host, battlefield::BattlePreferences& preferences)
        : host_(host), preferences_(preferences), begun_(host.battle().elapsed() > Duration{}) {
        scene_.looks = host.looks();
        scene_.strangers = host.strangers();
        revealed_ = host.battle().view().sighted.size();
    }

    void show(Ui& ui) {
        if (replay_) {
            if (!replay_->show(ui, ui.area())) {
                replay_.reset();
                ui.keepAnimating();
            }
            return;
        }
        const battlefield::BattleContext context{ui, host_, scene_, messages_, aim_};
        playback_.pausesOn = preferences_.pausesOn;
        playback_.hurries = preferences_.hurries;
        scene_.queues = steps_.queues(ui);
        scene_.overlays = preferences_.overlays;
        scene_.lessMotion = ui.presentation().lessMotion;
        advance(ui);
        // Drop an aim whose order has become impossible, since its button is then disabled and cannot cancel it.
        if (aim_ && (ui.takeKey(SDLK_ESCAPE) || !checkAim(*aim_, host_.battle(), scene_))) {
            aim_.reset();
        }
        // A player who backs out of an order that was just refused does not want the menu.
        if (messages_.showsRefusal() && !scene_.view.outcome && ui.takeKey(SDLK_ESCAPE)) {
            messages_.setRefusal({}, scene_);
        }
        Rect area = ui.area();
        showTimeBar(context, dock(ui, area.takeTop(barHeight), space::small), playback_);
        preferences_.pausesOn = playback_.pausesOn;
        preferences_.hurries = playback_.hurries;
        begun_ = begun_ || !playback_.paused();
        scene_.briefing = !begun_ && !scene_.view.outcome;
        if (scene_.view.outcome) {
            showDebriefing(context, area);
        } else if (begun_) {
            showFight(context, area);
        } else {
            showBriefing(context, area);
        }
        if (std::exchange(playback_.skipsLaterStages, false)) {
            host_.skipLaterStages();
            ui.keepAnimating();
        }
    }

private:
    static constexpr float barHeight = 50;
    static constexpr float sideMargin = 12;
    static constexpr float reportWidth = 400;

    static Rect dock(Ui& ui, Rect area, float margin) {
        ui.canvas().fill(area, palette::panel);
        ui.canvas().outline(area, palette::line.faded(0.6F));
        return area.inset(margin);
    }

    void advance(Ui& ui) {
        const std::vector<battle::Event> events = playback_.advance(host_, ui.elapsed());
        scene_.view = host_.battle().view();
        scene_.tickShare = playback_.tickShare();
        playback_.noteQuiet(isQuiet(), scene_.view.elapsed);
        scene_.speed = playback_.actualSpeed();
        followPlan();
        for (const battle::Event& event : events) {
            messages_.report(event, scene_);
        }
        // The dead drop out of a group, but a lone selection stays, to show what became of the soldier.
        if (scene_.selected.size() > 1) {
            std::erase_if(scene_.selected, [&](battle::AgentId id) {
                return scene_.soldier(id)->figure.status == battle::Status::Dead;
            });
        }
        sounds_.play({ui, scene_, field_.projection(), messages_}, events, host_.battle().battleRules());
        revealNewKind(ui);
        if (!playback_.paused() && !scene_.view.outcome) {
            ui.keepAnimating();
        }
    }

    /// The battle gets no time while the picture is up, and goes on as it was afterwards.
    void revealNewKind(Ui& ui) {
        if (revealed_ == scene_.view.sighted.size() || !ui.isOnTop()) {
            return;
        }
        const Ref<rules::UnitRule> unit = scene_.view.sighted[revealed_++];
        if (ui.presentation().scenes && !scene_.view.outcome && !unit->firstSight.empty() &&
            std::ranges::count(scene_.strangers, unit) > 0) {
            if (const auto alien = std::ranges::find(scene_.view.others, unit, &battle::AgentView::unit);
                alien != scene_.view.others.end()) {
                field_.lookAt(alien->position);
            }
            revealAlien(ui, *unit);
        }
    }

    /// Whether nothing is happening that the player would want to see, and no order is being given.
    bool isQuiet() const {
        const battle::BattleView& view = scene_.view;
        const auto isHostile = [](const battle::AgentView& other) {
            return other.side == battle::Faction::Aliens && battlefield::isActive(other);
        };
        const auto isFresh = [](const battle::LastKnown& contact) { return contact.age < 4s; };
        const auto needsWatching = [](const battle::SquadMemberView& soldier) {
            return soldier.bleeding || soldier.takenOver;
        };
        const auto isPressing = [](const battle::ObjectiveView& objective) {
            return objective.status == battle::ObjectiveStatus::Open && objective.timeLeft.value_or(1h) < 20s;
        };
        return scene_.selected.empty() && !aim_ && !view.plan.awaitingGo && view.effects.tracers.empty() &&
               std::ranges::none_of(view.others, isHostile) && std::ranges::none_of(view.lastKnown, isFresh) &&
               std::ranges::none_of(view.soldiers, needsWatching) &&
               std::ranges::none_of(scene_.objectives(), isPressing);
    }

    /// Works out the route again when the briefing's plan has changed.
    void followPlan() {
        const auto& engagement = scene_.view.engagement;
        if (!engagement || scene_.view.elapsed > Duration{} || engagement->plan == routed_) {
            return;
        }
        if (routed_ && routed_->zone != engagement->plan.zone) {
            field_.repaint();
        }
        routed_ = engagement->plan;
        scene_.route = routeOf(scene_.view, host_.battle().battleRules(), engagement->plan);
    }

    void showFight(const battlefield::BattleContext& context, Rect area) {
        Ui& ui = context.ui;
        const Rect side = area.takeRight(battlefield::SquadPanel::width(ui) + 2 * sideMargin);
        const Rect bar =
            area.takeBottom(battlefield::commandBarHeight(context, area.w - 2 * space::small) + 2 * space::small);
        field_.show(context, area, false);
        const Rect corners = area.inset(space::small);
        const Rect switches = field_.showSwitches(context, corners);
        const Rect card = showPlanCard(context, corners);
        scene_.covered = {
            switches, card, messages_.show(ui, corners, scene_),
            steps_.show(context, {corners.x, corners.y, switches.x - corners.x - space::small, corners.h})};
        if (scene_.view.engagement) {
            scene_.covered.push_back(
                showObjectiveCard(context, {card.x, card.bottom() + space::tiny, card.w, corners.h}));
        }
        preferences_.overlays = scene_.overlays;
        if (playback_.paused()) {
            scene_.covered.push_back(showPause(ui, corners, card, playback_));
        }
        // The lesson covers part of the field, so it goes before the fighting starts.
        if (scene_.view.elapsed < 30s && scene_.selected.empty()) {
            showGuide(ui, Rect(corners).takeRight(440),
                      {GuideStage::Battle, tr("Watch, or step in"),
                       // TRANSLATORS: {key} is a space and the key in brackets, or nothing.
                       tr("The Leader scouts, pins and flanks without you. To step in, pause{key}, select a soldier "
                          "and right-click the ground or an enemy.",
                          {{"key", keyHint(ui, Action::Pause)}})});
        }
        showCommandBar(context, dock(ui, bar, space::small));
        if (const auto place = squad_.show(context, dock(ui, side, sideMargin))) {
            field_.lookAt(*place);
        }
    }

    void showGuide(Ui& ui, Rect area, const Lesson& lesson) {
        if (host_.isGuided() && showLesson(ui, area, Edge::Bottom, lesson)) {
            host_.skipGuide();
        }
    }

    /// The field with a report beside it. Returns the row below the report, for its buttons.
    Rect showBesideField(const battlefield::BattleContext& context, Rect area, Scroller& scroller,
                         const std::function<void(Rect&)>& report) {
        Rect side = dock(context.ui, area.takeRight(reportWidth), space::large);
        const bool plans = scene_.briefing && scene_.view.engagement;
        const Rect planBar = area.takeBottom(plans ? battlefield::planBarHeight : 0);
        field_.show(context, area, !scene_.view.outcome);
        if (plans) {
            showPlanBar(context, dock(context.ui, planBar, space::small));
        }
        const Rect buttons = side.takeBottom(space::control + space::tiny, space::medium);
        scroller.show(context.ui, side, report);
        return buttons;
    }

    void showBriefing(const battlefield::BattleContext& context, Rect area) {
        Ui& ui = context.ui;
        const Rect buttons = showBesideField(context, area, briefing_, [&](Rect& text) {
            battlefield::takeBriefing(ui, text, scene_, host_.grade(), host_.stakes(), host_.warnings());
        });
        area.takeRight(reportWidth);
        area.takeBottom(scene_.view.engagement ? battlefield::planBarHeight : 0);
        showGuide(ui, area.inset(12),
                  {GuideStage::Battle,
                   tr("Your first battle"),
                   tr("Read what to expect, and send them in. The plan below is yours to change."),
                   {guided::beginBattle}});
        begun_ = button(ui, buttons.column(0, 2, space::small),
                        {.label = tr("Plan first"), .tip = tr("Give orders before the clock starts")});
        if (button(ui, buttons.column(1, 2, space::small),
                   {.label = trc("start a battle", "Begin"),
                    .emphasis = Emphasis::Primary,
                    .key = SDLK_RETURN,
                    .id = guided::beginBattle})) {
            playback_.resume(playback_.speed());
        }
    }

    void showDebriefing(const battlefield::BattleContext& context, Rect area) {
        Ui& ui = context.ui;
        scene_.overlays = {.plan = false};
        scene_.selected.clear();
        scene_.covered.clear();
        // Time has stopped for good, and the last shots would hang in the air.
        scene_.view.effects = {};
        aim_.reset();
        if (!std::exchange(debriefed_, true)) {
            ui.play({scene_.view.outcome == battle::BattleOutcome::Won ? Cue::Victory : Cue::Defeat});
        }
        const geoscape::Spoils spoils = host_.spoils();
        const Rect people = area.takeLeft(reportWidth);
        Rect buttons = showBesideField(context, area, debriefing_, [&](Rect& text) {
            battlefield::takeDebriefing(ui, text, host_.battle().result(), spoils, scene_);
        });
        squadReport_.show(ui, dock(ui, people, space::medium),
                          [&](Rect& text) { squadDebriefing_.take(ui, text, host_, scene_, spoils); });
        const Button replay{
            .label = tr("Replay"),
            .icon = icons::play,
            .tip = tr("Watch it again, from either side"),
            .refusal = host_.battle().canBeReplayed() ? Text() : tr("It was begun in an older version of the game.")};
        if (button(ui, buttons.takeLeft(buttonWidth(ui, replay), space::small), replay)) {
            replay_.emplace(*battle::BattleReplay::of(host_.battle()), preferences_.overlays);
            ui.keepAnimating();
        }
        if (button(ui, buttons, {.label = tr("Continue"), .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            host_.leave();
        }
    }

    BattleHost& host_;
    battlefield::BattlePreferences& preferences_;
    bool begun_;
    bool debriefed_ = false;
    battlefield::Playback playback_;
    battlefield::FieldScene scene_;
    battlefield::MessageFeed messages_;
    battlefield::BattleSounds sounds_;
    std::size_t revealed_ = 0; ///< Of the kinds that have been sighted.
    std::optional<battlefield::Aim> aim_;
    battlefield::FieldPane field_;
    battlefield::SquadPanel squad_;
    battlefield::StepBar steps_;
    std::optional<battle::OpeningPlan> routed_; ///< The plan whose route the scene has.
    std::optional<battlefield::ReplayPane> replay_;
    Scroller briefing_;
    Scroller debriefing_;
    Scroller squadReport_;
    battlefield::SquadDebriefing squadDebriefing_;
};

BattleScreen::BattleScreen(BattleHost& host, battlefield::BattlePreferences& preferences)
    : impl_(std::make_unique<Impl>(host, preferences)) {}

BattleScreen::~BattleScreen() = default;

void BattleScreen::show(Ui& ui) {
    impl_->show(ui);
}

} // namespace lw::ui
