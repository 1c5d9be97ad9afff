/// Routes and range rings as lines on the screen. Both are cut at the horizon, and both may cross a pole or the
/// date line.
#pragma once

#include "ui/globe/projection.hpp"
#include "ui/globe/scene.hpp"

namespace lw::ui {

/// The stretches that are on the near side.
using Strokes = std::vector<std::vector<Point>>;

Strokes strokesOfRoute(const Projection& view, earth::Position from, earth::Position to);
Strokes strokesOfRing(const Projection& view, const GroundCircle& circle);

} // namespace lw::ui
