/// Checks the rules as a whole, for flaws: values that are each valid, but together would spoil a game.
#pragma once

#include "rules/ruleset.hpp"

namespace lw::rules {

class Element;

/// `rules` must have been read from `root` with no problems.
void rejectFlaws(const Element& root, const Ruleset& rules, const earth::Atlas& atlas);

} // namespace lw::rules
