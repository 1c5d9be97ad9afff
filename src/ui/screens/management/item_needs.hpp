/// What an item in a base's stores is needed for, which the player is told before selling it or sending it away.
#pragma once

#include "ui/screens/management/management.hpp"

namespace lw::ui {

/// How many are needed for the loadouts of the soldiers at home and the recruits on their way, including those that
/// are substitutes for other gear.
int wantedForLoadouts(const campaign::Inventory& inventory, const campaign::BaseInventory& base,
                      Ref<rules::ItemRule> item);

/// How many the visible topics that have not been started will use up.
int wantedForResearch(const Management& management, const rules::ItemRule& item);

/// The known projects that take it as a part, by name.
Text projectsUsing(const Management& management, const rules::ItemRule& item);

/// What the open base would have left without `count` of the item, and what needs it.
std::vector<Statistic> figuresOnRemoval(const Management& management, const rules::ItemRule& item, int count);

/// Warns if removing `count` leaves the loadouts short, and says whether they would be replaced. Otherwise empty.
Text warningOnRemoval(const Management& management, const rules::ItemRule& item, int count);

} // namespace lw::ui
