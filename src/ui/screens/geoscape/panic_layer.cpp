#include "ui/screens/geoscape/panic_layer.hpp"

#include "ui/screens/common/blocs.hpp"

#include <fmt/core.h>

namespace lw::ui {
namespace {

/// The city that lies nearest to the middle of them all, since the middle itself may be at sea.
std::optional<earth::Position> heartOf(const rules::BlocRule& bloc, const earth::Atlas& atlas) {
    std::vector<earth::Position> places;
    earth::Vec3 sum;
    for (const earth::City& city : atlas.cities()) {
        if (std::ranges::count(bloc.countries, city.countryCode) > 0) {
            sum = sum + places.emplace_back(city.position).vector();
        }
    }
    const auto heart =
        std::ranges::max_element(places, {}, [&](earth::Position place) { return dot(place.vector(), sum); });
    return heart == places.end() ? std::nullopt : std::optional(*heart);
}

Wash washOf(const campaign::BlocView& bloc, const rules::CouncilRules& council) {
    if (bloc.left) {
        return {palette::night.rgb, 220, true};
    }
    // In steps, so that panic's slow fading does not have the globe repainted on every frame.
    const auto heat = static_cast<float>(std::round(std::min(1.0, bloc.panic / council.wavering) * 20) / 20);
    const Colour colour =
        heat < 0.5F ? Colour{0x2FB884}.mixed({0xF0B040}, 2 * heat) : Colour{0xF0B040}.mixed({0xF03C3C}, 2 * heat - 1);
    return {colour.rgb, static_cast<std::uint8_t>(120 + 70 * heat), bloc.wavering || bloc.panic >= council.wavering};
}

} // namespace

PanicLayer::PanicLayer(const earth::Atlas& atlas, const rules::GeoRules& rules)
    : council_(rules.council), countries_(atlas.countries().size()) {
    for (const rules::BlocRule& bloc : rules.blocs) {
        Territory& territory = territories_.emplace_back(Territory{.bloc = bloc, .heart = heartOf(bloc, atlas)});
        for (std::size_t i = 0; i < countries_; ++i) {
            if (std::ranges::count(bloc.countries, atlas.countries()[i].code) > 0) {
                territory.countries.push_back(i);
            }
        }
    }
}

void PanicLayer::addTo(Scene& scene, const campaign::PlayerView& view) const {
    scene.washes.resize(countries_);
    for (const Territory& territory : territories_) {
        const auto bloc = std::ranges::find(view.blocs, territory.bloc, &campaign::BlocView::bloc);
        if (bloc == view.blocs.end()) {
            continue;
        }
        for (const std::size_t country : territory.countries) {
            scene.washes[country] = washOf(*bloc, council_);
        }
        if (const Mood mood = moodOf(*bloc, council_); territory.heart) {
            const std::string state = mood.gravity < 3 ? fmt::format("{:.0f}", bloc->panic) : std::string(mood.word);
            scene.captions.push_back({*territory.heart, territory.bloc->name + " · " + state, mood.colour});
        }
    }
}

} // namespace lw::ui
