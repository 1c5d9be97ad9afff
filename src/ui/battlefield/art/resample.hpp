/// Spreads a coarse picture of the field smoothly over a finer one, a row at a time.
#pragma once

#include "ui/battlefield/art/field_projection.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/kit/paint/canvas.hpp"

namespace lw::ui::battlefield {

/// Calls `paint(row, upper, lower, weight, y)` for each row of `box`, with the two rows of the map between which it
/// lies, stretched to its width. Each projection is from metres to the pixels of its image.
template <class PaintRow>
void resample(const Image& map, FieldProjection mapProjection, Image& target, PixelBox box, FieldProjection projection,
              const PaintRow& paint) {
    if (box.left >= box.right) {
        return;
    }
    const auto width = static_cast<std::size_t>(box.right - box.left);
    const float step = mapProjection.perMetre / projection.perMetre;
    const Point corner = mapProjection(point3Of(projection.metresAt({0.5F, 0.5F}))) - Point{0.5F, 0.5F};
    const auto placeOf = [&](int pixel, float first) { return first + static_cast<float>(pixel) * step; };
    std::vector<Pixel> upper(width);
    std::vector<Pixel> lower(width);
    const auto stretch = [&](std::vector<Pixel>& row, int index) {
        stretchRow(row, {map.row(index), static_cast<std::size_t>(map.width())}, placeOf(box.left, corner.x), step);
    };
    int held = -2;
    for (int y = box.top; y < box.bottom; ++y) {
        const float place = std::clamp(placeOf(y, corner.y), 0.0F, static_cast<float>(map.height()) - 1.001F);
        if (const int index = static_cast<int>(place); index != held) {
            upper.swap(lower);
            if (index != held + 1) {
                stretch(upper, index);
            }
            stretch(lower, index + 1);
            held = index;
        }
        paint(std::span(target.row(y) + box.left, width), upper.data(), lower.data(),
              weightOf(place - static_cast<float>(held)), y);
    }
}

} // namespace lw::ui::battlefield
