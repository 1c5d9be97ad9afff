/// What a screen wants shown on the globe.
#pragma once

#include "core/time.hpp"
#include "earth/sphere.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"
#include "words/text.hpp"

#include <optional>
#include <vector>

namespace lw::ui {

/// All the ground within `reach` of a place.
struct GroundCircle {
    earth::Position centre;
    Km reach;

    friend bool operator==(const GroundCircle&, const GroundCircle&) = default;
};

struct RangeRing {
    GroundCircle circle;
    Colour colour;
    bool dashed = false;
};

/// One leg of a route, along a great circle.
struct RouteLine {
    earth::Position from;
    earth::Position to;
    Colour colour;
    bool marksEnd = false; ///< With a cross, as for a meeting point.
};

struct Marker {
    earth::Position place;
    Icon icon;
    Colour colour;
    Text label;
    std::optional<Degrees> course; ///< Turns the icon, whose nose is at its top.
    bool selected = false;
};

/// Colour laid over a country.
struct CountryTint {
    Pixel rgb = 0;
    std::uint8_t strength = 0; ///< Out of 255.
    bool striped = false;
    std::uint8_t region = 0; ///< A line is drawn where two regions meet, unless one is zero.

    friend bool operator==(CountryTint, CountryTint) = default;
};

/// A label at a place that has no marker.
struct GroundLabel {
    earth::Position place;
    Text text;
    Colour colour;
};

struct GlobeScene {
    GameTime time;
    std::vector<GroundCircle> radarCover;
    std::vector<RangeRing> rings;
    std::vector<RouteLine> routes;
    std::vector<Marker> markers;       ///< Where two labels would overlap, the earlier marker's is shown.
    std::vector<CountryTint> tints;    ///< One for each of the atlas's countries, or none at all.
    std::vector<GroundLabel> captions; ///< They take the place of the cities' names.
    bool isMap = true; ///< With cities and borders, and steered by the player. If not, it is only a picture.
};

} // namespace lw::ui
