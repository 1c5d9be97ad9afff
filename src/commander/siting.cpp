#include "commander/siting.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

constexpr Km guarded{3200};

struct Exposed {
    earth::Position place;
    double weight = 0;
};

/// Each bloc's weight is shared among its cities.
std::vector<Exposed> exposedCities(const campaign::PlayerView& view, std::span<const earth::City> cities) {
    std::vector<Exposed> exposed;
    for (const campaign::BlocView& bloc : view.blocs) {
        if (bloc.left) {
            continue;
        }
        std::vector<earth::Position> places;
        for (const earth::City& city : cities) {
            if (bloc.bloc->includes(city.countryCode)) {
                places.push_back(city.position);
            }
        }
        for (const earth::Position place : places) {
            const auto guards = [&](const campaign::BaseView& base) {
                return earth::isWithin(base.position, place, guarded);
            };
            if (std::ranges::none_of(view.bases, guards)) {
                exposed.push_back({place, (1 + bloc.panic / 50) / static_cast<double>(places.size())});
            }
        }
    }
    return exposed;
}

} // namespace

std::span<const earth::City> largeCities(const earth::Atlas& atlas) {
    return atlas.cities().first(std::min<std::size_t>(400, atlas.cities().size()));
}

earth::City bestPlaceForABase(const campaign::PlayerView& view, const earth::Atlas& atlas,
                              std::span<const earth::City> candidates) {
    const std::vector<Exposed> exposed = exposedCities(view, atlas.cities());
    std::vector<double> merits;
    for (const earth::City& city : candidates) {
        double merit = 0;
        for (const auto& [place, weight] : exposed) {
            // A chord stands for the arc here, since this is asked a million times.
            constexpr double longest = guarded / earth::radius;
            const earth::Vec3 chord = place.vector() - city.position.vector();
            merit += dot(chord, chord) < longest * longest ? weight : 0;
        }
        merits.push_back(merit);
    }
    return candidates[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
}

} // namespace lw::commander
