/// The battle's clock as the player works it: paused or at some speed, and stopping by itself on the very tick of
/// what the player asked to be stopped for.
#pragma once

#include "ui/battlefield/habits.hpp"
#include "ui/screens/battle/contact_watch.hpp"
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

    /// What it paused itself for, until it is resumed.
    std::optional<Alarm> stoppedFor() const { return stoppedFor_; }

    /// How much of the next tick has been banked, from 0 to 1.
    float tickShare() const;

    PerEnum<Alarm, bool> stopsFor;

private:
    void stopFor(Alarm alarm);

    bool paused_ = true;
    int speed_ = 1;
    Duration banked_{};
    std::optional<Alarm> stoppedFor_;
    std::optional<ContactWatch> contactWatch_; ///< Only while it is wanted, since it takes a view of every tick.
};

} // namespace lw::ui::battlefield
