/// The picture of everything that does not move. It is kept in square sheets at the present zoom, so a frame only
/// copies them, and a blast or an opened door repaints no more than its surroundings.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/brush.hpp"
#include "ui/battlefield/terrain/ground.hpp"

#include <map>

namespace lw::ui::battlefield {

class Terrain {
public:
    explicit Terrain(const battle::BattleView& view);

    /// The lens gives pixels, and its origin is a whole number of them. `box` lies within the field. Until the zoom
    /// comes to rest at `restingPerMetre`, coarser sheets are stretched rather than new ones painted for each frame.
    void paint(Image& target, PixelBox box, Lens lens, float restingPerMetre, const battle::BattleView& view);

private:
    struct Sheet {
        Image image;
        PixelBox stale;
    };
    using SheetPlace = std::pair<int, int>; ///< Column and row.

    void copySheets(Image& target, PixelBox box, Point origin, const Field& field);
    void noteChanges(const battle::BattleView& view);
    void spoil(Rect areaM);
    Lens lensOf(SheetPlace place) const;
    const Image& freshSheet(SheetPlace place, const Field& field);
    void keepSheetsAround(PixelBox shown, const Field& field);
    void repaint(Image& image, PixelBox box, Lens lens, const Field& field);
    void paintStanding(Brush& brush, const Field& field) const;

    Climate climate_;
    GroundMap ground_;
    Field painted_; ///< As the sheets show it.
    std::vector<bool> roomsSeen_;
    CellMap roofed_;

    float pixelsPerMetre_ = 0;
    std::map<SheetPlace, Sheet> sheets_;
    Image shadows_;
    Image unstretched_;
};

} // namespace lw::ui::battlefield
