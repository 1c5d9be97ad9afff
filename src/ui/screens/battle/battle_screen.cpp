#include "ui/screens/battle/battle_screen.hpp"

#include "ui/screens/battle/command_bar.hpp"
#include "ui/screens/battle/field_pane.hpp"
#include "ui/screens/battle/noises.hpp"
#include "ui/screens/battle/reports.hpp"
#include "ui/screens/battle/squad_panel.hpp"
#include "ui/screens/battle/time_bar.hpp"
#include "ui/screens/guide/lesson.hpp"

namespace lw::ui {

class BattleScreen::Parts {
public:
    Parts(BattleHost& host, battlefield::Habits& habits)
        : host_(host), habits_(habits), begun_(host.battle().elapsed() > Duration{}) {}

    void show(Ui& ui) {
        const battlefield::Desk desk{ui, host_, scene_, news_, aim_};
        playback_.stopsFor = habits_.stopsFor;
        scene_.overlays = habits_.overlays;
        advance(ui);
        // An order that can no longer be given has a disabled button, which could not be used to drop it.
        if (aim_ && (ui.takeKey(SDLK_ESCAPE) || !checkAim(*aim_, host_.battle(), scene_))) {
            aim_.reset();
        }
        // A player who backs out of an order that was just refused does not want the menu.
        if (news_.showsRefusal() && !scene_.view.outcome && ui.takeKey(SDLK_ESCAPE)) {
            news_.answer("", scene_);
        }
        Rect area = ui.area();
        showTimeBar(desk, dock(ui, area.takeTop(barHeight), space::small), playback_);
        habits_.stopsFor = playback_.stopsFor;
        begun_ = begun_ || !playback_.paused();
        if (scene_.view.outcome) {
            showDebriefing(desk, area);
        } else if (begun_) {
            showFight(desk, area);
        } else {
            showBriefing(desk, area);
        }
    }

private:
    static constexpr float barHeight = 50;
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
        scene_.speed = playback_.speed();
        for (const battle::Event& event : events) {
            news_.report(event, scene_);
        }
        // One who is selected alone stays so, to show what became of them.
        if (scene_.selected.size() > 1) {
            std::erase_if(scene_.selected, [&](battle::AgentId id) {
                return scene_.soldier(id)->figure.status == battle::Status::Dead;
            });
        }
        playNoises(ui, events, scene_, field_.lens());
        ui.setAmbience(battlefield::ambienceOf(scene_.view));
        if (!playback_.paused() && !scene_.view.outcome) {
            ui.keepAnimating();
        }
    }

    void showFight(const battlefield::Desk& desk, Rect area) {
        Ui& ui = desk.ui;
        const Rect side = area.takeRight(292);
        const Rect bar = area.takeBottom(barHeight);
        field_.show(desk, area, false);
        const Rect corners = area.inset(space::small);
        scene_.covered = {field_.showSwitches(desk, corners), showPlanCard(desk, corners),
                          news_.show(ui, corners, scene_)};
        habits_.overlays = scene_.overlays;
        if (playback_.paused()) {
            scene_.covered.push_back(showPause(ui, corners, playback_));
        }
        // It has gone by the time that there is anything to see under it.
        if (scene_.view.elapsed < 30s) {
            showGuide(ui, Rect(corners).takeRight(440),
                      {Chapter::Battle, "Watch, or step in",
                       "The Leader scouts, pins and flanks without you. To step in, pause" +
                           keyHint(ui, Action::Pause) + ", select a soldier and right-click the ground or an enemy."});
        }
        showCommandBar(desk, dock(ui, bar, space::small));
        if (const auto place = squad_.show(desk, dock(ui, side, 12))) {
            field_.lookAt(*place);
        }
    }

    void showGuide(Ui& ui, Rect area, const Lesson& lesson) {
        if (host_.isGuided() && showLesson(ui, area, Edge::Bottom, lesson)) {
            host_.skipGuide();
        }
    }

    /// The field with a report beside it. Returns the row below the report, for its buttons.
    Rect showBesideField(const battlefield::Desk& desk, Rect area, Scroller& scroller,
                         const std::function<void(Rect&)>& report) {
        Rect side = dock(desk.ui, area.takeRight(reportWidth), space::large);
        field_.show(desk, area, !scene_.view.outcome);
        const Rect buttons = side.takeBottom(space::control + space::tiny, space::medium);
        scroller.show(desk.ui, side, report);
        return buttons;
    }

    void showBriefing(const battlefield::Desk& desk, Rect area) {
        Ui& ui = desk.ui;
        const Rect buttons = showBesideField(desk, area, briefing_, [&](Rect& text) {
            battlefield::takeBriefing(ui, text, scene_.view, host_.grade());
        });
        area.takeRight(reportWidth);
        showGuide(ui, area.inset(12),
                  {Chapter::Battle, "Your first battle", "Read what to expect, and send them in.", {"Begin"}});
        begun_ = button(ui, buttons.column(0, 2, space::small),
                        {.label = "Plan first", .tip = "Give orders before the clock starts"});
        if (button(ui, buttons.column(1, 2, space::small),
                   {.label = "Begin", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            playback_.resume(playback_.speed());
        }
    }

    void showDebriefing(const battlefield::Desk& desk, Rect area) {
        Ui& ui = desk.ui;
        scene_.overlays = {.plan = false};
        scene_.selected.clear();
        scene_.covered.clear();
        // Time has stopped for good, and the last shots would hang in the air.
        scene_.view.effects = {};
        aim_.reset();
        if (!std::exchange(debriefed_, true)) {
            ui.play({scene_.view.outcome == battle::BattleOutcome::Won ? Cue::Victory : Cue::Defeat});
        }
        const Rect buttons = showBesideField(desk, area, debriefing_, [&](Rect& text) {
            battlefield::takeDebriefing(ui, text, host_.battle().result(), host_.spoils());
        });
        if (button(ui, buttons, {.label = "Continue", .emphasis = Emphasis::Primary, .key = SDLK_RETURN})) {
            host_.leave();
        }
    }

    BattleHost& host_;
    battlefield::Habits& habits_;
    bool begun_;
    bool debriefed_ = false;
    battlefield::Playback playback_;
    battlefield::FieldScene scene_;
    battlefield::News news_;
    std::optional<battlefield::Aim> aim_;
    battlefield::FieldPane field_;
    battlefield::SquadPanel squad_;
    Scroller briefing_;
    Scroller debriefing_;
};

BattleScreen::BattleScreen(BattleHost& host, battlefield::Habits& habits)
    : parts_(std::make_unique<Parts>(host, habits)) {}

BattleScreen::~BattleScreen() = default;

void BattleScreen::show(Ui& ui) {
    parts_->show(ui);
}

} // namespace lw::ui
