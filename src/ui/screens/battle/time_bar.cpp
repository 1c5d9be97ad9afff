#include "ui/screens/battle/time_bar.hpp"

#include "rules/maps/place.hpp"
#include "ui/battlefield/words.hpp"

#include <array>

namespace lw::ui::battlefield {
namespace {

struct TriggerLook {
    Phrase label;
    Phrase notice;
    Icon icon;
};

constexpr PerEnum<PauseTrigger, TriggerLook> triggerLooks{{{
    {phrase("Pause on contact"), phrase("Paused: contact"), icons::warning},
    {phrase("Pause on a casualty"),
     phrase("Paused: a soldier is down"),
     {"<path d='M9 4H15V9H20V15H15V20H9V15H4V9H9Z'/>"}},
    {phrase("Pause before the go"), phrase("Paused: ready to go"), {"<path d='M6 21V4L19 9L6 14'/>"}},
}}};

constexpr Icon hurryIcon{"<path d='M4 6L11 12L4 18M13 6L20 12L13 18'/>"};

void takeSpeeds(Ui& ui, Rect& area, Playback& playback, const Text& refusal) {
    constexpr std::array<std::pair<int, Action>, 4> speeds{
        {{8, Action::Speed4}, {4, Action::Speed3}, {2, Action::Speed2}, {1, Action::Speed1}}};
    for (const auto& [speed, action] : speeds) {
        const Button spec{.label = trc("times the normal speed", "{speed}x", {{"speed", speed}}),
                          .selected = playback.speed() == speed,
                          .key = ui.keyOf(action),
                          .tip = tr("Run at this speed"),
                          .refusal = refusal};
        if (button(ui, area.takeRight(std::max(40.0F, textWidth(ui, spec.label, Type::Strong) + 12), space::tiny),
                   spec)) {
            playback.insist(speed);
        }
    }
    const Button hurry{.label = tr("Hurry when quiet"),
                       .icon = hurryIcon,
                       .emphasis = playback.isHurrying() ? Emphasis::Primary : Emphasis::Normal,
                       .selected = playback.hurries && !playback.isHurrying(),
                       .iconOnly = true};
    playback.hurries = playback.hurries != button(ui, area.takeRight(34, space::tiny), hurry);
    const bool paused = playback.paused();
    const Button pause{.label = paused ? trc("verb", "Resume") : trc("verb", "Pause"),
                       .icon = paused ? icons::play : icons::pause,
                       .selected = paused,
                       .iconOnly = true,
                       .key = ui.keyOf(Action::Pause),
                       .refusal = refusal,
                       .id = ControlId("pause-battle")};
    if (!button(ui, area.takeRight(40, space::large), pause)) {
        return;
    }
    if (paused) {
        playback.resume(playback.speed());
    } else {
        playback.pause();
    }
}

void takePauseTriggers(Ui& ui, Rect& bar, Playback& playback) {
    constexpr float buttonsWidth = 112;
    const Text caption = trc("before the icons of what pauses a battle", "Pause on");
    const float captionWidth = std::max(64.0F, textWidth(ui, caption, Type::Small) + 1);
    Rect area = bar.takeRight(captionWidth + space::small + buttonsWidth, space::medium);
    label(ui, area.takeLeft(captionWidth, space::small), caption, {Type::Small, palette::muted, Align::Right});
    for (const PauseTrigger trigger : allOf<PauseTrigger>()) {
        bool& on = playback.pausesOn[trigger];
        on = on != button(ui, area.column(static_cast<int>(trigger), countOf<PauseTrigger>, space::tiny),
                          {.label = translate(triggerLooks[trigger].label),
                           .icon = triggerLooks[trigger].icon,
                           .selected = on,
                           .iconOnly = true});
    }
}

/// With the place and any bad weather under it.
void showBattleTitle(Ui& ui, Rect area, const Text& title, const battle::BattleView& view) {
    const battle::Sky& sky = view.field->sky;
    const bool clear = sky.weather == rules::Weather::Clear;
    const Text place = view.place ? shownName(*view.place) : Text();
    if (clear && place.empty()) {
        label(ui, area, title, {textWidth(ui, title, Type::Heading) <= area.w ? Type::Heading : Type::Strong});
        return;
    }
    area = Rect::around(area.centre(), area.w, lineHeight(Type::Strong) + lineHeight(Type::Small));
    label(ui, area.takeTop(lineHeight(Type::Strong)), title, {Type::Strong});
    Text conditions = joined({place, clear ? Text() : describeSky(sky)}, " · ");
    if (textWidth(ui, conditions, Type::Small) > area.w) {
        conditions = joined({place, labelOf(sky.weather)}, " · ");
    }
    label(ui, area, conditions, {Type::Small, palette::muted});
}

} // namespace

void showTimeBar(const BattleContext& context, Rect area, Playback& playback) {
    Ui& ui = context.ui;
    const Button menu{
        .label = tr("Menu"), .icon = icons::menu, .emphasis = Emphasis::Quiet, .iconOnly = true, .key = SDLK_ESCAPE};
    if (button(ui, area.takeLeft(area.h, space::small), menu)) {
        context.host.openMenu(ui);
    }
    const Text over = context.host.battle().finished() ? tr("The battle is over") : Text();
    const auto& engagement = context.scene.view.engagement;
    const bool staged = engagement && engagement->rule->next && !context.host.stakes().empty();
    const Button skip{.label = tr("Skip to result"),
                      .icon = icons::skip,
                      .key = ui.keyOf(Action::SkipBattle),
                      .tip = staged ? tr("The Leader fights the rest of this stage, and those after it")
                                    : tr("The Leader fights the rest of the battle"),
                      .refusal = over};
    if (button(ui, area.takeRight(buttonWidth(ui, skip), space::large), skip)) {
        Playback::skip(context.host);
        playback.skipsLaterStages = true;
    }
    const Button skipStage{
        .label = tr("Skip stage"), .tip = tr("The Leader fights the rest of this stage only"), .refusal = over};
    if (staged && button(ui, area.takeRight(buttonWidth(ui, skipStage), space::large), skipStage)) {
        Playback::skip(context.host);
    }
    takeSpeeds(ui, area, playback, over);
    takePauseTriggers(ui, area, playback);
    ui.touch(Rect(area).takeRight(56), {.tip = tr("Minutes and seconds since the squad landed.")});
    label(ui, area.takeRight(56, space::medium), minutesAndSeconds(context.scene.view.elapsed),
          {Type::Heading, palette::text, Align::Right});
    showBattleTitle(ui, area, staged ? shownName(*engagement->rule) : context.host.title(), context.scene.view);
}

Rect showPause(Ui& ui, Rect area, Rect card, const Playback& playback) {
    const Text notice = playback.pausedBy() ? translate(triggerLooks[*playback.pausedBy()].notice) : tr("Paused");
    Rect pill = Rect::around(area.takeTop(30).centre(), textWidth(ui, notice, Type::Strong) + 2 * space::medium, 30);
    pill.x = std::max(pill.x, card.right() + space::small);
    ui.canvas().fill(pill, palette::panel.faded(0.9F), pill.h / 2);
    ui.canvas().outline(pill, palette::warning.faded(0.7F), pill.h / 2);
    label(ui, pill, notice, {Type::Strong, palette::warning, Align::Centre});
    return pill;
}

} // namespace lw::ui::battlefield
