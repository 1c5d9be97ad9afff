#include "core/text.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <vector>

namespace lw {
namespace {

constexpr std::string_view spaces = " \t\r\n";

char lowered(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Ignores case, so that `HULL` finds `hull`.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0U);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replace = diagonal + (lowered(letter) == lowered(b[j - 1]) ? 0 : 1);
            diagonal = std::exchange(row[j], std::min({replace, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return row.back();
}

} // namespace

std::string_view trim(std::string_view text) {
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::vector<std::string> wordsIn(std::string_view text) {
    std::vector<std::string> words;
    for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
        words.emplace_back(text.substr(0, text.find_first_of(spaces)));
    }
    return words;
}

std::string inLowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

std::optional<double> parseNumber(std::string_view text) {
    text = trim(text);
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [stop, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string groupDigits(std::int64_t number) {
    std::string text = std::to_string(number);
    const std::size_t sign = number < 0 ? 1 : 0;
    for (std::size_t end = text.size(); end > sign + 3; end -= 3) {
        text.insert(end - 3, 1, ',');
    }
    return text;
}

std::string didYouMean(std::string_view given, std::span<const std::string_view> known) {
    constexpr std::size_t longestCompared = 64;
    given = given.substr(0, longestCompared);
    std::string_view best;
    std::size_t fewestEdits = 2 + given.size() / 4;
    for (const std::string_view candidate : known) {
        // A missing unit, as in `speed` for `speed-kmh`, counts as one edit.
        const bool lacksSuffix = candidate.starts_with(given) && candidate.substr(given.size()).starts_with('-');
        const std::size_t edits = lacksSuffix ? 1 : editDistance(given, candidate.substr(0, 2 * longestCompared));
        if (edits < fewestEdits) {
            fewestEdits = edits;
            best = candidate;
        }
    }
    return best.empty() ? std::string() : fmt::format("; did you mean '{}'?", best);
}

} // namespace lw
