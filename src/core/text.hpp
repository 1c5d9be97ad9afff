/// Strict, locale-free reading of text, and the few ways of writing it that both programs share.
#pragma once

#include "core/utf8.hpp"

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace lw {

std::string_view trim(std::string_view text);
/// What stands between the spaces, tabs and line ends.
std::vector<std::string> wordsIn(std::string_view text);
/// Only the letters of ASCII change.
std::string inLowerCase(std::string_view text);

/// The whole text as a finite number. `12abc`, `1,5` and `inf` are not numbers.
std::optional<double> parseNumber(std::string_view text);

/// "1,250,000".
std::string groupDigits(std::int64_t number);

/// "; did you mean 'speed-kmh'?" if one of `known` is a few typing errors away from `given`, and otherwise nothing.
std::string didYouMean(std::string_view given, std::span<const std::string_view> known);

} // namespace lw
