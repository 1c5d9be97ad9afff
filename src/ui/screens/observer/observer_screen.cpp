#include "ui/screens/observer/observer_screen.hpp"

#include "save/save_file.hpp"
#include "ui/globe/symbols.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/screens/common/session.hpp"
#include "ui/screens/common/top_bar.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/geoscape/campaign_scene.hpp"
#include "ui/screens/intelligence/belief_layer.hpp"
#include "ui/screens/observer/mind_panels.hpp"
#include "ui/screens/observer/mission_diagram.hpp"
#include "ui/screens/war/war_words.hpp"

namespace lw::ui {
namespace {

using commander::CommanderKind;

constexpr std::array observedStyles{CommanderKind::Standard, CommanderKind::Air, CommanderKind::Ground,
                                    CommanderKind::Science, CommanderKind::Wide};

/// The game time of a second, while a UFO is out and while none is.
struct ObserverPace {
    Duration flying;
    Duration empty;
};
constexpr std::array<ObserverPace, 3> observerPaces{{{}, {25min, oneDay}, {2 * oneDay, 4 * oneDay}}};

} // namespace

ObserverScreen::ObserverScreen(Session& session, const rules::Difficulty& difficulty)
    : session_(session),
      game_(save::newGame({session.rules(), session.atlas()}, {.seed = session.nextSeed(), .difficulty = difficulty})) {
    game_.setCommander(observedStyles.front());
    view_ = game_.view();
    mind_ = game_.mind();
    session.globe().camera().zoomTo(1);
}

std::optional<Point> ObserverScreen::turnGlobeTo(earth::Position place) {
    return session_.globe().turnTo(place);
}

const campaign::MachineView* ObserverScreen::followed() const {
    const campaign::MachineView* first = nullptr;
    for (const campaign::TaskView& task : mind_.tasks) {
        if (const campaign::MachineView* chosen = selected_ ? findById(task.ufos, *selected_) : nullptr) {
            return chosen;
        }
        first = first == nullptr && !task.ufos.empty() ? task.ufos.data() : first;
    }
    const campaign::MachineView* aircraft = selected_ ? findById(mind_.aircraft, *selected_) : nullptr;
    return aircraft ? aircraft : first;
}

void ObserverScreen::run(Ui& ui) {
    // A battle is not shown, and is fought out in a few frames.
    constexpr Duration ofBattle = 10s;
    if (pace_ == 0 || view_.standing != geoscape::Standing::Running || view_.bases.empty()) {
        return;
    }
    const ObserverPace& pace = observerPaces.at(pace_);
    game_.update(game_.battle() ? ofBattle : scaled(followed() ? pace.flying : pace.empty, inSeconds(ui.elapsed())));
    game_.takeNotices();
    game_.takeAlienEvents();
    game_.takeBattleEvents();
    view_ = game_.view();
    mind_ = game_.mind();
    ui.keepAnimating();
}

GlobeScene ObserverScreen::scene() const {
    campaign::PlayerView humans = view_;
    humans.contacts.clear();
    humans.rumours.clear();
    GlobeScene scene = sceneOf(humans, {}).scene;
    scene.time = noonOver(session_.globe().camera().facing().longitude);
    for (const campaign::TaskView& task : mind_.tasks) {
        for (const campaign::MachineView& ufo : task.ufos) {
            scene.markers.push_back(
                {ufo.position, symbols::ufo, palette::danger, nameOfMachine(ufo), {}, &ufo == followed()});
            scene.routes.push_back({ufo.position, task.place, palette::danger.faded(0.5F), true});
        }
    }
    for (const campaign::OperationView& operation : mind_.operations) {
        scene.markers.push_back({operation.place, symbols::operation, palette::ember, shownName(*operation.rule)});
    }
    addBeliefs(scene, mind_.beliefs);
    return scene;
}

void ObserverScreen::show(Ui& ui) {
    run(ui);
    Rect middle = ui.area();
    const Rect bar = middle.takeTop(topBarHeight);
    middle = middle.inset(panelGap);
    const Rect left = middle.takeLeft(280, panelGap);
    const Rect right = middle.takeRight(300, panelGap);
    const Rect craft = middle.takeBottom(200, panelGap);
    if (const campaign::MachineView* machine = followed();
        machine && pace_ < 2 && std::exchange(lookedAt_, machine->id) != machine->id) {
        session_.globe().camera().glideTo(machine->position);
    }
    session_.globe().show(ui, middle, scene());
    beliefs_.show(ui, panel(ui, left), [&](Rect& rest) { takeBeliefsAndScores(ui, rest, mind_, session_.atlas()); });
    tasks_.show(ui, panel(ui, right), [&](Rect& rest) {
        const campaign::MachineView* machine = followed();
        if (const auto clicked =
                takeTasks(ui, rest, mind_, session_.atlas(), machine ? std::optional(machine->id) : std::nullopt)) {
            selected_ = clicked;
        }
    });
    showCraft(ui, panel(ui, craft, panelGap));
    showBar(ui, bar);
}

void ObserverScreen::showCraft(Ui& ui, Rect area) const {
    if (const campaign::MachineView* machine = followed()) {
        takeCaption(ui, area,
                    tr("{craft}, mission: {mission}",
                       {{"craft", nameOfMachine(*machine)}, {"mission", nameOfMission(machine->mission)}}));
        showMissionDiagram(ui, area, *machine);
        return;
    }
    const Text ending =
        view_.standing == geoscape::Standing::Won ? tr("The humans have won.") : tr("The Overmind has won.");
    label(ui, area,
          view_.standing == geoscape::Standing::Running ? tr("No UFO is out. The next will show its mission here.")
                                                        : ending,
          {Type::Body, palette::muted, Align::Centre});
}

void ObserverScreen::showBar(Ui& ui, Rect bar) {
    ui.touch(bar);
    ui.canvas().fill(bar, palette::panel);
    Rect line = bar.inset(panelGap, (topBarHeight - 32) / 2);
    const Button back{.label = tr("Back"), .icon = icons::back, .emphasis = Emphasis::Quiet, .key = SDLK_ESCAPE};
    if (button(ui, line.takeLeft(buttonWidth(ui, back), space::medium), back)) {
        ui.screens().close();
    }
    label(ui, line.takeLeft(200, space::small), formatMoment(view_.now), {Type::Strong});
    pace_ = takeTabs(ui, line, std::array{trc("verb", "Pause"), tr("Follow each flight"), trc("pace", "Fast")}, pace_);
    if (ui.takeKey(SDLK_SPACE)) {
        pace_ = pace_ == 0 ? 1 : 0;
    }
    line.takeLeft(space::large);
    const std::array styles{trc("style of play", "Standard"), trc("style of play", "Air"),
                            trc("style of play", "Ground"), trc("style of play", "Science"),
                            trc("style of play", "Wide")};
    if (const std::size_t chosen = takeTabs(ui, line, styles, style_); std::exchange(style_, chosen) != chosen) {
        game_.setCommander(observedStyles.at(chosen));
    }
}

} // namespace lw::ui
