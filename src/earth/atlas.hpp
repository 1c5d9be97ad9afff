/// What is where on the real Earth: land, countries, biomes and cities.
#pragma once

#include "core/result.hpp"
#include "earth/biome.hpp"
#include "earth/run_grid.hpp"
#include "earth/sphere.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace lw::earth {

struct Country {
    std::string code; ///< ISO 3166 alpha-2.
    std::string name;
};

struct City {
    std::string name;
    std::string countryCode;
    Position position;
    std::int32_t population = 0;
    bool capital = false;
};

class Atlas {
public:
    /// Reads the files that tools/generate/earth made, usually from `dataFolder() / "earth"`.
    static Result<Atlas> load(const std::filesystem::path& folder);

    /// The land reaches about 8 km beyond the coast, so that harbour towns are on it. The largest lakes are water.
    bool isLand(Position place) const;

    /// Null at sea.
    const Country* countryAt(Position place) const;
    Biome biomeAt(Position place) const;

    /// In order of code.
    std::span<const Country> countries() const { return countries_; }

    /// Capitals, large cities, and the main towns of thinly settled parts. The largest first.
    std::span<const City> cities() const { return cities_; }
    const City& nearestCity(Position place) const;

private:
    std::vector<Country> countries_;
    RunGrid countryGrid_; ///< 0 for water, or else 1 + an index into countries_.
    RunGrid biomeGrid_;   ///< Never Ocean, so that it agrees with the finer coast of countryGrid_.
    std::vector<City> cities_;
};

} // namespace lw::earth
