/// The lit Earth: day, dusk, city lights, the sun on the sea, radar cover and the atmosphere.
#pragma once

#include "earth/atlas.hpp"
#include "ui/globe/scene.hpp"
#include "ui/globe/surface_shader.hpp"

namespace lw::ui {

class EarthSurface {
public:
    /// What is painted over the pictures of the Earth.
    struct Layers {
        earth::Position sun;
        std::vector<GroundCircle> radarCover;
        std::vector<CountryTint> tints;

        friend bool operator==(const Layers&, const Layers&) = default;
    };

    /// The two pictures may differ in size.
    static Result<EarthSurface> load(const std::filesystem::path& dayFile, const std::filesystem::path& nightFile);

    /// Tints show only after this. It is slow, so it waits until one is wanted. A second call does nothing.
    void mapCountriesOnce(const earth::Atlas& atlas);

    /// The day's colour with the city lights in the top byte. Column 1 is the first, and there is one more row than the
    /// picture has.
    const Image& texels() const { return texels_; }

    /// Paints the disc over what `target` holds and adds its halo. The projection is in pixels.
    void paint(Image& target, const Projection& view, const Layers& layers, PaintPath path = PaintPath::Fast) const;

private:
    /// The day's colour with the city lights in the top byte, so that one fetch gets both. An extra column and row
    /// spare the filter from wrapping.
    Image texels_;
    Mask countries_;
};

} // namespace lw::ui
