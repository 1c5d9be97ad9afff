/// How fast the player lets the campaign run, and the clock and buttons that show it.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

enum class Speed : std::uint8_t { Dogfight, Flight, Watch, Hours, Days };
constexpr auto namesOf(Speed /*tag*/) {
    return names("dogfight", "flight", "watch", "hours", "days");
}

struct ClockControl {
    Speed speed = Speed::Watch;
    bool paused = true;
    std::optional<Duration> skippingFor; ///< How long it has been running to the next event, if it is.

    void runAt(Speed chosen) { *this = {chosen, false}; }
    void skipToNextEvent() { *this = {speed, false, skippingFor.value_or(Duration{})}; }
    void stop() { *this = {speed, true}; }

    /// The game time that passes in this much real time.
    Duration gameTimeIn(Duration real);
};

/// Takes the clock and the speed buttons from the left of `bar`. `held` says that an alert or a plan is holding the
/// clock, and `refusal` why it cannot be started, if it cannot. Returns whether the player asked for time to run.
bool takeTimeControls(Ui& ui, Rect& bar, const campaign::PlayerView& view, ClockControl& control, bool held,
                      const Text& refusal);

} // namespace lw::ui
