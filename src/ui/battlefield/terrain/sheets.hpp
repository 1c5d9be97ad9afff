/// The square pieces in which the unlit picture of the terrain is kept.
#pragma once

#include "ui/battlefield/terrain/sheet_painter.hpp"

#include <functional>
#include <map>

namespace lw::ui::battlefield {

class Sheets {
public:
    Sheets(const battle::BattleView& view, const Cutaway& cutaway);

    void follow(const battle::BattleView& view, const Cutaway& cutaway);

    float pixelsPerMetre() const { return pixelsPerMetre_; }
    void zoomTo(float pixelsPerMetre);

    /// Paints what a box of the picture lacks. The field's corner is at `origin`.
    void prepare(PixelBox box, Point origin);

    /// Fills part of a prepared box in both pictures, and calls `copied` after each row.
    void copy(Image& target, Relief& relief, PixelBox box, Point origin,
              const std::function<void(int y)>& copied) const;

private:
    struct Sheet {
        Image image;
        Relief relief;
        PixelBox stale;
    };
    using Place = std::pair<int, int>; ///< Column and row.

    FieldProjection projectionOf(Place place) const;
    void addJob(Place place, std::vector<SheetPainter::Job>& jobs);
    void refresh(PixelBox shown);

    SheetPainter painter_;
    float pixelsPerMetre_ = 0;
    std::map<Place, Sheet> sheets_;
};

} // namespace lw::ui::battlefield
