/// Stepping through UTF-8 by whole characters.
#pragma once

#include <string_view>

namespace lw::ui {

constexpr bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The start of the character before `offset`, or 0.
constexpr std::size_t characterBefore(std::string_view text, std::size_t offset) {
    while (offset > 0) {
        --offset;
        if (!continuesCharacter(text[offset])) {
            break;
        }
    }
    return offset;
}

/// The start of the character after the one at `offset`, or the end.
constexpr std::size_t characterAfter(std::string_view text, std::size_t offset) {
    while (offset < text.size()) {
        ++offset;
        if (offset == text.size() || !continuesCharacter(text[offset])) {
            break;
        }
    }
    return offset;
}

} // namespace lw::ui
