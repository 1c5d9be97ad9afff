/// Lays a mod over the rules so far.
///
/// An element with a known id, or a top-level one with none, changes only the attributes it gives; a new id adds.
/// `remove="true"` removes. Children without ids form a list, and changing a list that has entries takes
/// `list="replace"` or `list="append"` on their parent, so that nothing is doubled or dropped by accident.
#pragma once

#include "rules/xml/node.hpp"

namespace lw::rules {

void mergeMod(Node& rules, const Node& mod, Problems& problems);

/// Once all are merged: an element with `only-with="unit:warden item:relay-core"` goes if a mod has removed any of
/// those rules. So new content need not break an older mod that knows nothing of it.
void dropOrphans(Node& rules, Problems& problems);

} // namespace lw::rules
