#include "ui/screens/geoscape/pace.hpp"

#include "ui/kit/widgets.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

namespace lw::ui {

Duration Pace::gameTimeIn(Duration real) const {
    constexpr PerEnum<Speed, std::chrono::seconds> eachSecond{{5s, 2min, 15min, 2h, 24h}};
    return paused ? Duration{} : real * eachSecond[speed].count();
}

bool takeTimeControls(Ui& ui, Rect& bar, const campaign::PlayerView& view, Pace& pace, bool held,
                      const std::string& refusal) {
    const bool stopped = pace.paused || held;
    label(ui, bar.takeLeft(88), formatClock(view.now), {Type::Title, stopped ? palette::warning : palette::text});
    Rect date = bar.takeLeft(162, space::small);
    label(ui, date.takeTop(19), formatDate(view.now), {Type::Strong});
    label(ui, date,
          fmt::format("Day {} · {}", dayNumber(view.now, view.elapsed),
                      stopped ? "Paused" : fmt::format("{} a second", nameOf(pace.speed))),
          {Type::Small, palette::muted});

    bool run = false;
    if (button(ui, bar.takeLeft(44, space::small),
               {.label = stopped ? "Resume" : "Pause",
                .icon = stopped ? icons::play : icons::pause,
                .iconOnly = true,
                .key = SDLK_SPACE,
                .refusal = refusal})) {
        pace.paused = !stopped;
        run = stopped;
    }
    for (const Speed speed : allOf<Speed>()) {
        const Button spec{.label = std::string(nameOf(speed)),
                          .emphasis = Emphasis::Quiet,
                          .selected = speed == pace.speed,
                          .key = SDLK_1 + static_cast<int>(speed),
                          .tip = fmt::format("{} of game time every second", nameOf(speed)),
                          .refusal = refusal};
        if (button(ui, bar.takeLeft(64, 2), spec)) {
            pace.runAt(speed);
            run = true;
        }
    }
    return run;
}

} // namespace lw::ui
