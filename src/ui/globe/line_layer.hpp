/// Coasts or borders, prepared at several levels of detail so that a frame draws only what can be seen.
#pragma once

#include "earth/outlines.hpp"
#include "ui/globe/projection.hpp"
#include "ui/kit/paint/canvas.hpp"

#include <array>

namespace lw::ui {

class LineLayer {
public:
    explicit LineLayer(const std::vector<earth::Outline>& outlines);

    void paint(Canvas& canvas, const Projection& view, Colour colour) const;

private:
    /// A few dozen points, all within `reach` of the first.
    struct Piece {
        std::vector<Vec3f> points;
        float reach = 0;
    };

    /// The least gap between points at each level, in radii, coarsest first.
    static constexpr std::array gaps{0.013F, 0.007F, 0.003F, 0.0F};

    std::array<std::vector<Piece>, gaps.size()> levels_;
};

} // namespace lw::ui
