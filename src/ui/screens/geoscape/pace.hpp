/// How fast the player lets the campaign run, and the clock and buttons that show it.
#pragma once

#include "campaign/views/player_view.hpp"
#include "ui/kit/ui.hpp"

namespace lw::ui {

enum class Speed : std::uint8_t { Dogfight, Flight, Watch, Hours, Days };
constexpr auto namesOf(Speed /*tag*/) {
    return names("5 s", "2 min", "15 min", "2 h", "1 day");
}

struct Pace {
    Speed speed = Speed::Watch;
    bool paused = true;
    std::optional<Duration> seekingFor; ///< While it runs to the next event, ever faster.

    void runAt(Speed chosen) { *this = {chosen, false}; }
    void seek() { *this = {speed, false, seekingFor.value_or(Duration{})}; }
    void stop() { *this = {speed, true}; }

    /// The game time that passes in a stretch of the player's.
    Duration gameTimeIn(Duration real);
};

/// Takes the clock and the speed buttons from the left of `bar`. `held` says that an alert or a plan is holding the
/// clock, and `refusal` why it cannot be started, if it cannot. Returns whether the player asked for time to run.
bool takeTimeControls(Ui& ui, Rect& bar, const campaign::PlayerView& view, Pace& pace, bool held,
                      const std::string& refusal);

} // namespace lw::ui
