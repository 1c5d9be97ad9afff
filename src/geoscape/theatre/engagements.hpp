/// Which engagement a site calls for, how strong the aliens are there, and what each objective is worth.
#pragma once

#include "geoscape/common/spoils.hpp"
#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Drawn among those that arise from what its UFO was doing. The draw is keyed to the site. Nothing if none does.
Ref<rules::EngagementRule> engagementFor(const Theatre& theatre, const Site& site);

/// It grows with the Overmind's income, and with nothing that the player has done.
double alienStrength(const Theatre& theatre);

/// One for each objective of the site's engagement. With none, there is the one of `wholeStake`.
std::vector<Stake> stakesOf(const Theatre& theatre, const Site& site);
/// All that taking the site brings.
Stake wholeStake(const Theatre& theatre, const Site& site);

} // namespace lw::geoscape
