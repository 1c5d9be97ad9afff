/// What a screen wants shown on the globe.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"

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

/// Colour laid over a country.
struct Wash {
    Pixel rgb = 0;
    std::uint8_t strength = 0; ///< Out of 255.
    bool striped = false;
    std::uint8_t region = 0; ///< A line is drawn where two of these meet, unless one is zero.

    friend bool operator==(Wash, Wash) = default;
};

/// Words on the ground, with no marker.
struct Caption {
    earth::Position place;
    std::string text;
    Colour colour;
};

struct GlobeScene {
    GameTime time;
    std::vector<Cap> radarCover;
    std::vector<RangeRing> rings;
    std::vector<Route> routes;
    std::vector<Marker> markers;   ///< Where labels meet, the earlier marker keeps its own.
    std::vector<Wash> washes;      ///< One for each of the atlas's countries, or none at all.
    std::vector<Caption> captions; ///< They take the place of the cities' names.
    bool isMap = true; ///< With cities and borders, and steered by the player. If not, it is only a picture.
};

} // namespace lw::ui
