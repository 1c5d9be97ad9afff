/// The <plan> elements of one prefab, as rectangles of characters.
#pragma once

#include "rules/xml/element.hpp"

namespace lw::rules {

struct Drawing {
    Element element;
    std::vector<int> lines;          ///< The line of the file for each row.
    std::vector<std::uint8_t> cells; ///< Row by row, each a place in `Drawings::alphabet`.
    bool isSound = true;             ///< It has no mistake that would mislead further checks.
};

struct Drawings {
    std::string label; ///< The prefab's, for messages.
    int width = 0;
    int depth = 0;
    std::u32string alphabet;
    std::vector<Drawing> plans;

    /// `column` and `row` count from 0.
    void reject(const Drawing& plan, std::size_t row, std::size_t column, std::string_view cause) const;
};

/// Rejects ragged rows, and plans of different sizes. The rows of such plans are cut or filled to their usual length.
Drawings readDrawings(const Element& prefab);

/// `'#'`, or for what cannot be seen, its name or number.
std::string quotedCharacter(char32_t character);

} // namespace lw::rules
