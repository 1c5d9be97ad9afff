/// The battle mode, from the briefing to the debriefing. It holds only how the player is looking at the battle, and
/// changes the battle only by orders.
#pragma once

#include "ui/battlefield/habits.hpp"
#include "ui/kit/screen.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui {

class BattleScreen final : public Screen {
public:
    /// It opens paused, with the switches of `habits`, which it keeps up to date.
    BattleScreen(BattleHost& host, battlefield::Habits& habits);
    ~BattleScreen() override;

    void show(Ui& ui) override;

private:
    class Parts;

    std::unique_ptr<Parts> parts_;
};

} // namespace lw::ui
