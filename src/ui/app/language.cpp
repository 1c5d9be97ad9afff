#include "ui/app/language.hpp"

#include "core/files.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::ui {
namespace {

std::vector<std::filesystem::path> catalogueFolders(std::span<const std::filesystem::path> mods) {
    std::vector<std::filesystem::path> folders{dataFolder(), userDataFolder()};
    folders.insert(folders.end(), mods.begin(), mods.end());
    return folders;
}

} // namespace

Result<> LanguageChoice::checkKnown(std::span<const std::filesystem::path> mods) const {
    const std::set<std::string> known = words::languagesIn(catalogueFolders(mods));
    if (!known.contains(code_)) {
        return fail(
            printable(fmt::format("there is no language '{}'; the known ones are: {}", code_, fmt::join(known, ", "))));
    }
    return {};
}

void LanguageChoice::useWith(const std::vector<std::filesystem::path>& mods) {
    if (mods_ == mods) {
        return;
    }
    mods_ = mods;
    for (const Error& warning : words::useLanguage(code_, catalogueFolders(mods))) {
        fmt::print(stderr, "{}\n", Error{"warning: " + warning.cause, warning.file}.describe());
    }
}

} // namespace lw::ui
