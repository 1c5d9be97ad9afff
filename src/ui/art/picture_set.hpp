/// A set of drawings, each found by the id of the rule that it shows.
#pragma once

#include "ui/kit/paint/icons.hpp"

#include <cstdint>
#include <initializer_list>
#include <map>
#include <string>

namespace lw::ui {

/// Each part is SVG path data on the 24-unit square of an icon.
struct Drawing {
    std::string_view id;
    std::string_view lines;
    std::string_view solid;
};

class PictureSet {
public:
    /// `Mirrored` drawings give only their right half.
    enum class Halves : std::uint8_t { Both, Mirrored };

    PictureSet(Halves halves, std::initializer_list<Drawing> drawings);

    /// `standIn` is the id to use if `id` has no drawing, and must be in the set.
    Icon find(std::string_view id, std::string_view fallback) const;

private:
    std::map<std::string_view, std::string> svgs_;
};

} // namespace lw::ui
