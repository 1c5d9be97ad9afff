/// What needs an item that a base holds, to be said before any of it is sold or sent away.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

/// How many the loadouts of the soldiers at home and of the recruits on their way call for, with those that stand in
/// for gear that is short.
int wantedForLoadouts(const campaign::Inventory& inventory, const campaign::BaseInventory& base,
                      Ref<rules::ItemRule> item);

/// How many the topics that are in sight, and not yet known, will use up.
int wantedForResearch(const Management& management, const rules::ItemRule& item);

/// The known projects that take it as a part, by name.
std::string projectsUsing(const Management& management, const rules::ItemRule& item);

/// What the open base would have left without `count` of the item, and what needs it.
std::vector<Statistic> figuresOnParting(const Management& management, const rules::ItemRule& item, int count);

/// How short the loadouts would be without them, and whether they would be bought back. Nothing if they are spare.
std::string warningOnParting(const Management& management, const rules::ItemRule& item, int count);

} // namespace lw::ui
