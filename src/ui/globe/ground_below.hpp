/// The real ground as a pilot sees it, by day or night. What is finer than the pictures of the Earth is made up.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "ui/kit/paint/geometry.hpp"
#include "ui/kit/paint/image.hpp"

namespace lw::ui {

class EarthSurface;

/// A flat map, on which `course` points to the right.
class GroundMap {
public:
    GroundMap(earth::Position centre, Degrees course, Km perPixel);

    /// Both are measured from the centre.
    earth::Position placeAt(Point offset) const;
    Point offsetOf(earth::Position place) const;

private:
    earth::Vec3 centre_;
    earth::Vec3 right_;
    earth::Vec3 down_;
};

/// From 0 by night to 1 by day.
float daylightAt(earth::Position place, GameTime time);

/// The light on whatever is in the open: white, the colour of dusk, or moonlight.
Colour skylightOf(float daylight);

Image paintGroundBelow(const EarthSurface& surface, const GroundMap& map, float daylight, int width, int height);

/// Scattered clouds, which are clear of the left and right edges, so that the mask can be repeated.
Mask cloudsOf(int width, int height);

} // namespace lw::ui
