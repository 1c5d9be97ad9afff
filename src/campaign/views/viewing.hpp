/// Makes the player's view. This is the one place that decides what of the true state the player may know.
#pragma once

#include "campaign/views/accounts.hpp"
#include "campaign/views/intelligence.hpp"
#include "campaign/views/inventory.hpp"
#include "campaign/views/mind_view.hpp"
#include "campaign/views/outlook.hpp"
#include "campaign/views/people.hpp"
#include "campaign/views/player_view.hpp"
#include "campaign/views/science.hpp"

namespace lw::geoscape {
struct Theatre;
struct BeliefSnapshot;
} // namespace lw::geoscape

namespace lw::campaign {

PlayerView viewOf(const geoscape::Theatre& theatre);
Intelligence intelligenceOf(const geoscape::Theatre& theatre);
Inventory inventoryOf(const geoscape::Theatre& theatre);
People peopleOf(const geoscape::Theatre& theatre);
Science scienceOf(const geoscape::Theatre& theatre);
Accounts accountsOf(const geoscape::Theatre& theatre);
Outlook outlookOf(const geoscape::Theatre& theatre);

/// These two hide nothing, and are not for a player while the campaign lasts.
MindView mindOf(const geoscape::Theatre& theatre);
BeliefView viewOfBeliefs(const geoscape::BeliefSnapshot& snapshot);

} // namespace lw::campaign
