/// The standard commander's work, one function a desk. None names a rule: each judges by the figures, so that it can
/// play a mod.
#pragma once

#include "campaign/console.hpp"
#include "campaign/static_data.hpp"

namespace lw::commander {

/// Sends the smallest wing that is likely to win after each UFO in reach.
void directInterceptors(campaign::Console& console, const campaign::PlayerView& view);

/// Sends a squad to each site that is worth the risk, leaves minor wrecks to local forces, and follows up rumours of
/// outposts.
void directTransports(campaign::Console& console, const campaign::PlayerView& view, const campaign::StaticData& world);

/// Queues the topic that brings most for its work.
void directResearch(campaign::Console& console, const rules::GeoRules& rules);

/// A deputy, who works beside a person, sells no aircraft and dismisses nobody.
enum class Mandate : std::uint8_t { Full, Deputy };

/// Sells, builds, hires, manufactures and refits, in order of need, while enough stays in hand for the next review.
void directSupply(campaign::Console& console, const campaign::StaticData& world, Mandate mandate);

} // namespace lw::commander
