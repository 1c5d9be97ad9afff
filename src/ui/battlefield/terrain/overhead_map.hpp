/// The heights of the scenery as it is seen from one direction, such as the sun's. It is worked out in squares as they
/// are needed, and serves every zoom.
#pragma once

#include "ui/battlefield/terrain/scenery/scenery.hpp"
#include "ui/battlefield/terrain/solids/depth_buffer.hpp"

namespace lw::ui::battlefield {

class OverheadMap {
public:
    /// `fall` is where a metre of height lands on the ground.
    OverheadMap(int fieldSide, Point fall, float texelsPerMetre);

    void invalidate(const Extent& place);

    /// The squares that `coverOver` needs for points within the place, and that are not yet listed in `needed`.
    void listStale(const Extent& place, std::vector<std::size_t>& needed);
    /// Different squares may be worked out at once.
    void workOut(std::size_t square, const Scenery& scenery);

    /// From 0 to 1: how much lies over a point. What is less than 1 / `sharpness` metres above it counts for less.
    float coverOver(Point3 point, float sharpness) const {
        const Point place = projection_(point) - Point{0.5F, 0.5F};
        const int x = std::clamp(static_cast<int>(place.x), 0, side_ - 1);
        const int y = std::clamp(static_cast<int>(place.y), 0, side_ - 1);
        const std::vector<Samples>& square = squares_[squareAt(x / squareSide, y / squareSide)].heights;
        if (square.empty()) {
            return 0;
        }
        const int sample = y % squareSide * storedSide + x % squareSide;
        const Samples* heights = &square[static_cast<std::size_t>(sample)];
        const auto cover = [&](int offset) {
            return lesser(greater((heights[offset] - point.z) * sharpness, Samples{}), Samples{} + 1);
        };
        const float across = place.x - static_cast<float>(x);
        const Samples upper = cover(0) + (cover(1) - cover(0)) * across;
        const Samples lower = cover(storedSide) + (cover(storedSide + 1) - cover(storedSide)) * across;
        const Samples mixed = upper + (lower - upper) * (place.y - static_cast<float>(y));
        return (mixed[0] + mixed[1] + mixed[2] + mixed[3]) / samplesInPixel;
    }

private:
    static constexpr int squareSide = 32;
    static constexpr int storedSide = squareSide + 1; ///< With the first texels of its neighbours.

    struct Square {
        std::vector<Samples> heights; ///< Empty if nothing stands in it.
        bool stale = true;
    };

    std::size_t squareAt(int column, int row) const {
        const int index = row * (side_ / squareSide) + column;
        return static_cast<std::size_t>(index);
    }
    template <class Visit>
    void forSquaresUnder(const Extent& place, const Visit& visit) const;

    FieldProjection projection_;
    int side_; ///< In texels.
    std::vector<Square> squares_;
};

} // namespace lw::ui::battlefield
