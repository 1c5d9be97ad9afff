/// Paints parts of the terrain from scratch, in daylight, and keeps what that needs up to date.
#pragma once

#include "ui/battlefield/art/relief.hpp"
#include "ui/battlefield/terrain/ground.hpp"
#include "ui/battlefield/terrain/overhead_map.hpp"

namespace lw::ui::battlefield {

class SheetPainter {
public:
    struct Job {
        Image& image;
        Relief& relief;
        PixelBox box;
        FieldProjection projection;
    };

    SheetPainter(const battle::BattleView& view, const Cutaway& cutaway);

    /// The parts of the picture that are no longer right, at one pixel to the metre.
    std::vector<Rect> follow(const battle::BattleView& view, const Cutaway& cutaway);

    /// Several at once, if the processor has the cores.
    void paint(std::span<const Job> jobs);

private:
    void prepare(std::span<const Job> jobs);
    void paintOne(const Job& job) const;

    Scenery scenery_;
    GroundMap ground_;
    OverheadMap sun_;
    OverheadMap sky_;
};

} // namespace lw::ui::battlefield
