/// The picture of everything that does not move. It is cached in square pieces, the sheets, at the present zoom, so a
/// frame only copies and lights them, and a blast or an opened door repaints no more than its surroundings.
#pragma once

#include "battle/view.hpp"
#include "ui/battlefield/art/cutaway.hpp"
#include "ui/battlefield/terrain/level_lights.hpp"

#include <functional>
#include <memory>

namespace lw::ui::battlefield {

class Sheets;

/// For one battle.
class Terrain {
public:
    Terrain();
    Terrain(const Terrain&) = delete;
    Terrain& operator=(const Terrain&) = delete;
    ~Terrain();

    /// `projection` is to pixels, with its origin on a whole one. Until the zoom comes to rest at `restingPerMetre`,
    /// the sheets that there are get stretched, rather than new ones painted for each frame.
    void paint(Image& target, PixelBox box, FieldProjection projection, float restingPerMetre,
               const battle::BattleView& view, const Cutaway& cutaway, const LevelLights& lights);

    /// Of the last picture, within its box. Empty before the first.
    const Relief& relief() const { return relief_; }

private:
    void paintAsCached(Image& target, PixelBox box, FieldProjection projection, const LevelLights& lights);
    void paintStretched(Image& target, PixelBox box, FieldProjection projection, const LevelLights& lights);
    /// Calls `paint` for the upper and the lower half of the box at once, each with a caster that is ready for it.
    void inHalves(PixelBox box, FieldProjection projection, const LevelLights& lights,
                  const std::function<void(PixelBox, LightCaster&)>& paint);

    std::unique_ptr<Sheets> sheets_; ///< Made when it is first painted, which a skipped battle may never be.
    std::array<LightCaster, 2> casters_;
    Relief relief_;
    Image unstretched_;
    Relief unstretchedRelief_;
};

} // namespace lw::ui::battlefield
