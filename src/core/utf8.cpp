#include "core/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <iterator>

namespace lw {
namespace {

constexpr std::size_t longestCharacter = 4;

/// The length of the character that starts `text`, or 0 if none does.
std::size_t firstCharacterLength(std::string_view text) {
    text = text.substr(0, longestCharacter);
    const char* next = text.data();
    if (utf8::find_invalid(text.begin(), text.end()) != text.begin()) {
        utf8::unchecked::next(next);
    }
    return static_cast<std::size_t>(next - text.data());
}

} // namespace

bool isUtf8(std::string_view text) {
    // Most of a file is ASCII, which is far quicker to skip than to decode.
    const std::string_view::const_iterator first =
        std::ranges::find_if(text, [](char byte) { return static_cast<unsigned char>(byte) >= 128; });
    return utf8::is_valid(first, text.end());
}

std::string printable(std::string_view text) {
    std::string shown;
    while (!text.empty()) {
        const std::size_t length = static_cast<unsigned char>(text.front()) < ' ' ? 0 : firstCharacterLength(text);
        shown += length == 0 ? "\uFFFD" : text.substr(0, length);
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return shown;
}

std::size_t countCharacters(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t offset = 0; offset < text.size(); offset = characterAfter(text, offset)) {
        ++count;
    }
    return count;
}

bool continuesCharacter(char byte) {
    return utf8::internal::is_trail(byte);
}

std::size_t characterBefore(std::string_view text, std::size_t offset) {
    for (std::size_t length = std::min(offset, longestCharacter); length > 1; --length) {
        if (firstCharacterLength(text.substr(offset - length, length)) == length) {
            return offset - length;
        }
    }
    return offset > 0 ? offset - 1 : 0;
}

std::size_t characterAfter(std::string_view text, std::size_t offset) {
    return offset < text.size() ? offset + std::max<std::size_t>(firstCharacterLength(text.substr(offset)), 1) : offset;
}

std::u32string codePointsOf(std::string_view text) {
    std::u32string codes;
    for (std::size_t offset = 0; offset < text.size(); offset = characterAfter(text, offset)) {
        const std::string_view rest = text.substr(offset);
        codes += firstCharacterLength(rest) == 0 ? U'\uFFFD'
                                                 : static_cast<char32_t>(utf8::unchecked::peek_next(rest.begin()));
    }
    return codes;
}

std::string utf8Of(char32_t code) {
    std::string text;
    try {
        utf8::append(code, std::back_inserter(text));
    } catch (const utf8::invalid_code_point&) {
        return {};
    }
    return text;
}

} // namespace lw
