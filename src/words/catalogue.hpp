/// The messages of the language that is in use, from gettext catalogues. See docs/translating.md.
#pragma once

#include "core/result.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string_view>
#include <vector>

namespace lw::words {

/// The language of the source, which needs no catalogue.
inline constexpr std::string_view englishCode = "en";

/// English, and the CODE of every `languages/CODE.mo` in these folders.
std::set<std::string> languagesIn(std::span<const std::filesystem::path> folders);

/// Replaces the catalogues in use by `languages/CODE.mo` of each folder that has one. A later folder's message wins.
/// Returns a warning for each file that is damaged, and so left out. No other thread may be making a Text meanwhile.
std::vector<Error> useLanguage(std::string_view code, std::span<const std::filesystem::path> folders);

/// Each gives the English where the language has no translation. `context` may be null.
std::string_view lookUp(const char* context, const char* message);
std::string_view lookUp(const char* one, const char* many, std::int64_t count);

/// For a text that need not be in any catalogue.
std::optional<std::string_view> lookUpIfKnown(const char* context, const char* message);

struct KnownLanguage {
    std::string code;
    std::string name; ///< In that language, or else the code.
};

/// Those in the folders that `useLanguage` was last given. It reads every one of their catalogues.
std::vector<KnownLanguage> knownLanguages();

/// The messages that were looked up in vain since the last call. There are none in English.
std::set<std::string> takeUntranslated();

} // namespace lw::words
