#include "ui/screens/geoscape/clock_control.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/fitting.hpp"
#include "ui/screens/common/words.hpp"
#include "ui/screens/guide/control_ids.hpp"

namespace lw::ui {
namespace {

/// The game time that passes in each second.
Text nameOfSpeed(Speed speed) {
    static constexpr PerEnum<Speed, Phrase> spans{{phraseIn("game speed", "5 s"), phraseIn("game speed", "2 min"),
                                                   phraseIn("game speed", "15 min"), phraseIn("game speed", "2 h"),
                                                   phraseIn("game speed", "1 day")}};
    return translate(spans[speed]);
}

void takeClock(Ui& ui, Rect& bar, const campaign::PlayerView& view, const ClockControl& control, bool stopped) {
    const auto dayAnd = [&](const Text& state) {
        return joined({tr("Day {day}", {{"day", dayNumber(view.now, view.elapsed)}}), state}, " · ");
    };
    const Text skipping = dayAnd(tr("To the next event"));
    const Text running =
        control.skippingFor ? skipping : dayAnd(tr("{span} a second", {{"span", nameOfSpeed(control.speed)}}));
    // Measured by the longest state, so that the buttons beside it stay still when the state changes.
    const float dateWidth = std::max({162.0F, std::ceil(textWidth(ui, showDate(view.now), Type::Strong)),
                                      std::ceil(textWidth(ui, skipping, Type::Small))});
    constexpr float timeWidth = 88;

    ui.touch(Rect(bar).takeLeft(timeWidth + dateWidth),
             {.tip = tr("Universal time. The funding blocs meet on the first of each month.")});
    label(ui, bar.takeLeft(timeWidth), showClock(view.now), {Type::Title, stopped ? palette::warning : palette::text});
    Rect date = bar.takeLeft(dateWidth, space::small);
    label(ui, date.takeTop(19), showDate(view.now), {Type::Strong});
    label(ui, date, stopped ? dayAnd(tr("Paused")) : running, {Type::Small, palette::muted});
}

} // namespace

Duration ClockControl::gameTimeIn(Duration real) {
    if (skippingFor) {
        // It starts slowly enough for a short flight to be seen, and is soon at four days a second.
        skippingFor = std::min<Duration>(*skippingFor + real, 2s);
        return scaled(real, 1350 * std::exp2(4 * inSeconds(*skippingFor)));
    }
    constexpr PerEnum<Speed, std::chrono::seconds> eachSecond{{5s, 2min, 15min, 2h, 24h}};
    return paused ? Duration{} : real * eachSecond[speed].count();
}

bool takeTimeControls(Ui& ui, Rect& bar, const campaign::PlayerView& view, ClockControl& control, bool held,
                      const Text& refusal) {
    const bool stopped = control.paused || held;
    takeClock(ui, bar, view, control, stopped);

    bool run = false;
    if (button(ui, bar.takeLeft(44, space::small),
               {.label = stopped ? tr("Resume") : trc("verb", "Pause"),
                .icon = stopped ? icons::play : icons::pause,
                .iconOnly = true,
                .key = ui.keyOf(Action::Pause),
                .refusal = refusal})) {
        control = {control.speed, !stopped};
        run = stopped;
    }
    for (const Speed speed : allOf<Speed>()) {
        const Button spec{.label = nameOfSpeed(speed),
                          .emphasis = Emphasis::Quiet,
                          .selected = speed == control.speed && !control.skippingFor,
                          .key = ui.keyOf(actionAfter(Action::Speed1, static_cast<int>(speed))),
                          .tip = tr("{span} of game time every second", {{"span", nameOfSpeed(speed)}}),
                          .refusal = refusal};
        if (button(ui, bar.takeLeft(widthForButton(ui, spec, 59), 2), spec)) {
            control.runAt(speed);
            run = true;
        }
    }
    bar.takeLeft(6);
    if (button(ui, bar.takeLeft(44),
               {.label = tr("Next event"),
                .icon = icons::skip,
                .selected = control.skippingFor.has_value(),
                .iconOnly = true,
                .key = ui.keyOf(Action::NextEvent),
                .tip = tr("Next event: run the clock until there is news"),
                .refusal = refusal,
                .id = guided::nextEvent})) {
        control.skipToNextEvent();
        run = true;
    }
    return run;
}

} // namespace lw::ui
