/// Points and rectangles on the screen, in layout units: pixels divided by the window's scale. A layout is made by
/// taking strips off a rectangle.
#pragma once

#include <algorithm>
#include <cmath>

namespace lw::ui {

struct Point {
    float x = 0;
    float y = 0;

    friend constexpr bool operator==(Point, Point) = default;
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
};

inline float length(Point vector) {
    return std::sqrt(vector.x * vector.x + vector.y * vector.y);
}

struct Rect {
    float x = 0;
    float y = 0;
    float w = 0;
    float h = 0;

    friend constexpr bool operator==(Rect, Rect) = default;

    static constexpr Rect around(Point centre, float width, float height) {
        return {centre.x - width / 2, centre.y - height / 2, width, height};
    }

    constexpr float right() const { return x + w; }
    constexpr float bottom() const { return y + h; }
    constexpr Point corner() const { return {x, y}; }
    constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
    constexpr bool empty() const { return w <= 0 || h <= 0; }
    constexpr bool contains(Point p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

    constexpr Rect inset(float across, float down) const {
        return {x + across, y + down, w - 2 * across, h - 2 * down};
    }
    constexpr Rect inset(float margin) const { return inset(margin, margin); }

    constexpr Rect within(Rect other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    constexpr bool overlaps(Rect other) const { return !within(other).empty(); }

    /// One of `count` equal columns with `gap` between them.
    constexpr Rect column(int index, int count, float gap = 0) const {
        const float step = (w + gap) / static_cast<float>(count);
        return {x + step * static_cast<float>(index), y, step - gap, h};
    }

    /// Each `take` returns a strip, and shrinks this rectangle by the strip and a gap.
    constexpr Rect takeTop(float height, float gap = 0) {
        const Rect strip{x, y, w, height};
        y += height + gap;
        h -= height + gap;
        return strip;
    }
    constexpr Rect takeBottom(float height, float gap = 0) {
        h -= height + gap;
        return {x, bottom() + gap, w, height};
    }
    constexpr Rect takeLeft(float width, float gap = 0) {
        const Rect strip{x, y, width, h};
        x += width + gap;
        w -= width + gap;
        return strip;
    }
    constexpr Rect takeRight(float width, float gap = 0) {
        w -= width + gap;
        return {right() + gap, y, width, h};
    }
};

} // namespace lw::ui
