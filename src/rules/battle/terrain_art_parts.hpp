/// Reads the parts of a model, and the lists of numbers and colours in which art is written.
#pragma once

#include "rules/battle/terrain_art.hpp"
#include "rules/xml/element.hpp"

namespace lw::rules {

inline constexpr Bounds patternScale{0.2, 8};

float artNumber(const Element& element, std::string_view name, Bounds bounds, float fallback);
std::vector<std::string> artWords(const Element& element, std::string_view name);

/// One number does for all three.
ArtVector artSize(const Element& element, Bounds bounds);

/// Empty if the attribute is not there.
std::vector<ArtColour> artColours(const Element& element, std::string_view name, std::size_t most);
std::optional<ArtColour> artColour(const Element& element, std::string_view name);

/// Adds the element's parts to those that it has borrowed.
void readParts(const Element& element, std::vector<Part>& parts);

} // namespace lw::rules
