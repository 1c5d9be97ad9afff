#include "ui/app/language.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

#include <SDL_locale.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

namespace lw::ui {
namespace {

std::vector<std::filesystem::path> catalogueFolders(std::span<const std::filesystem::path> mods) {
    std::vector<std::filesystem::path> folders{dataFolder(), userDataFolder()};
    folders.insert(folders.end(), mods.begin(), mods.end());
    return folders;
}

/// `code` if it is known, or else the first that is known of the system's languages.
std::string bestOf(const std::set<std::string>& known, const std::string& code) {
    std::vector<std::string> wanted{code};
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        wanted.push_back(fmt::format("{}_{}", locale->language, locale->country != nullptr ? locale->country : ""));
        wanted.emplace_back(locale->language);
    }
    const auto best = std::ranges::find_first_of(wanted, known);
    return best != wanted.end() ? *best : std::string(words::englishCode);
}

} // namespace

Result<> checkLanguage(const std::string& code, std::span<const std::filesystem::path> mods) {
    const std::set<std::string> known = words::languagesIn(catalogueFolders(mods));
    if (!known.contains(code)) {
        return fail(
            printable(fmt::format("there is no language '{}'; the known ones are: {}", code, fmt::join(known, ", "))));
    }
    return {};
}

void LoadedLanguage::follow(const std::string& code, const std::vector<std::filesystem::path>& mods) {
    if (code_ == code && mods_ == mods) {
        return;
    }
    code_ = code;
    mods_ = mods;
    const std::vector<std::filesystem::path> folders = catalogueFolders(mods);
    for (const Error& warning : words::useLanguage(bestOf(words::languagesIn(folders), code), folders)) {
        fmt::print(stderr, "{}\n", Error{"warning: " + warning.cause, warning.file}.describe());
    }
}

} // namespace lw::ui
