/// Strict, locale-free reading of text, and the few ways of writing it that both programs share.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace lw {

std::string_view trim(std::string_view text);
/// Only the letters of ASCII change.
std::string inLowerCase(std::string_view text);

/// The whole text as a finite number. `12abc`, `1,5` and `inf` are not numbers.
std::optional<double> parseNumber(std::string_view text);

/// "1,250,000".
std::string groupDigits(std::int64_t number);

bool isUtf8(std::string_view text);

/// With U+FFFD for each control character and each byte that is not UTF-8, as a name from a file needs to be shown.
std::string printable(std::string_view text);

/// The number of code points in valid UTF-8.
std::size_t countCharacters(std::string_view text);

/// "; did you mean 'speed-kmh'?" if one of `known` is a few slips away from `given`, and otherwise nothing.
std::string didYouMean(std::string_view given, std::span<const std::string_view> known);

} // namespace lw
