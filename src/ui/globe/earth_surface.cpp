#include "ui/globe/earth_surface.hpp"

#include "ui/globe/country_map.hpp"
#include "ui/kit/paint/surface.hpp"

#include <algorithm>
#include <span>

namespace lw::ui {

Result<EarthSurface> EarthSurface::load(const std::filesystem::path& dayFile, const std::filesystem::path& nightFile) {
    // Not on two threads: SDL finds the processor's features on first use, and a race there leaves it without sound.
    const auto day = decodePicture(dayFile);
    const auto night = decodePicture(nightFile);
    if (!day || !night) {
        return fail(day ? night.error() : day.error());
    }
    const int width = (*day)->w;
    const int height = (*day)->h;
    std::vector<int> nightColumns(static_cast<std::size_t>(width));
    std::ranges::generate(nightColumns, [&, x = 0]() mutable { return x++ * (*night)->w / width; });
    EarthSurface surface;
    surface.texels_ = Image(width + 1, height + 1);
    // A row at a time, since fresh memory for two more whole pictures would take longer than decoding them.
    Image colours(width, 1);
    Image lights((*night)->w, 1);
    for (int y = 0; y <= height; ++y) {
        const int from = std::min(y, height - 1);
        copyFromSurface(**day, from, colours);
        copyFromSurface(**night, from * (*night)->h / height, lights);
        Pixel* row = surface.texels_.row(y);
        std::ranges::transform(
            nightColumns, std::span(colours.row(0), nightColumns.size()), row + 1,
            [glow = lights.row(0)](int column, Pixel colour) { return (colour & 0xFFFFFFU) | glow[column] << 24U; });
        row[0] = row[width];
    }
    return surface;
}

void EarthSurface::mapCountriesOnce(const earth::Atlas& atlas) {
    if (countries_.width() == 0) {
        countries_ = mapCountries(atlas, 2700, 1350);
    }
}

void EarthSurface::paint(Image& target, const Projection& view, const Layers& layers, PaintPath path) const {
    const Vec3f toSun = view.toView(layers.sun);
    const earth::Position halfway = earth::Position::along(toSun.widened() + earth::Vec3{0, 0, 1});
    ShadingInputs inputs{texels_, view, toSun, Vec3f::of(halfway.vector()), path};
    for (const GroundCircle& circle : layers.radarCover) {
        const auto angle = static_cast<float>(std::clamp(circle.reach / earth::radius, 1e-3, 3.14));
        inputs.radars.push_back({view.toView(circle.centre), std::cos(angle), view.radius / std::sin(angle)});
    }
    for (std::size_t i = 0; i < std::min<std::size_t>(layers.tints.size(), 255) && countries_.width() > 0; ++i) {
        const auto [rgb, strength, striped, region] = layers.tints[i];
        inputs.countries = &countries_;
        inputs.regions[i + 1] = region;
        inputs.tints[0][i + 1] = rgb | Pixel{strength} << 24U;
        inputs.tints[1][i + 1] = striped ? rgb | Pixel{strength} / 4 << 24U : inputs.tints[0][i + 1];
    }
    shadeEarth(target, inputs);
}

} // namespace lw::ui
