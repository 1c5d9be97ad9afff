/// What the briefing and the debriefing say of an engagement. Each takes what it needs from the top of `area`.
#pragma once

#include "battle/result.hpp"
#include "battle/view.hpp"
#include "geoscape/common/spoils.hpp"
#include "ui/kit/ui.hpp"

#include <span>

namespace lw::ui::battlefield {

/// With what each is worth to the campaign, if there is one.
void takeObjectives(Ui& ui, Rect& area, const battle::EngagementView& engagement,
                    std::span<const geoscape::Stake> stakes);
void takeReconnaissance(Ui& ui, Rect& area, const battle::BattleView& view);

/// The objectives, the losses and their sum.
void takeScore(Ui& ui, Rect& area, const battle::BattleResult& result);
/// All that the campaign gains and loses but for what is brought home.
void takePayment(Ui& ui, Rect& area, const geoscape::Spoils& spoils);

} // namespace lw::ui::battlefield
