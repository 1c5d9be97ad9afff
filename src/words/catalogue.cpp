#include "words/catalogue.hpp"

#include "core/files.hpp"
#include "words/catalogue_file.hpp"

#include <mutex>
#include <utility>

namespace lw::words {
namespace {

constexpr std::string_view languagesFolder = "languages";

struct LanguageInUse {
    bool isEnglish = true;
    std::vector<CatalogueFile> files; ///< The one that wins comes first.
    std::mutex untranslatedMutex;
    std::set<std::string> untranslated;
};

LanguageInUse& languageInUse() {
    static LanguageInUse language;
    return language;
}

/// Null if no file has the message, which is then noted.
const char* firstTranslation(const char* message, const auto& findIn) {
    LanguageInUse& language = languageInUse();
    if (language.isEnglish) {
        return nullptr;
    }
    for (const CatalogueFile& file : language.files) {
        if (const char* found = findIn(file); found != nullptr && *found != '\0') {
            return found;
        }
    }
    const std::scoped_lock lock(language.untranslatedMutex);
    language.untranslated.emplace(message);
    return nullptr;
}

} // namespace

std::set<std::string> languagesIn(std::span<const std::filesystem::path> folders) {
    std::set<std::string> codes{std::string(englishCode)};
    for (const std::filesystem::path& folder : folders) {
        std::error_code error;
        for (std::filesystem::directory_iterator entry(folder / languagesFolder, error); !error && entry != end(entry);
             entry.increment(error)) {
            if (const std::string code = entry->path().stem().string();
                entry->path().extension() == ".mo" && !code.starts_with('.')) {
                codes.insert(code);
            }
        }
    }
    return codes;
}

std::vector<Error> useLanguage(std::string_view code, std::span<const std::filesystem::path> folders) {
    LanguageInUse& language = languageInUse();
    language.isEnglish = code == englishCode;
    language.files.clear();
    std::vector<Error> warnings;
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path path = folder / languagesFolder / (std::string(code) + ".mo");
        if (std::error_code unknown; language.isEnglish || !std::filesystem::exists(path, unknown)) {
            continue;
        }
        if (const auto file = readFile(path, 64 * mebibyte).and_then(CatalogueFile::parse)) {
            language.files.insert(language.files.begin(), *file);
        } else {
            warnings.push_back(
                {"this catalogue is left out, so its messages stay in English: " + file.error().cause, path.string()});
        }
    }
    return warnings;
}

std::string_view lookUp(const char* context, const char* message) {
    const char* found =
        firstTranslation(message, [&](const CatalogueFile& file) { return file.find(context, message); });
    return found != nullptr ? found : message;
}

std::string_view lookUp(const char* one, const char* many, std::int64_t count) {
    const char* english = count == 1 ? one : many;
    const char* found = firstTranslation(one, [&](const CatalogueFile& file) { return file.findPlural(one, count); });
    return found != nullptr ? found : english;
}

std::set<std::string> takeUntranslated() {
    LanguageInUse& language = languageInUse();
    const std::scoped_lock lock(language.untranslatedMutex);
    return std::exchange(language.untranslated, {});
}

} // namespace lw::words
