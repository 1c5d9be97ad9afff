/// A finished battle played again, from either side's knowledge, with a bar to scrub it by.
#pragma once

#include "battle/replay.hpp"
#include "ui/screens/battle/battle_sounds.hpp"
#include "ui/screens/battle/field_pane.hpp"
#include "ui/screens/common/battle_host.hpp"

namespace lw::ui::battlefield {

class ReplayPane final : private BattleHost {
public:
    ReplayPane(battle::BattleReplay replay, Overlays overlays);

    /// False once the player has closed it.
    bool show(Ui& ui, Rect area);

private:
    // It hosts its own field, which can give no orders.
    const battle::Battle& battle() const override { return replay_.battle(); }
    Text title() const override { return tr("Replay"); }
    std::vector<battle::Event> advance(Duration elapsed) override;
    battle::OrderVerdict give(const battle::Order& /*order*/) override {
        return battle::refuse({battle::OrderProblem::BattleOver});
    }
    void openMenu(Ui& /*ui*/) override { leave(); }
    void leave() override { closed_ = true; }

    void showControls(Ui& ui, Rect bar);
    void showScrubber(Ui& ui, Rect bar);

    battle::BattleReplay replay_;
    Duration moment_{};
    int speed_ = 2;
    bool paused_ = false;
    bool closed_ = false;
    battle::Faction side_ = battle::Faction::Squad;

    FieldScene scene_;
    MessageFeed messages_;
    BattleSounds sounds_;
    FieldPane field_;
};

} // namespace lw::ui::battlefield
