#include "words/catalogue.hpp"

#include "core/files.hpp"
#include "words/catalogue_file.hpp"
#include "words/text.hpp"

#include <mutex>
#include <utility>

namespace lw::words {
namespace {

constexpr std::string_view languagesFolder = "languages";

struct LanguageInUse {
    bool isEnglish = true;
    std::vector<std::filesystem::path> folders;
    std::vector<CatalogueFile> files; ///< The one that wins comes first.
    std::mutex untranslatedMutex;
    std::set<std::string> untranslated;
};

LanguageInUse& languageInUse() {
    static LanguageInUse language;
    return language;
}

std::filesystem::path catalogueIn(const std::filesystem::path& folder, std::string_view code) {
    return folder / languagesFolder / (std::string(code) + ".mo");
}

Result<CatalogueFile> readCatalogue(const std::filesystem::path& path) {
    return readFile(path, 64 * mebibyte).and_then(CatalogueFile::parse);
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
    language.folders.assign(folders.begin(), folders.end());
    std::vector<Error> warnings;
    for (const std::filesystem::path& folder : folders) {
        const std::filesystem::path path = catalogueIn(folder, code);
        if (std::error_code unknown; language.isEnglish || !std::filesystem::exists(path, unknown)) {
            continue;
        }
        if (const auto file = readCatalogue(path)) {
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

std::optional<std::string_view> lookUpIfKnown(const char* context, const char* message) {
    for (const CatalogueFile& file : languageInUse().files) {
        if (const char* found = file.find(context, message); found != nullptr && *found != '\0') {
            return found;
        }
    }
    return std::nullopt;
}

std::vector<KnownLanguage> knownLanguages() {
    // TRANSLATORS: Put the name of your own language here, such as Deutsch. Settings lists it.
    constexpr Phrase ownName = phraseIn("name of this language", "English");
    std::vector<KnownLanguage> known;
    for (const std::string& code : languagesIn(languageInUse().folders)) {
        known.push_back({code, code == englishCode ? ownName.message : code});
        for (const std::filesystem::path& folder : languageInUse().folders) {
            const Result<CatalogueFile> file = readCatalogue(catalogueIn(folder, code));
            if (const char* name = file ? file->find(ownName.context, ownName.message) : nullptr) {
                known.back().name = name;
            }
        }
    }
    return known;
}

std::set<std::string> takeUntranslated() {
    LanguageInUse& language = languageInUse();
    const std::scoped_lock lock(language.untranslatedMutex);
    return std::exchange(language.untranslated, {});
}

} // namespace lw::words
