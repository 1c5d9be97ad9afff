/// The picture of everything that does not move. It is cached in square pieces, the sheets, at the present zoom, so a
/// frame only copies them, and a blast or an opened door repaints no more than its surroundings.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/terrain/cutaway.hpp"
#include "ui/battlefield/terrain/ground.hpp"

#include <map>

namespace lw::ui::battlefield {

using LevelLights = std::array<Image, battle::mostLevels>;

class Terrain {
public:
    explicit Terrain(const battle::BattleView& view);

    /// `projection` is to pixels, with its origin on a whole one. `box` lies within the field. Until the zoom
    /// comes to rest at `restingPerMetre`, coarser sheets are stretched rather than new ones painted for each frame.
    void paint(Image& target, PixelBox box, FieldProjection projection, float restingPerMetre,
               const battle::BattleView& view);

    void paint(Image& target, PixelBox box, FieldProjection toPixels, float restingPerMetre,
               const battle::BattleView& view, const Cutaway& cutaway, const LevelLights& lights);
    const Relief& relief() const { return relief_; }

private:
    Relief relief_;
    struct Sheet {
        Image image;
        PixelBox stale;
    };
    using SheetPlace = std::pair<int, int>; ///< Column and row.

    void copySheets(Image& target, PixelBox box, Point origin, const Field& field);
    void noteChanges(const battle::BattleView& view);
    void invalidate(Rect areaM);
    FieldProjection projectionOf(SheetPlace place) const;
    const Image& freshSheet(SheetPlace place, const Field& field);
    void keepSheetsAround(PixelBox shown, const Field& field);
    void repaint(Image& image, PixelBox box, FieldProjection projection, const Field& field);
    void paintStanding(Brush& brush, const Field& field) const;

    BiomeLook biomeLook_;
    GroundMap ground_;
    Field painted_; ///< The field as it was when the sheets were painted.
    std::vector<bool> roomsSeen_;
    CellMap roofed_;

    float pixelsPerMetre_ = 0;
    std::map<SheetPlace, Sheet> sheets_;
    Image shadows_;
    Image unstretched_;
};

} // namespace lw::ui::battlefield
