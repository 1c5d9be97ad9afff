/// The colour of the bare ground: its kinds run raggedly into each other, water has a shore and a depth, and slopes
/// are shaded. It is worked out as it comes into view, a few times finer than the cells, and stretched to any zoom.
#pragma once

#include "ui/battlefield/art/cells.hpp"
#include "ui/battlefield/terrain/biome_look.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

class GroundMap {
public:
    GroundMap(const Field& field, const BiomeLook& biomeLook);

    /// Marks a cell whose ground has changed, so that it is worked out again.
    void invalidate(Cell cell);

    /// `projection` is from metres to pixels.
    void paint(Image& target, PixelBox box, FieldProjection projection, const Field& field);

private:
    Colour landAt(const Field& field, Point metres) const;
    Colour colourAt(const Field& field, Point metres) const;

    BiomeLook biomeLook_;
    CellMap sunlight_;
    CellMap water_;
    CellMap depth_;
    CellMap bedrock_;
    Image map_;
    std::vector<bool> workedOut_ =
        std::vector<bool>(std::size_t{battle::usualField * battle::usualField}); ///< By `field.indexOf`.
};

} // namespace lw::ui::battlefield
