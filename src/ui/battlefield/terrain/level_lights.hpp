/// Lights each pixel of the terrain by the cell and the level that it shows.
#pragma once

#include "ui/battlefield/art/relief.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

/// One pixel for each cell of each level. `plainLight` changes nothing.
using LevelLights = std::array<Image, battle::mostLevels>;

class LightCaster {
public:
    /// `projection` is to the pixels of the rows that will be lit, which lie within `box`.
    void start(const LevelLights& lights, PixelBox box, FieldProjection projection);

    /// Both span the width of the box. Rows must come from the top down.
    void light(std::span<Pixel> row, const ReliefPixel* relief, int y);

private:
    /// Heights are taken in bands, so that long runs of pixels share their rows of light.
    static constexpr unsigned bandShift = 3;
    static constexpr std::size_t bandCount = 256 >> bandShift;
    static constexpr int rowsKept = 32;

    struct Band {
        int y = std::numeric_limits<int>::min(); ///< The row that it was found for.
        const Pixel* upper = nullptr;
        const Pixel* lower = nullptr;
        std::uint32_t weight = 0;
    };
    struct Stretched {
        int row = -1;
        std::vector<Pixel> pixels;
    };

    const Band& bandAt(ReliefPixel relief, int y);
    const Pixel* stretched(int level, int row);

    const LevelLights* lights_ = nullptr;
    PixelBox box_;
    FieldProjection projection_;
    int margin_ = 0; ///< Pixels on each side of a stretched row, for what leans into view.
    std::array<Band, bandCount> bands_;
    std::array<std::array<Stretched, rowsKept>, battle::mostLevels> rows_;
};

} // namespace lw::ui::battlefield
