#include "ui/globe/label_space.hpp"

namespace lw::ui {

bool LabelSpace::isFree(Rect area) const {
    const bool inside = bounds_.contains(area.corner()) && bounds_.contains({area.right(), area.bottom()});
    return inside && std::ranges::none_of(taken_, [&](Rect other) { return other.overlaps(area); });
}

std::optional<Rect> LabelSpace::placeBeside(Point anchor, float gap, float width, float height) {
    const float across = gap + width / 2;
    const float down = gap + height / 2;
    for (const Point offset : {Point{across, 0}, Point{-across, 0}, Point{0, down}, Point{0, -down}}) {
        if (const Rect area = Rect::around(anchor + offset, width, height); isFree(area)) {
            reserve(area);
            return area;
        }
    }
    return std::nullopt;
}

std::optional<Rect> LabelSpace::placeAbout(Point anchor, float width, float height) {
    if (const Rect area = Rect::around(anchor, width, height); isFree(area)) {
        reserve(area);
        return area;
    }
    return placeBeside(anchor, height, width, height);
}

} // namespace lw::ui
