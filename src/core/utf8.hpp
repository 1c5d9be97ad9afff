/// UTF-8. Every function takes invalid text too, where each wrong byte counts as one character.
#pragma once

#include <string>
#include <string_view>

namespace lw {

bool isUtf8(std::string_view text);

/// With U+FFFD for each control character and each byte that is not UTF-8, as a name from a file needs to be shown.
std::string printable(std::string_view text);

std::size_t countCharacters(std::string_view text);

/// Whether the byte is one of those after the first of a character.
bool continuesCharacter(char byte);

/// The start of the character before `offset`, or 0.
std::size_t characterBefore(std::string_view text, std::size_t offset);

/// The start of the character after the one at `offset`, or the end.
std::size_t characterAfter(std::string_view text, std::size_t offset);

/// With U+FFFD for what is not UTF-8.
std::u32string codePointsOf(std::string_view text);

/// Empty if no character has this code.
std::string utf8Of(char32_t code);

} // namespace lw
