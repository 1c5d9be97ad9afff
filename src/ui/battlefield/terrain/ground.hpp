/// The colour of the bare land: its kinds run raggedly into each other, water has a shore and a depth, and slopes
/// are shaded. It is worked out as it comes into view, a few times finer than the cells, and stretched to any zoom.
#pragma once

#include "ui/battlefield/art/cell_box.hpp"
#include "ui/battlefield/terrain/scenery/survey.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

class GroundMap {
public:
    /// How far a cell's ground can stray over its neighbours.
    static constexpr float frayM = 3;

    explicit GroundMap(const Survey& survey);

    /// For a cell whose ground has changed.
    void invalidate(const Survey& survey, Cell cell);

    /// The cells that `paint` needs for the area, and that are not yet listed in `needed`.
    void listStale(Rect areaM, const Field& field, std::vector<Cell>& needed);
    /// Different cells may be worked out at once.
    void workOut(Cell cell);

    /// `projection` is from metres to pixels.
    void paint(Image& target, PixelBox box, FieldProjection projection) const;

private:
    /// Its colour runs from one to the other in patches.
    struct Land {
        rules::Pattern pattern = rules::Pattern::Soil;
        Colour damp;
        Colour dry;
        bool stale = true;
    };

    Land landOf(const Survey& survey, Cell cell) const;
    const Land& landAt(Point metres) const;
    Colour soilAt(Point metres) const;
    float craterLightAt(Point metres) const;
    Colour colourAt(Point metres) const;

    BiomeLook biomeLook_;
    float snow_;
    float wetness_;
    Raster<Land> lands_;
    CellMap sunlight_;
    CellMap water_;
    CellMap depth_;
    CellMap bedrock_;
    Image map_;
};

} // namespace lw::ui::battlefield
