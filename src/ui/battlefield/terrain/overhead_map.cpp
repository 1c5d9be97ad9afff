#include "ui/battlefield/terrain/overhead_map.hpp"

#include <utility>

namespace lw::ui::battlefield {
namespace {

/// Room round the field for the longest shadow.
constexpr float overheadMarginM = 16;

/// Paint and kerbs throw no shadow.
constexpr float lowestCasterM = 0.12F;

} // namespace

OverheadMap::OverheadMap(int fieldSide, Point fall, float texelsPerMetre)
    : projection_{Point{overheadMarginM, overheadMarginM} * texelsPerMetre, texelsPerMetre, fall},
      side_(
          (static_cast<int>((static_cast<float>(fieldSide) + 2 * overheadMarginM) * texelsPerMetre) / squareSide + 1) *
          squareSide),
      squares_(squareAt(0, side_ / squareSide)) {}

template <class Visit>
void OverheadMap::forSquaresUnder(const Extent& place, const Visit& visit) const {
    const PixelBox texels = pixelsUnder(place.seenBy(projection_).inset(-2)).within({0, 0, side_, side_});
    for (int row = texels.top / squareSide; row * squareSide < texels.bottom; ++row) {
        for (int column = texels.left / squareSide; column * squareSide < texels.right; ++column) {
            visit(squareAt(column, row));
        }
    }
}

void OverheadMap::invalidate(const Extent& place) {
    forSquaresUnder(place, [&](std::size_t square) { squares_[square].stale = true; });
}

void OverheadMap::listStale(const Extent& place, std::vector<std::size_t>& needed) {
    forSquaresUnder(place, [&](std::size_t square) {
        if (std::exchange(squares_[square].stale, false)) {
            needed.push_back(square);
        }
    });
}

void OverheadMap::workOut(std::size_t square, const Scenery& scenery) {
    const int left = static_cast<int>(square) % (side_ / squareSide) * squareSide;
    const int top = static_cast<int>(square) / (side_ / squareSide) * squareSide;
    const PixelBox box{left, top, left + storedSide, top + storedSide};
    std::optional<DepthBuffer> depths;
    scenery.forSolidsIn(areaOf(box), projection_, [&](const Solid& solid) {
        if (solid.extent.most.z > lowestCasterM) {
            (depths ? *depths : depths.emplace(box, projection_)).draw(solid);
        }
    });
    std::vector<Samples>& heights = squares_[square].heights;
    heights.clear();
    for (int y = box.top; depths && y < box.bottom; ++y) {
        for (int x = box.left; x < box.right; ++x) {
            heights.push_back(depths->at(x, y).heights);
        }
    }
}

} // namespace lw::ui::battlefield
