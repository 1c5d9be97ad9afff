#include "ui/globe/label_space.hpp"

#include <cmath>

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

std::optional<Rect> LabelSpace::placeTowards(Point outside, float width, float height) {
    constexpr float margin = 4;
    constexpr int mostSteps = 16;
    const Rect room = bounds_.inset(width / 2 + margin, height / 2 + margin);
    const Point way = outside - room.centre();
    const float across = std::abs(way.x) / room.w;
    const float down = std::abs(way.y) / room.h;
    const Point edge = room.centre() + way * (0.5F / std::max(across, down));
    const float step = height + margin;
    const Point inwards = across > down ? Point{-std::copysign(step, way.x), 0} : Point{0, -std::copysign(step, way.y)};
    for (int steps = 0; steps <= mostSteps; ++steps) {
        for (int deep = 0; deep <= steps; ++deep) {
            const Point aside = Point{inwards.y, inwards.x} * static_cast<float>(steps - deep);
            const Point middle = edge + inwards * static_cast<float>(deep);
            for (const Point place : {middle + aside, middle - aside}) {
                if (const Rect area = Rect::around(place, width, height); isFree(area)) {
                    reserve(area);
                    return area;
                }
            }
        }
    }
    return std::nullopt;
}

} // namespace lw::ui
