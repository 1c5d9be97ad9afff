#include "ui/screens/geoscape/panic_layer.hpp"

#include "ui/screens/common/blocs.hpp"

#include <fmt/format.h>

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

Wash washOf(const campaign::BlocView& bloc, const Mood& mood, std::uint8_t region) {
    if (bloc.left) {
        return {palette::night.rgb, 220, true, region};
    }
    return {mood.colour.rgb, static_cast<std::uint8_t>(mood.gravity == 0 ? 70 : 150), mood.gravity >= 2, region};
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

void PanicLayer::addTo(GlobeScene& scene, const campaign::PlayerView& view) const {
    for (const Cap& cover : scene.radarCover) {
        scene.rings.push_back({cover, palette::accent});
    }
    scene.washes.resize(countries_);
    for (const Territory& territory : territories_) {
        const auto bloc = std::ranges::find(view.blocs, territory.bloc, &campaign::BlocView::bloc);
        if (bloc == view.blocs.end()) {
            continue;
        }
        const Mood mood = moodOf(*bloc, council_);
        for (const std::size_t country : territory.countries) {
            scene.washes[country] =
                washOf(*bloc, mood, static_cast<std::uint8_t>(1 + (&territory - territories_.data())));
        }
        if (territory.heart) {
            const std::string state = mood.gravity < 3 ? fmt::format("{:.0f}", bloc->panic) : std::string(mood.word);
            scene.captions.push_back({*territory.heart, territory.bloc->name + " · " + state, mood.colour});
        }
    }
}

void PanicLayer::takeLegend(Ui& ui, Rect& column) const {
    const std::array<std::pair<std::string, Colour>, 3> bands{
        {{"Calm", palette::good},
         {fmt::format("From {:g}", council_.wavering / 2), palette::warning},
         {fmt::format("From {:g}", council_.wavering), palette::danger}}};
    const Rect body = panel(ui, column.takeBottom(34, space::small), space::small);
    ui.touch(body,
             {.tip = fmt::format("The figure by each bloc is its panic, from 0 to 100. It leaves if that is {:g} or "
                                 "more at two monthly reviews running.",
                                 council_.wavering)});
    int place = 0;
    for (const auto& [words, colour] : bands) {
        Rect band = body.column(place++, bands.size());
        const Rect swatch = band.takeLeft(14, 6).inset(0, 2);
        ui.canvas().fill(swatch, colour, 2);
        if (&words == &bands.back().first) {
            ui.canvas().line({swatch.x, swatch.bottom()}, {swatch.right(), swatch.y}, palette::panel, 4);
        }
        label(ui, band, words, {Type::Small});
    }
}

} // namespace lw::ui
