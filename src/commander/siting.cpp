#include "commander/siting.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

struct UnguardedCity {
    earth::Position place;
    double weight = 0;
};

/// Each bloc's weight is shared among its cities.
std::vector<UnguardedCity> unguardedCities(const campaign::PlayerView& view, std::span<const earth::City> cities,
                                           const rules::ExpansionPolicy& policy) {
    std::vector<UnguardedCity> unguarded;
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
                return earth::isWithin(base.position, place, policy.baseReach);
            };
            if (std::ranges::none_of(view.bases, guards)) {
                unguarded.push_back(
                    {place, (1 + bloc.panic / policy.panicThatDoubles) / static_cast<double>(places.size())});
            }
        }
    }
    return unguarded;
}

} // namespace

std::span<const earth::City> largeCities(const earth::Atlas& atlas) {
    return atlas.cities().first(std::min<std::size_t>(400, atlas.cities().size()));
}

earth::City bestPlaceForABase(const campaign::PlayerView& view, const earth::Atlas& atlas,
                              std::span<const earth::City> candidates, const rules::ExpansionPolicy& policy) {
    const std::vector<UnguardedCity> unguarded = unguardedCities(view, atlas.cities(), policy);
    const double longest = policy.baseReach / earth::radius;
    std::vector<double> merits;
    for (const earth::City& city : candidates) {
        double merit = 0;
        for (const auto& [place, weight] : unguarded) {
            // The chord is a cheap stand-in for the arc, and this runs a million times.
            const earth::Vec3 chord = place.vector() - city.position.vector();
            merit += dot(chord, chord) < longest * longest ? weight : 0;
        }
        merits.push_back(merit);
    }
    return candidates[static_cast<std::size_t>(std::ranges::max_element(merits) - merits.begin())];
}

} // namespace lw::commander
