#include "ui/screens/title/turning_earth.hpp"

#include "earth/sun.hpp"
#include "ui/kit/widgets/labels.hpp"

namespace lw::ui {

float TurningEarth::columnWidth(Ui& ui) {
    return textWidth(ui, verbatim("Longwatch"), Type::Logo) - 8;
}

Rect TurningEarth::show(Ui& ui, Globe& globe, float columnHeight) {
    using namespace std::chrono;
    constexpr GameTime duskInEurope = sys_days(2030y / April / 10) + 17h + 30min;
    constexpr double timeLapse = 360;
    if (!ui.presentation().lessMotion) {
        shownFor_ += ui.elapsed();
        ui.keepAnimating();
    }

    // The camera keeps its place beside the sun, so the ground rolls from day into night under a still terminator.
    const GlobeScene scene{.time = duskInEurope + scaled(shownFor_, timeLapse), .isMap = false};
    const Rect area = ui.area();
    const float margin = std::max(72.0F, area.w * 0.075F);
    const Rect column{margin, (area.h - columnHeight) / 2, columnWidth(ui), columnHeight};
    const float size = area.h * 1.28F;
    const Rect frame{std::max(column.right() + 60, area.w - size * 0.92F), area.h * 0.02F, size, size};
    globe.camera().setFrame(frame);
    globe.camera().zoomTo(1);
    globe.camera().jumpTo({{20}, earth::subsolarPoint(scene.time).latLon().longitude + Degrees{92}});
    globe.show(ui, frame, scene);
    return column;
}

} // namespace lw::ui
