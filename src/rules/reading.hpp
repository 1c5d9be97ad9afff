/// The two steps of loading a Ruleset, for whatever needs the tree between them.
#pragma once

#include "rules/ruleset.hpp"
#include "rules/xml/node.hpp"

namespace lw::rules {

/// Reads and checks all of the merged tree, and marks in it what the readers asked for. The result is of no use
/// if there are problems.
std::unique_ptr<Ruleset> readRuleset(Node& merged, Problems& problems);

} // namespace lw::rules
