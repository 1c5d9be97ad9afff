#include "ui/screens/geoscape/panic_layer.hpp"

#include "ui/screens/common/blocs.hpp"
#include "words/figures.hpp"

#include <fmt/format.h>

namespace lw::ui {
namespace {

/// The city that lies nearest to the middle of the bloc's cities, since the middle itself may be at sea.
std::optional<earth::Position> labelPlaceOf(const rules::BlocRule& bloc, const earth::Atlas& atlas) {
    std::vector<earth::Position> places;
    earth::Vec3 sum;
    for (const earth::City& city : atlas.cities()) {
        if (std::ranges::count(bloc.countries, city.countryCode) > 0) {
            sum = sum + places.emplace_back(city.position).vector();
        }
    }
    const auto labelPlace =
        std::ranges::max_element(places, {}, [&](earth::Position place) { return dot(place.vector(), sum); });
    return labelPlace == places.end() ? std::nullopt : std::optional(*labelPlace);
}

CountryTint tintOf(const campaign::BlocView& bloc, const Mood& mood, std::uint8_t region) {
    if (bloc.left) {
        return {palette::night.rgb, 220, true, region};
    }
    return {mood.colour.rgb, static_cast<std::uint8_t>(mood.severity == 0 ? 70 : 150), mood.severity >= 2, region};
}

/// With as many decimal places as it has.
Text showThreshold(double panic) {
    const std::string digits = fmt::format("{:g}", panic);
    const std::size_t point = digits.find('.');
    return showDecimal(panic, point == std::string::npos ? 0 : static_cast<int>(digits.size() - point - 1));
}

} // namespace

PanicLayer::PanicLayer(const earth::Atlas& atlas, const rules::GeoRules& rules)
    : council_(rules.council), countries_(atlas.countries().size()) {
    for (const rules::BlocRule& bloc : rules.blocs) {
        Territory& territory =
            territories_.emplace_back(Territory{.bloc = bloc, .labelPlace = labelPlaceOf(bloc, atlas)});
        for (std::size_t i = 0; i < countries_; ++i) {
            if (std::ranges::count(bloc.countries, atlas.countries()[i].code) > 0) {
                territory.countries.push_back(i);
            }
        }
    }
}

void PanicLayer::addTo(GlobeScene& scene, const campaign::PlayerView& view) const {
    for (const GroundCircle& cover : scene.radarCover) {
        scene.rings.push_back({cover, palette::accent});
    }
    scene.tints.resize(countries_);
    for (const Territory& territory : territories_) {
        const auto bloc = std::ranges::find(view.blocs, territory.bloc, &campaign::BlocView::bloc);
        if (bloc == view.blocs.end()) {
            continue;
        }
        const Mood mood = moodOf(*bloc, council_);
        for (const std::size_t country : territory.countries) {
            scene.tints[country] =
                tintOf(*bloc, mood, static_cast<std::uint8_t>(1 + (&territory - territories_.data())));
        }
        if (territory.labelPlace) {
            const Text state = mood.severity < 3 ? showDecimal(bloc->panic, 0) : mood.word;
            scene.captions.push_back(
                {*territory.labelPlace, joined({shownName(*territory.bloc), state}, " · "), mood.colour});
        }
    }
}

void PanicLayer::takeLegend(Ui& ui, Rect& column) const {
    const auto from = [](double panic) { return tr("From {panic}", {{"panic", showThreshold(panic)}}); };
    const std::array<std::pair<Text, Colour>, 3> bands{{{trc("mood", "Calm"), palette::good},
                                                        {from(council_.wavering / 2), palette::warning},
                                                        {from(council_.wavering), palette::danger}}};
    const Rect body = panel(ui, column.takeBottom(34, space::small), space::small);
    ui.touch(body, {.tip = tr("The figure by each bloc is its panic, from 0 to 100. It leaves if that is {panic} or "
                              "more at two monthly reviews running.",
                              {{"panic", showThreshold(council_.wavering)}})});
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
