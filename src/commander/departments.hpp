/// A commander's work, one function for each department. They judge rules by their figures and never by their ids, so
/// that they can play a mod. Their own weights and reserves are the turn's policies.
#pragma once

#include "commander/strategy.hpp"

namespace lw::commander {

/// With `StandingOrders` an aircraft does only what its base's orders say. When a person has delegated supply, the
/// commander sells no aircraft and dismisses nobody.
enum class Authority : std::uint8_t { Full, Delegated, StandingOrders };

/// Sends the smallest wing that is likely to win after each UFO in reach, the most dangerous first.
void directInterceptors(const Turn& turn, Authority authority);

/// Sends an interceptor with each transport that may meet fighters.
void escortTransports(const Turn& turn, Authority authority);

/// Sends a squad to each site that is worth the risk, leaves minor wrecks to local forces, and follows up rumours of
/// outposts.
void directTransports(const Turn& turn);

/// When the scientists are idle, queues the topic that brings most for its work.
void directResearch(const Turn& turn);

/// Answers requests, and each night brings the petitions and plays the ruses that are worth their price.
void directCouncil(const Turn& turn);

/// Each night: sells, builds, hires, manufactures and refits, in order of need, while enough stays in hand for the next
/// review.
void directSupply(const Turn& turn, Authority authority);

} // namespace lw::commander
