/// Finds the nearest face of many solids at four samples in each pixel. The nearer of two is always the higher, so
/// depths are heights.
#pragma once

#include "ui/battlefield/terrain/solids/solid.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

inline constexpr int samplesInPixel = 4;

/// A value for each sample of a pixel. The compiler works on all four at once.
using Samples = float __attribute__((vector_size(16)));
using SampleIds = std::int32_t __attribute__((vector_size(16)));

/// From the pixel's corner. No two share a row or a column, which smooths upright and level edges best.
inline constexpr Samples sampleX{0.375F, 0.875F, 0.125F, 0.625F};
inline constexpr Samples sampleY{0.125F, 0.375F, 0.625F, 0.875F};

inline Samples lesser(Samples a, Samples b) {
    return a < b ? a : b;
}

inline Samples greater(Samples a, Samples b) {
    return a > b ? a : b;
}

class DepthBuffer {
public:
    struct Depths {
        Samples heights{};
        SampleIds faces{}; ///< 0 for the bare ground.
    };
    struct Face {
        const Solid& solid;
        std::size_t number;
    };

    /// `projection` is to the pixels of the picture of which `box` is a part.
    DepthBuffer(PixelBox box, FieldProjection projection);

    /// The solid must outlive the buffer.
    void draw(const Solid& solid);

    const Depths& at(int x, int y) const { return depths_.row(y - box_.top)[x - box_.left]; }
    Face faceOf(std::int32_t id) const {
        return {*solids_[static_cast<std::size_t>(id / facesInSolid - 1)], static_cast<std::size_t>(id % facesInSolid)};
    }

private:
    static constexpr std::int32_t facesInSolid = Solid::curvedFace + 1;

    template <Solid::Curve Shape>
    void drawIn(PixelBox box, const Solid& solid);

    PixelBox box_;
    FieldProjection projection_;
    Raster<Depths> depths_;
    std::vector<const Solid*> solids_;
};

/// The whole pixels that an area touches.
inline PixelBox pixelsUnder(Rect area) {
    const auto down = [](float value) { return static_cast<int>(std::floor(value)); };
    return {down(area.x), down(area.y), down(area.right()) + 1, down(area.bottom()) + 1};
}

constexpr Rect areaOf(PixelBox box) {
    return {static_cast<float>(box.left), static_cast<float>(box.top), static_cast<float>(box.right - box.left),
            static_cast<float>(box.bottom - box.top)};
}

constexpr bool isEmpty(PixelBox box) {
    return box.left >= box.right || box.top >= box.bottom;
}

} // namespace lw::ui::battlefield
