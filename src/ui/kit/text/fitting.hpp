/// Breaks text into lines, and fits it to the room that it has.
///
/// Screens are laid out for English. A translation that needs more room is set a little smaller, and a label may then
/// take a second line.
#pragma once

#include "ui/kit/paint/geometry.hpp"
#include "ui/kit/text/mask_cache.hpp"
#include "words/text.hpp"

#include <vector>

namespace lw::ui {

struct FittedText {
    std::vector<std::string> lines;
    SizedType type;
    float lineHeight = 0;
    bool clipped = false; ///< A label has been cut short, or a paragraph runs below its area.
};

/// At spaces and newlines.
std::vector<std::string_view> wrapped(MaskCache& masks, std::string_view text, SizedType type, float width);

/// If nothing else serves, it is one line that ends in an ellipsis.
FittedText fitLabel(MaskCache& masks, const Text& text, Type type, Rect area);
FittedText fitParagraph(MaskCache& masks, const Text& text, Type type, Rect area);

} // namespace lw::ui
