/// The quick part of the globe's picture, painted on every frame: rings, routes, markers, cities and their labels.
#pragma once

#include "earth/atlas.hpp"
#include "ui/globe/projection.hpp"
#include "ui/globe/scene.hpp"

namespace lw::ui {

class Ui;

inline constexpr float markerRadius = 15;

/// Where each marker is painted, if it is on the near side. One that would overlap an earlier one is moved aside.
std::vector<std::optional<Point>> pointsOf(const Projection& view, std::span<const Marker> markers);

/// Ranks cities for labelling: the population, tripled for a capital.
double prominenceOf(const earth::City& city);

/// Labels stay inside `frame`. `cities` are in falling order of prominence.
void paintOverlay(Ui& ui, Rect frame, const Projection& view, const GlobeScene& scene,
                  std::optional<std::size_t> hoveredMarker, std::span<const earth::City* const> cities);

} // namespace lw::ui
