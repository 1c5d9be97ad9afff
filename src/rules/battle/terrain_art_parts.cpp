#include "rules/battle/terrain_art_parts.hpp"

#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace lw::rules {
namespace {

constexpr std::size_t mostPartsInModel = 64;
constexpr std::size_t mostCopiesInModel = 400;
constexpr Bounds partPlace{-30, 30};
constexpr Bounds partExtent{0.001, 40};
constexpr Bounds partAngle{-360, 360};
constexpr Bounds partCopies{1, 64};

/// In the order of `ArtColour::Source`.
constexpr auto colourSources = names("paint", "trim", "wall", "leaf", "lush", "dry", "soil", "stone", "shallows");

/// Empty if the attribute is not there, or is rejected.
std::vector<float> numbersIn(const Element& element, std::string_view name, Bounds bounds,
                             std::initializer_list<std::size_t> counts) {
    std::vector<float> numbers;
    for (const std::string& word : artWords(element, name)) {
        const std::optional<double> number = parseNumber(word);
        if (!number || *number < bounds.least || *number > bounds.most) {
            element.reject(name, fmt::format("must hold numbers from {} to {}", bounds.least, bounds.most));
            return {};
        }
        numbers.push_back(static_cast<float>(*number));
    }
    if (element.has(name) && std::ranges::find(counts, numbers.size()) == counts.end()) {
        element.reject(name, fmt::format("must hold {} numbers, with spaces between", fmt::join(counts, " or ")));
        return {};
    }
    return numbers;
}

ArtVector placeIn(const Element& element, std::string_view name) {
    const std::vector<float> numbers = numbersIn(element, name, partPlace, {3});
    return numbers.empty() ? ArtVector{} : ArtVector{numbers[0], numbers[1], numbers[2]};
}

std::optional<ArtColour> parseArtColour(std::string_view word) {
    ArtColour colour;
    if (const std::size_t star = word.find('*'); star != std::string_view::npos) {
        const double light = parseNumber(word.substr(star + 1)).value_or(-1);
        if (light < 0 || light > 4) {
            return std::nullopt;
        }
        colour.light = static_cast<float>(light);
        word = word.substr(0, star);
    }
    colour.source = static_cast<ArtColour::Source>(std::ranges::find(colourSources, word) - colourSources.begin());
    if (colour.source != ArtColour::Source::Given) {
        return colour;
    }
    const char* const first = std::to_address(word.begin());
    const char* const last = std::to_address(word.end());
    const bool isHex = word.size() == 6 && std::from_chars(first, last, colour.rgb, 16).ptr == last;
    return isHex ? std::optional(colour) : std::nullopt;
}

void readPartShape(const Element& element, Part& part) {
    const bool round = part.shape == PartShape::Cylinder || part.shape == PartShape::Cone;
    if (part.shape == PartShape::Rod) {
        part.at = placeIn(element, "from");
        part.to = placeIn(element, "to");
        part.size.fill(2 * artNumber(element, "radius", {0.005, 5}, 0.04F));
        if (part.at == part.to) {
            element.reject("needs a 'from' and a 'to' that differ");
        }
    } else {
        part.at = placeIn(element, "at");
        part.size = artSize(element, partExtent);
        part.rollDegrees = artNumber(element, "roll", partAngle, 0);
        part.tiltDegrees = artNumber(element, "tilt", partAngle, 0);
        part.turnDegrees = artNumber(element, "turn", partAngle, 0);
    }
    if (round) {
        part.axis = element.choice<PartAxis>("axis", PartAxis::Z);
    }
    if (round || part.shape == PartShape::Rod) {
        part.taper.fill(artNumber(element, "taper", {0, 8}, part.shape == PartShape::Cone ? 0 : 1));
    } else if (part.shape == PartShape::Box) {
        if (const std::vector<float> taper = numbersIn(element, "taper", {0, 8}, {1, 2}); !taper.empty()) {
            part.taper = {taper.front(), taper.back()};
        }
    }
}

void readPartCopies(const Element& element, Part& part) {
    if (const auto repeat = numbersIn(element, "repeat", {partPlace.least, partCopies.most}, {4}); !repeat.empty()) {
        if (repeat[0] < 1 || repeat[0] != std::floor(repeat[0])) {
            element.reject("repeat", "must start with a whole number of copies, which is at least 1");
        }
        part.repeats = std::max(static_cast<int>(repeat[0]), 1);
        part.step = {repeat[1], repeat[2], repeat[3]};
    }
    part.mirror = element.choice<PartMirror>("mirror", PartMirror::None);
    part.ring = element.whole("ring", partCopies, 1);
    part.jitterM = artNumber(element, "jitter", {0, 3}, 0);
    part.chance = artNumber(element, "chance", zeroToOne, 1);
    part.on = element.choice<PartPlacing>("on", PartPlacing::All);
}

Part readPart(const Element& element) {
    const auto& shapes = allNames<PartShape>;
    Part part{.shape = static_cast<PartShape>(std::ranges::find(shapes, element.tag()) - shapes.begin())};
    readPartShape(element, part);
    readPartCopies(element, part);
    part.colour = artColour(element, "colour").value_or(ArtColour{});
    part.trim = artColour(element, "trim");
    part.pattern = element.choice<Pattern>("pattern", Pattern::Plain);
    part.scale = artNumber(element, "scale", patternScale, 1);
    part.glow = artNumber(element, "glow", zeroToOne, 0);
    return part;
}

std::size_t copiesOf(const Part& part) {
    constexpr PerEnum<PartMirror, int> reflections{{1, 2, 2, 4}};
    const int copies = part.repeats * part.ring * reflections[part.mirror];
    return static_cast<std::size_t>(copies);
}

} // namespace

float artNumber(const Element& element, std::string_view name, Bounds bounds, float fallback) {
    return static_cast<float>(element.number(name, bounds, static_cast<double>(fallback)));
}

std::vector<std::string> artWords(const Element& element, std::string_view name) {
    return wordsIn(element.text(name, ""));
}

ArtVector artSize(const Element& element, Bounds bounds) {
    const std::vector<float> size = numbersIn(element, "size", bounds, {1, 3});
    return size.empty() ? ArtVector{1, 1, 1} : ArtVector{size.front(), size[size.size() / 2], size.back()};
}

std::vector<ArtColour> artColours(const Element& element, std::string_view name, std::size_t most) {
    std::vector<ArtColour> colours;
    for (const std::string& word : artWords(element, name)) {
        const std::optional<ArtColour> colour = parseArtColour(word);
        if (!colour) {
            element.reject(name, fmt::format("has '{:.20}', which is no colour: write six hex digits or one of {}, "
                                             "with or without a factor from 0 to 4, as in paint*0.8",
                                             word, fmt::join(colourSources, ", ")));
            return {};
        }
        colours.push_back(*colour);
    }
    if (colours.size() > most) {
        element.reject(name, fmt::format("has {} colours, and the limit is {}", colours.size(), most));
    }
    return colours;
}

std::optional<ArtColour> artColour(const Element& element, std::string_view name) {
    const std::vector<ArtColour> colours = artColours(element, name, 1);
    return colours.empty() ? std::nullopt : std::optional(colours.front());
}

void readParts(const Element& element, std::vector<Part>& parts) {
    for (const Element& part : element.children(allNames<PartShape>)) {
        parts.push_back(readPart(part));
    }
    std::size_t copies = 0;
    for (const Part& part : parts) {
        copies += copiesOf(part);
    }
    element.rejectAboveLimit(parts.size(), mostPartsInModel, "parts");
    element.rejectAboveLimit(copies, mostCopiesInModel, "parts with their copies");
    parts.resize(std::min(parts.size(), mostPartsInModel));
}

} // namespace lw::rules
