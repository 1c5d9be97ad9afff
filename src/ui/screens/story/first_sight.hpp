/// The pause in which an alien or a UFO is seen clearly for the first time.
#pragma once

#include "rules/battle/force_rules.hpp"
#include "rules/geo/craft_rules.hpp"

namespace lw::ui {

class Ui;

void revealAlien(Ui& ui, const rules::UnitRule& alien);
void revealUfo(Ui& ui, const rules::CraftType& ufo);

} // namespace lw::ui
