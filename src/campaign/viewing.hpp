/// Makes the player's view. This is the one place that decides what of the true state the player may know.
#pragma once

#include "campaign/accounts.hpp"
#include "campaign/estate.hpp"
#include "campaign/intelligence.hpp"
#include "campaign/player_view.hpp"
#include "campaign/science.hpp"

namespace lw::geoscape {
struct Theatre;
}

namespace lw::campaign {

PlayerView viewOf(const geoscape::Theatre& theatre);
Intelligence intelligenceOf(const geoscape::Theatre& theatre);
Estate estateOf(const geoscape::Theatre& theatre);
Science scienceOf(const geoscape::Theatre& theatre);
Accounts accountsOf(const geoscape::Theatre& theatre);

} // namespace lw::campaign
