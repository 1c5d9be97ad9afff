/// Where on Earth a battle is fought, and the place, style and weather that follow from it.
#pragma once

#include "battle/setup.hpp"
#include "earth/sphere.hpp"
#include "rules/maps/place.hpp"

namespace lw::earth {
class Atlas;
}

namespace lw::battle {

struct Location {
    earth::Biome biome = earth::Biome::Farmland;
    std::string countryCode; ///< At sea, that of the nearest city.
    rules::Surroundings surroundings = rules::Surroundings::Country;
    bool coastal = false;
    bool warm = false;                   ///< It is too near the equator for snow.
    std::optional<rules::Season> season; ///< Nothing if the date is not known.
};

Location locationOf(const earth::Atlas& atlas, earth::Position position, std::optional<GameTime> time = {});

/// What is asked for outright. The location and the seed decide the rest, though a scenario keeps its own.
struct SiteChoices {
    std::optional<Location> location;
    std::optional<earth::Biome> biome;
    Ref<rules::PlaceRule> place;
    Ref<rules::StyleRule> style;
    std::optional<rules::Weather> weather;
};

/// Settles the setup's biome, place, style, season and weather.
void situate(BattleSetup& setup, const rules::BattleRules& rules, const SiteChoices& choices);

} // namespace lw::battle
