/// The lit Earth: day, dusk, city lights, the sun on the sea, radar cover and the atmosphere.
#pragma once

#include "earth/atlas.hpp"
#include "ui/globe/scene.hpp"
#include "ui/globe/surface_shader.hpp"

namespace lw::ui {

class EarthSurface {
public:
    /// What lies on the ground.
    struct Layers {
        earth::Position sun;
        std::vector<Cap> radarCover;
        std::vector<Wash> washes;

        friend bool operator==(const Layers&, const Layers&) = default;
    };

    /// The two need not be of one size.
    static Result<EarthSurface> load(const std::filesystem::path& dayFile, const std::filesystem::path& nightFile);

    /// Washes show only after this, which is put off until one is wanted. A second call does nothing.
    void learnCountries(const earth::Atlas& atlas);

    /// Paints the disc over what `target` holds and adds its halo. The projection is in pixels.
    void paint(Image& target, const Projection& view, const Layers& layers, PaintPath path = PaintPath::Fast) const;

private:
    /// The day's colour with the city lights in the top byte, so that one fetch gets both. An extra column and row
    /// spare the filter from wrapping.
    Image texels_;
    Mask countries_;
};

} // namespace lw::ui
