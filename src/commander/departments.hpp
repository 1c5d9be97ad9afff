/// The standard commander's work, one function for each department. They judge rules by their figures and never by
/// their ids, so that they can play a mod. Their own weights and reserves are in rules::CommanderRules.
#pragma once

#include "campaign/console.hpp"
#include "campaign/static_data.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::commander {

/// Sends the smallest wing that is likely to win after each UFO in reach.
void directInterceptors(campaign::Console& console, const campaign::PlayerView& view,
                        const rules::InterceptionPolicy& policy);

/// Sends a squad to each site that is worth the risk, leaves minor wrecks to local forces, and follows up rumours of
/// outposts.
void directTransports(campaign::Console& console, const campaign::PlayerView& view, const campaign::StaticData& world);

/// Queues the topic that brings most for its work.
void directResearch(campaign::Console& console, const rules::GeoRules& rules);

/// When a person has delegated the department, the commander sells no aircraft and dismisses nobody.
enum class Authority : std::uint8_t { Full, Delegated };

/// Sells, builds, hires, manufactures and refits, in order of need, while enough stays in hand for the next review.
void directSupply(campaign::Console& console, const campaign::StaticData& world, Authority authority);

} // namespace lw::commander
