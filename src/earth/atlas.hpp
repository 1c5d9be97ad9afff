/// What is where on the real Earth: land, countries, biomes and cities.
#pragma once

#include "core/result.hpp"
#include "earth/biome.hpp"
#include "earth/sphere.hpp"

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>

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
    /// Reads the files that tools/earth made, usually from `dataFolder() / "earth"`.
    static Result<Atlas> load(const std::filesystem::path& folder);

    bool isLand(Position place) const;

    /// Null at sea.
    const Country* countryAt(Position place) const;
    Biome biomeAt(Position place) const;

    std::span<const Country> countries() const;

    /// The largest first.
    std::span<const City> cities() const;
    const City& nearestCity(Position place) const;
};

} // namespace lw::earth
