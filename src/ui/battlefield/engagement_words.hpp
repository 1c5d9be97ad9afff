/// The words and symbols for objectives, landing zones, tempos and go-codes.
#pragma once

#include "battle/view.hpp"
#include "geoscape/common/spoils.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"
#include "words/text.hpp"

namespace lw::ui::battlefield {

Text labelOf(battle::Bearing bearing);
Text labelOf(battle::Tempo tempo);
Text labelOf(battle::GoCode code);
/// What it gains and what it costs, in a sentence or two.
Text describe(battle::Tempo tempo);

Icon symbolOf(rules::ObjectiveKind kind);
Colour colourOf(const battle::ObjectiveView& objective);
/// "1:20", "3 of 6" or "40%". Empty if there is nothing to count.
Text progressOf(const battle::ObjectiveView& objective);
/// What would make it fail, for the briefing. Empty if nothing but the fight would.
Text termsOf(const rules::ObjectiveRule& objective);

/// What meeting an objective pays, and what failing it costs, as a list.
Text gainsOf(const geoscape::Stake& stake);

} // namespace lw::ui::battlefield
