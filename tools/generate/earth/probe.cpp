/// Answers tools/generate/earth/measure in bulk. For each line "LAT LON LAT LON UNIX-SECONDS" it prints the first
/// place's country ("--" at sea), the kilometres to the second, and the sun's elevation at the first.
#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "earth/sun.hpp"

#include <fmt/format.h>

#include <iostream>

int main() try {
    using namespace lw::earth;
    const auto atlas = Atlas::load(lw::dataFolder() / "earth");
    if (!atlas) {
        std::cerr << atlas.error().describe() << '\n';
        return 1;
    }
    LatLon from;
    LatLon to;
    std::int64_t seconds = 0;
    while (std::cin >> from.latitude.value >> from.longitude.value >> to.latitude.value >> to.longitude.value >>
           seconds) {
        const Position place = Position::at(from);
        const Country* country = atlas->countryAt(place);
        fmt::print("{} {} {}\n", country ? country->code : "--", distance(place, Position::at(to)).value,
                   sunElevation(place, lw::GameTime(std::chrono::seconds(seconds))).value);
    }
    return 0;
} catch (const std::exception& fault) {
    std::cerr << fault.what() << '\n';
    return 1;
}
