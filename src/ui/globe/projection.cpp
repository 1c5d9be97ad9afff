#include "ui/globe/projection.hpp"

namespace lw::ui {

Projection Projection::of(earth::LatLon facing, Point centre, float radius) {
    const earth::Vec3 towardsViewer = earth::Position::at(facing).vector();
    const earth::Vec3 east = earth::Position::at(0, facing.longitude.value + 90).vector();
    return {Vec3f::of(east), Vec3f::of(cross(towardsViewer, east)), Vec3f::of(towardsViewer), centre, radius};
}

std::optional<Point> Projection::pointOf(earth::Position place) const {
    const Vec3f view = toView(place);
    return view.z >= 0 ? std::optional(toScreen(view)) : std::nullopt;
}

std::optional<earth::Position> Projection::placeAt(Point point) const {
    const float x = (point.x - centre.x) / radius;
    const float y = (centre.y - point.y) / radius;
    if (x * x + y * y > 1) {
        return std::nullopt;
    }
    const Vec3f view{x, y, std::sqrt(1 - (x * x + y * y))};
    return earth::Position::along(toWorld(view).widened());
}

} // namespace lw::ui
