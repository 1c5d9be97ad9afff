/// Finds room for labels so that none overlap. Ask in order of importance, since the first to ask gets the room.
#pragma once

#include "ui/kit/paint/geometry.hpp"

#include <optional>
#include <vector>

namespace lw::ui {

class LabelSpace {
public:
    explicit LabelSpace(Rect bounds) : bounds_(bounds) {}

    void reserve(Rect area) { taken_.push_back(area); }
    bool isFree(Rect area) const;

    /// Reserves a place `gap` to the right of `anchor`, or else to its left, below it or above it.
    std::optional<Rect> placeBeside(Point anchor, float gap, float width, float height);

    /// The same, but on `anchor` itself if there is room.
    std::optional<Rect> placeAbout(Point anchor, float width, float height);

    /// A place at the edge that lies towards a point `outside`, or the nearest to that which is free.
    std::optional<Rect> placeTowards(Point outside, float width, float height);

private:
    Rect bounds_;
    std::vector<Rect> taken_;
};

} // namespace lw::ui
