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

/// The setting if it is known, or else the first that is known of the system's languages.
std::string bestOf(const std::set<std::string>& known, const std::string& setting) {
    std::vector<std::string> wanted{setting};
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales(SDL_GetPreferredLocales(), SDL_free);
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr; ++locale) {
        wanted.push_back(fmt::format("{}_{}", locale->language, locale->country != nullptr ? locale->country : ""));
        wanted.emplace_back(locale->language);
    }
    const auto best = std::ranges::find_first_of(wanted, known);
    return best != wanted.end() ? *best : std::string(words::englishCode);
}

} // namespace

Result<> LanguageChoice::checkKnown(std::span<const std::filesystem::path> mods) const {
    const std::set<std::string> known = words::languagesIn(catalogueFolders(mods));
    if (given_ && !known.contains(*given_)) {
        return fail(printable(
            fmt::format("there is no language '{}'; the known ones are: {}", *given_, fmt::join(known, ", "))));
    }
    return {};
}

void LanguageChoice::follow(const std::string& setting, const std::vector<std::filesystem::path>& mods) {
    if (setting_ == setting && mods_ == mods) {
        return;
    }
    if (setting_ && setting_ != setting) {
        given_.reset();
    }
    setting_ = setting;
    mods_ = mods;
    const std::vector<std::filesystem::path> folders = catalogueFolders(mods);
    for (const Error& warning :
         words::useLanguage(given_.value_or(bestOf(words::languagesIn(folders), setting)), folders)) {
        fmt::print(stderr, "{}\n", Error{"warning: " + warning.cause, warning.file}.describe());
    }
}

} // namespace lw::ui
