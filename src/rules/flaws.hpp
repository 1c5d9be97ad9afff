/// The checks of the rules as a whole: what each reader would pass, and would still spoil a game.
#pragma once

#include "rules/ruleset.hpp"

namespace lw::rules {

class Element;

/// `rules` must have been read from `root` with no problems.
void rejectFlaws(const Element& root, const Ruleset& rules, const earth::Atlas& atlas);

} // namespace lw::rules
