#include "ui/screens/battle/replay_pane.hpp"

#include "ui/battlefield/words.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui::battlefield {

ReplayPane::ReplayPane(battle::BattleReplay replay, Overlays overlays) : replay_(std::move(replay)) {
    scene_.overlays = overlays;
    scene_.replaying = true;
}

std::vector<battle::Event> ReplayPane::advance(Duration elapsed) {
    moment_ = std::min(moment_ + elapsed, replay_.length());
    return replay_.seek(moment_);
}

bool ReplayPane::show(Ui& ui, Rect area) {
    constexpr float barHeight = 50;
    const Rect controls = area.takeTop(barHeight);
    const Rect scrubber = area.takeBottom(barHeight);
    for (const Rect bar : {controls, scrubber}) {
        ui.canvas().fill(bar, palette::panel);
    }
    showControls(ui, controls.inset(space::small));
    showScrubber(ui, scrubber.inset(space::small));

    const bool running = !paused_ && moment_ < replay_.length();
    const std::vector<battle::Event> events = advance(running ? ui.elapsed() * speed_ : Duration{});
    scene_.view = battle().view(side_);
    scene_.speed = speed_;
    scene_.lessMotion = ui.presentation().lessMotion;
    scene_.tickShare = static_cast<float>(inSeconds(moment_ - battle().elapsed()) / inSeconds(battle::tickLength));
    if (running) {
        ui.keepAnimating();
    }
    if (side_ == battle::Faction::Squad) {
        std::ranges::for_each(events, [&](const battle::Event& event) { messages_.report(event, scene_); });
        sounds_.play({ui, scene_, field_.projection(), messages_}, events, battle().battleRules());
    }

    std::optional<Aim> noAim;
    const BattleContext context{ui, *this, scene_, messages_, noAim};
    field_.show(context, area, false);
    scene_.covered = {field_.showSwitches(context, area.inset(space::small)),
                      messages_.show(ui, area.inset(space::small), scene_)};
    return !closed_;
}

void ReplayPane::showControls(Ui& ui, Rect bar) {
    if (takeAction(ui, bar, {.label = tr("Back to the debriefing"), .icon = icons::back, .key = SDLK_ESCAPE})) {
        leave();
    }
    label(ui, bar.takeLeft(textWidth(ui, title(), Type::Heading) + space::small, space::large).inset(space::tiny, 0),
          title(), {Type::Heading});
    const std::array sides{tr("What the squad knew"), tr("What the aliens knew")};
    const auto chosen = static_cast<battle::Faction>(takeTabs(ui, bar, sides, static_cast<std::size_t>(side_)));
    if (std::exchange(side_, chosen) != chosen) {
        field_.repaint();
        messages_ = {};
    }
}

void ReplayPane::showScrubber(Ui& ui, Rect bar) {
    const Button pause{.label = paused_ ? trc("verb", "Resume") : trc("verb", "Pause"),
                       .icon = paused_ ? icons::play : icons::pause,
                       .iconOnly = true,
                       .key = ui.keyOf(Action::Pause),
                       .id = ControlId("pause-replay")};
    paused_ = paused_ != button(ui, bar.takeLeft(40, space::small), pause);
    for (int step = 0; step < 4; ++step) {
        const int speed = 1 << static_cast<unsigned>(step);
        const Button spec{.label = trc("times the normal speed", "{speed}x", {{"speed", speed}}),
                          .selected = speed == speed_,
                          .key = ui.keyOf(actionAfter(Action::Speed1, step)),
                          .tip = tr("Run at this speed")};
        speed_ =
            button(ui, bar.takeLeft(std::max(40.0F, textWidth(ui, spec.label, Type::Strong) + 12), space::tiny), spec)
                ? speed
                : speed_;
    }
    const Rect clock = bar.takeRight(56, space::medium);
    ui.touch(clock, {.tip = tr("Minutes and seconds since the squad landed.")});
    label(ui, clock, minutesAndSeconds(moment_), {Type::Heading, palette::text, Align::Right});

    const auto percent = static_cast<int>(100 * moment_ / std::max(replay_.length(), battle::tickLength));
    if (const int wanted =
            slider(ui, bar.inset(space::medium, 0), {trc("of a battle that is replayed", "Moment")}, percent);
        wanted != percent) {
        // Rounded up, so that it reads as the same percent again.
        moment_ = std::min(replay_.length(), replay_.length() * wanted / 100 + Duration{1});
        std::ignore = replay_.seek(moment_);
        messages_ = {};
    }
}

} // namespace lw::ui::battlefield
