/// The battle mode, from the briefing to the debriefing. It holds only how the player is looking at the battle, and
/// changes the battle only by orders.
#pragma once

#include "ui/battlefield/preferences.hpp"
#include "ui/kit/screen.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui {

class BattleScreen final : public Screen {
public:
    /// It opens paused, with the switches of `preferences`, which it keeps up to date.
    BattleScreen(BattleHost& host, battlefield::BattlePreferences& preferences);
    ~BattleScreen() override;

    void show(Ui& ui) override;

private:
    class Impl;

    std::unique_ptr<Impl> impl_;
};

} // namespace lw::ui
