/// The briefing and the debriefing.
#pragma once

#include "battle/result.hpp"
#include "battle/view.hpp"
#include "geoscape/common/spoils.hpp"
#include "ui/battlefield/scene.hpp"
#include "ui/kit/ui.hpp"
#include "ui/screens/common/battle_host.hpp"

#include <span>

namespace lw::ui::battlefield {

/// Each takes what it needs from the top of `area`.
void takeBriefing(Ui& ui, Rect& area, const FieldScene& scene, Ref<rules::GradeRule> grade,
                  std::span<const geoscape::Stake> stakes = {}, std::span<const BriefingWarning> warnings = {});
void takeDebriefing(Ui& ui, Rect& area, const battle::BattleResult& result, const geoscape::Spoils& spoils,
                    const FieldScene& scene);

} // namespace lw::ui::battlefield
