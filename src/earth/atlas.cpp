#include "earth/atlas.hpp"

#include "earth/data_file.hpp"

#include <algorithm>

namespace lw::earth {

Result<Atlas> Atlas::load(const std::filesystem::path& folder) {
    auto file = DataFile::open(folder / "atlas.bin");
    if (!file) {
        return fail(file.error());
    }
    Atlas atlas;
    atlas.countries_.resize(file->count());
    for (Country& country : atlas.countries_) {
        country.code = file->text();
        country.name = file->text();
    }
    atlas.countryGrid_ = RunGrid::read(*file, atlas.countries_.size());
    atlas.biomeGrid_ = RunGrid::read(*file, countOf<Biome> - 1);
    atlas.cities_.resize(file->count());
    file->require(!atlas.cities_.empty());
    for (City& city : atlas.cities_) {
        city.name = file->text();
        city.countryCode = file->text();
        city.position = file->place();
        city.population = static_cast<std::int32_t>(file->number<std::uint32_t>());
        city.capital = file->number<std::uint8_t>() != 0;
    }
    return file->finish().map([&] { return std::move(atlas); });
}

bool Atlas::isLand(Position place) const {
    return countryAt(place) != nullptr;
}

const Country* Atlas::countryAt(Position place) const {
    const std::size_t number = countryGrid_.at(place.latLon());
    return number == 0 ? nullptr : &countries_[number - 1];
}

Biome Atlas::biomeAt(Position place) const {
    const LatLon where = place.latLon();
    return countryGrid_.at(where) == 0 ? Biome::Ocean : static_cast<Biome>(biomeGrid_.at(where));
}

const City& Atlas::nearestCity(Position place) const {
    const City* nearest = &cities_.front();
    double closeness = -1;
    for (const City& city : cities_) {
        if (const double own = dot(city.position.vector(), place.vector()); own > closeness) {
            closeness = own;
            nearest = &city;
        }
    }
    return *nearest;
}

} // namespace lw::earth
