/// How high the terrain is that each pixel of its picture shows. Of two things on one pixel the higher is the nearer,
/// so this says what hides what, and where on the field a pixel lies.
#pragma once

#include "battle/field/tile.hpp"
#include "ui/battlefield/art/field_projection.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui::battlefield {

/// The land is drawn flat, so a level's floor is at the same height everywhere.
constexpr float floorHeightM(int level) {
    return static_cast<float>(level * battle::storeyM);
}

struct ReliefPixel {
    static constexpr float stepsPerMetre = 16;

    std::uint8_t height = 0;
    std::uint8_t glow = 0; ///< At 255 it is as bright in the dark as by day.

    constexpr float heightM() const { return static_cast<float>(height) / stepsPerMetre; }
    constexpr int level() const {
        return std::min(height / static_cast<int>(floorHeightM(1) * stepsPerMetre), battle::mostLevels - 1);
    }
};

/// Pixel for pixel with the picture.
using Relief = Raster<ReliefPixel>;

/// The place that a pixel shows. `projection` is to pixels. Off the picture, it is on the ground.
inline battle::Spot surfaceAt(const Relief& relief, FieldProjection projection, Point pixel) {
    const bool inside =
        Rect{0, 0, static_cast<float>(relief.width()), static_cast<float>(relief.height())}.contains(pixel);
    const ReliefPixel surface =
        inside ? relief.row(static_cast<int>(pixel.y))[static_cast<int>(pixel.x)] : ReliefPixel{};
    return onLevel(vectorOf(projection.metresAt(pixel) - projection.rise * surface.heightM()), surface.level());
}

} // namespace lw::ui::battlefield
