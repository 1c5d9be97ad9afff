/// Works out how a sortie should go, from the radar picture alone.
#pragma once

#include "campaign/commands/command.hpp"
#include "campaign/views/player_view.hpp"

#include <span>

namespace lw::geoscape {
class Bases;
struct Theatre;
} // namespace lw::geoscape

namespace lw::campaign {

/// Nothing for a command that is no sortie, or whose craft or target does not exist.
std::optional<Forecast> forecastOf(const geoscape::Theatre& theatre, const Command& command);
std::optional<Forecast> forecastOfChase(const geoscape::Theatre& theatre, const Intercept& command);

/// The top speed of the slowest. All must exist.
Kmh paceOf(const geoscape::Bases& bases, std::span<const geoscape::CraftId> wing);

} // namespace lw::campaign
