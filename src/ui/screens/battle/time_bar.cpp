#include "ui/screens/battle/time_bar.hpp"

#include "ui/battlefield/words.hpp"

#include <fmt/format.h>

#include <array>

namespace lw::ui::battlefield {
namespace {

struct TriggerLook {
    std::string_view label;
    std::string_view notice;
    Icon icon;
};

constexpr PerEnum<PauseTrigger, TriggerLook> triggerLooks{{{
    {"Pause on contact", "Paused: contact", icons::warning},
    {"Pause on a casualty", "Paused: a soldier is down", {"<path d='M9 4H15V9H20V15H15V20H9V15H4V9H9Z'/>"}},
    {"Pause before the go", "Paused: ready to go", {"<path d='M6 21V4L19 9L6 14'/>"}},
}}};

void takeSpeeds(Ui& ui, Rect& area, Playback& playback, const std::string& refusal) {
    constexpr std::array<std::pair<int, Action>, 4> speeds{
        {{8, Action::Speed4}, {4, Action::Speed3}, {2, Action::Speed2}, {1, Action::Speed1}}};
    for (const auto& [speed, action] : speeds) {
        const Button spec{.label = fmt::format("{}x", speed),
                          .selected = playback.speed() == speed,
                          .key = ui.keyOf(action),
                          .tip = "Run at this speed",
                          .refusal = refusal};
        if (button(ui, area.takeRight(40, space::tiny), spec)) {
            playback.resume(speed);
        }
    }
    const bool paused = playback.paused();
    const Button pause{.label = paused ? "Resume" : "Pause",
                       .icon = paused ? icons::play : icons::pause,
                       .selected = paused,
                       .iconOnly = true,
                       .key = ui.keyOf(Action::Pause),
                       .refusal = refusal};
    if (!button(ui, area.takeRight(40, space::large), pause)) {
        return;
    }
    if (paused) {
        playback.resume(playback.speed());
    } else {
        playback.pause();
    }
}

void showPauseTriggers(Ui& ui, Rect area, Playback& playback) {
    label(ui, area.takeLeft(64, space::small), "Pause on", {Type::Small, palette::muted, Align::Right});
    for (const PauseTrigger trigger : allOf<PauseTrigger>()) {
        bool& on = playback.pausesOn[trigger];
        on = on != button(ui, area.column(static_cast<int>(trigger), countOf<PauseTrigger>, space::tiny),
                          {.label = std::string(triggerLooks[trigger].label),
                           .icon = triggerLooks[trigger].icon,
                           .selected = on,
                           .iconOnly = true});
    }
}

} // namespace

void showTimeBar(const BattleContext& context, Rect area, Playback& playback) {
    Ui& ui = context.ui;
    const Button menu{
        .label = "Menu", .icon = icons::menu, .emphasis = Emphasis::Quiet, .iconOnly = true, .key = SDLK_ESCAPE};
    if (button(ui, area.takeLeft(area.h, space::small), menu)) {
        context.host.openMenu(ui);
    }
    const std::string over = context.host.battle().finished() ? "The battle is over" : "";
    const Button skip{.label = "Skip to result",
                      .icon = icons::skip,
                      .key = ui.keyOf(Action::SkipBattle),
                      .tip = "The Leader fights the rest of the battle",
                      .refusal = over};
    if (button(ui, area.takeRight(buttonWidth(ui, skip), space::large), skip)) {
        Playback::skip(context.host);
    }
    takeSpeeds(ui, area, playback, over);
    showPauseTriggers(ui, area.takeRight(184, space::medium), playback);
    ui.touch(Rect(area).takeRight(56), {.tip = "Minutes and seconds since the squad landed."});
    label(ui, area.takeRight(56, space::medium), minutesAndSeconds(context.scene.view.elapsed),
          {Type::Heading, palette::text, Align::Right});
    label(ui, area, context.host.title(), {Type::Heading});
}

Rect showPause(Ui& ui, Rect area, const Playback& playback) {
    const std::string_view notice = playback.pausedBy() ? triggerLooks[*playback.pausedBy()].notice : "Paused";
    const Rect pill =
        Rect::around(area.takeTop(30).centre(), textWidth(ui, notice, Type::Strong) + 2 * space::medium, 30);
    ui.canvas().fill(pill, palette::panel.faded(0.9F), pill.h / 2);
    ui.canvas().outline(pill, palette::warning.faded(0.7F), pill.h / 2);
    label(ui, pill, notice, {Type::Strong, palette::warning, Align::Centre});
    return pill;
}

} // namespace lw::ui::battlefield
