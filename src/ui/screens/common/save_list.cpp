#include "ui/screens/common/save_list.hpp"

#include "core/files.hpp"
#include "core/text.hpp"
#include "save/save_file.hpp"
#include "ui/screens/common/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <ctime>

namespace lw::ui {
namespace {

std::string inLocalTime(std::filesystem::file_time_type written) {
    const std::time_t seconds =
        std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(written)).time_since_epoch().count();
    std::tm local{};
    std::array<char, 32> text{};
    return {text.data(), localtime_r(&seconds, &local) ? std::strftime(text.data(), text.size(), "%F %R", &local) : 0};
}

std::string inALine(const save::Summary& summary) {
    return fmt::format("Day {} · {} · {} · {}{}", dayNumber(summary.time, summary.elapsed),
                       summary.firstBase.empty() ? "No base" : summary.firstBase, summary.difficulty,
                       formatMoney(summary.funds), summary.inBattle ? " · In battle" : "");
}

} // namespace

std::filesystem::path saveFolder() {
    return userDataFolder();
}

std::vector<SaveEntry> findSaves() {
    std::vector<std::pair<std::filesystem::file_time_type, std::filesystem::path>> files;
    std::error_code unreadable;
    for (const auto& file : std::filesystem::directory_iterator(saveFolder(), unreadable)) {
        if (file.path().extension() == save::saveExtension && file.is_regular_file(unreadable)) {
            files.emplace_back(file.last_write_time(unreadable), file.path());
        }
    }
    std::ranges::sort(files, std::greater());

    std::vector<SaveEntry> saves;
    for (const auto& [written, path] : files) {
        const auto summary = save::readSummary(path);
        saves.push_back({path, path.stem().string(), summary ? inALine(*summary) : capitalised(summary.error().cause),
                         inLocalTime(written), !summary});
    }
    return saves;
}

Result<std::filesystem::path> pathForSave(std::string_view name) {
    name = trim(name);
    if (name.empty()) {
        return fail("Give the save a name.");
    }
    if (name.starts_with('.') || name.find('/') != std::string_view::npos) {
        return fail("A name cannot contain a slash or start with a full stop.");
    }
    return saveFolder() / fmt::format("{}{}", name, save::saveExtension);
}

} // namespace lw::ui
