/// What a screen wants shown on the globe.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "ui/kit/colour.hpp"
#include "ui/kit/icons.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lw::ui {

/// All the ground within `reach` of a place.
struct Cap {
    earth::Position centre;
    Km reach;

    friend bool operator==(const Cap&, const Cap&) = default;
};

struct RangeRing {
    Cap cap;
    Colour colour;
    bool dashed = false;
};

/// A great circle.
struct Route {
    earth::Position from;
    earth::Position to;
    Colour colour;
    bool marksEnd = false; ///< With a cross, as for a meeting point.
};

struct Marker {
    earth::Position place;
    Icon icon;
    Colour colour;
    std::string label;
    std::optional<Degrees> course; ///< Turns the icon, whose nose is at its top.
    bool selected = false;
};

struct Scene {
    GameTime time;
    std::vector<Cap> radarCover;
    std::vector<RangeRing> rings;
    std::vector<Route> routes;
    std::vector<Marker> markers; ///< Where labels meet, the earlier marker keeps its own.
    bool isMap = true;           ///< With cities and borders, and steered by the player. If not, it is only a picture.
};

} // namespace lw::ui
