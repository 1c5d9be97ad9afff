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
        const auto isInBloc = [&](const earth::City& city) {
            return std::ranges::count(bloc.bloc->countries, city.countryCode) > 0;
        };
        const auto weight = (1 + bloc.panic / 50) /
                            static_cast<double>(std::max<std::ptrdiff_t>(1, std::ranges::count_if(cities, isInBloc)));
        for (const earth::City& city : cities) {
            const auto guards = [&](const campaign::BaseView& base) {
                return earth::distance(base.position, city.position) < guarded;
            };
            if (!bloc.left && isInBloc(city) && std::ranges::none_of(view.bases, guards)) {
                exposed.push_back({city.position, weight});
            }
        }
    }
    return exposed;
}

} // namespace

std::span<const earth::City> largeCities(const earth::Atlas& atlas) {
    return atlas.cities().first(std::min<std::size_t>(400, atlas.cities().size()));
}

const earth::City& bestPlaceForABase(const campaign::PlayerView& view, const earth::Atlas& atlas,
                                     std::span<const earth::City> candidates) {
    const std::vector<Exposed> exposed = exposedCities(view, atlas.cities());
    std::vector<double> merits;
    for (const earth::City& city : candidates) {
        double& merit = merits.emplace_back();
        for (const auto& [place, weight] : exposed) {
            // A chord stands for the arc here, since this is asked a million times.
            merit += earth::radius * length(place.vector() - city.position.vector()) < guarded ? weight : 0;
        }
    }
    return candidates[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
}

} // namespace lw::commander
