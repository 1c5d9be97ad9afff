#include "ui/screens/geoscape/pace.hpp"

#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/format.h>

namespace lw::ui {

Duration Pace::gameTimeIn(Duration real) {
    if (seekingFor) {
        // It starts slowly enough for a short flight to be seen, and is soon at four days a second.
        seekingFor = std::min<Duration>(*seekingFor + real, 2s);
        return scaled(real, 1350 * std::exp2(4 * inSeconds(*seekingFor)));
    }
    constexpr PerEnum<Speed, std::chrono::seconds> eachSecond{{5s, 2min, 15min, 2h, 24h}};
    return paused ? Duration{} : real * eachSecond[speed].count();
}

bool takeTimeControls(Ui& ui, Rect& bar, const campaign::PlayerView& view, Pace& pace, bool held,
                      const std::string& refusal) {
    const bool stopped = pace.paused || held;
    ui.touch(Rect(bar).takeLeft(250), {.tip = "Universal time. The funding blocs meet on the first of each month."});
    const std::string rate = pace.seekingFor ? "To the next event" : fmt::format("{} a second", nameOf(pace.speed));
    label(ui, bar.takeLeft(88), formatClock(view.now), {Type::Title, stopped ? palette::warning : palette::text});
    Rect date = bar.takeLeft(162, space::small);
    label(ui, date.takeTop(19), formatDate(view.now), {Type::Strong});
    label(ui, date, fmt::format("Day {} · {}", dayNumber(view.now, view.elapsed), stopped ? "Paused" : rate),
          {Type::Small, palette::muted});

    bool run = false;
    if (button(ui, bar.takeLeft(44, space::small),
               {.label = stopped ? "Resume" : "Pause",
                .icon = stopped ? icons::play : icons::pause,
                .iconOnly = true,
                .key = ui.keyOf(Action::Pause),
                .refusal = refusal})) {
        pace = {pace.speed, !stopped};
        run = stopped;
    }
    for (const Speed speed : allOf<Speed>()) {
        const Button spec{.label = std::string(nameOf(speed)),
                          .emphasis = Emphasis::Quiet,
                          .selected = speed == pace.speed && !pace.seekingFor,
                          .key = ui.keyOf(actionAfter(Action::Speed1, static_cast<int>(speed))),
                          .tip = fmt::format("{} of game time every second", nameOf(speed)),
                          .refusal = refusal};
        if (button(ui, bar.takeLeft(59, 2), spec)) {
            pace.runAt(speed);
            run = true;
        }
    }
    bar.takeLeft(6);
    if (button(ui, bar.takeLeft(44),
               {.label = "Next event",
                .icon = icons::skip,
                .selected = pace.seekingFor.has_value(),
                .iconOnly = true,
                .key = ui.keyOf(Action::NextEvent),
                .tip = "Next event: run the clock until there is news",
                .refusal = refusal})) {
        pace.seek();
        run = true;
    }
    return run;
}

} // namespace lw::ui
