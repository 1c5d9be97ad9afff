/// Runs the battle's clock, paused or at some speed. It pauses by itself on the exact tick of each trigger that the
/// player has switched on.
#pragma once

#include "ui/battlefield/preferences.hpp"
#include "ui/screens/battle/contact_detector.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui::battlefield {

class Playback {
public:
    /// Runs the ticks that are due after this much real time. Returns what the squad observed in them.
    std::vector<battle::Event> advance(BattleHost& host, Duration elapsed);

    /// Leaves everything to the Leader, and runs the battle to its end.
    static void skip(BattleHost& host);

    void pause() { paused_ = true; }
    void resume(int speed);
    bool paused() const { return paused_; }
    int speed() const { return speed_; }
    /// The player has asked for this very speed, so it is kept to until the next fight is over.
    void insist(int speed);

    /// Says whether there is nothing to watch now. After a few seconds of that the clock runs faster.
    void noteQuiet(bool quiet, Duration now);
    bool isHurrying() const { return hurries && hurrying_ && !insisted_ && !paused_ && speed_ < hurriedSpeed; }
    int actualSpeed() const { return isHurrying() ? hurriedSpeed : speed_; }

    /// What it paused itself for, until it is resumed.
    std::optional<PauseTrigger> pausedBy() const { return pausedBy_; }

    /// How much of the next tick has been banked, from 0 to 1.
    float tickShare() const;

    PerEnum<PauseTrigger, bool> pausesOn;
    bool hurries = false;
    bool skipsLaterStages = false; ///< Asked for in this pass, and done at its end.

private:
    static constexpr int hurriedSpeed = 4;
    void pauseFor(PauseTrigger trigger);

    bool paused_ = true;
    int speed_ = 1;
    bool insisted_ = false;
    bool hurrying_ = false;
    std::optional<Duration> quietSince_;
    Duration banked_{};
    std::optional<PauseTrigger> pausedBy_;
    std::optional<ContactDetector> contactDetector_; ///< Only while it is wanted, since it takes a view of every tick.
};

} // namespace lw::ui::battlefield
