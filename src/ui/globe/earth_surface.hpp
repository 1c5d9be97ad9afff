/// The lit Earth, pixel by pixel: day, dusk, city lights, the sun on the sea, radar cover and the atmosphere.
#pragma once

#include "ui/globe/projection.hpp"
#include "ui/globe/scene.hpp"
#include "ui/kit/image.hpp"

#include <span>

namespace lw::ui {

class EarthSurface {
public:
    /// The two need not be of one size.
    static Result<EarthSurface> load(const std::filesystem::path& dayFile, const std::filesystem::path& nightFile);

    /// Paints the disc over what `target` holds and adds its halo, on several threads. The projection is in pixels.
    void paint(Image& target, const Projection& view, earth::Position sun, std::span<const Cap> radarCover) const;

private:
    /// The day's colour with the city lights in the top byte, so that one fetch gets both. An extra column and row
    /// spare the filter from wrapping.
    Image texels_;
};

} // namespace lw::ui
