/// The scenes with which a campaign opens.
#pragma once

#include "rules/ruleset.hpp"

namespace lw::ui {

class Ui;

/// It does nothing if the rules have none.
void showOpening(Ui& ui, const rules::Ruleset& rules);

} // namespace lw::ui
