/// Any engagement, in any place and against any race.
#pragma once

#include "rules/battle/battle_rules.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/scroller.hpp"

namespace lw::ui {

class Session;

class QuickBattleDialog final : public Dialog {
public:
    explicit QuickBattleDialog(Session& session);

    void show(Ui& ui) override;

private:
    void showEngagements(Ui& ui, Rect area);
    void takeChoices(Ui& ui, Rect& area);
    void start() const;

    Session& session_;
    Ref<rules::EngagementRule> engagement_;
    // With none of these, the seed chooses.
    Ref<rules::PlaceRule> place_;
    Ref<rules::RaceRule> race_;
    Ref<rules::UnitRule> vehicle_;
    bool night_ = false;
    Scroller list_;
    Scroller choices_;
};

} // namespace lw::ui
