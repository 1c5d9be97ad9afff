#include "save/save_folder.hpp"

#include "core/failures.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "save/save_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

namespace lw::save {
namespace {

constexpr std::size_t keptOf(SaveKind kind) {
    return kind == SaveKind::Auto ? 4 : 2;
}

/// Windows takes such a name for a device, whatever ending follows it.
bool namesADevice(std::string_view name) {
    const std::string word = inLowerCase(trim(name.substr(0, name.find('.'))));
    const bool isPort =
        word.size() == 4 && (word.starts_with("com") || word.starts_with("lpt")) && word[3] >= '0' && word[3] <= '9';
    return isPort || word == "con" || word == "prn" || word == "aux" || word == "nul";
}

/// Percent-encodes what Linux, Windows or a memory stick would not take as part of a plain name.
std::string fileNameOf(std::string_view name) {
    constexpr std::string_view reserved = R"(/\:*?"<>|%)";
    std::string stem;
    for (const char letter : name) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool special = byte < ' ' || reserved.find(letter) != std::string_view::npos ||
                             (stem.empty() && (letter == '.' || namesADevice(name)));
        stem += special ? fmt::format("%{:02X}", byte) : std::string(1, letter);
    }
    return stem;
}

template <class Whole>
std::optional<Whole> wholeIn(std::string_view digits, int base) {
    Whole value = 0;
    const auto [stop, error] = std::from_chars(digits.begin(), digits.end(), value, base);
    return error == std::errc{} && stop == digits.end() ? std::optional(value) : std::nullopt;
}

/// A file that the player named some other way is shown as it is.
std::string nameInFile(std::string_view stem) {
    std::string name;
    for (std::size_t i = 0; i < stem.size(); ++i) {
        const auto byte = stem[i] == '%' ? wholeIn<unsigned char>(stem.substr(i + 1, 2), 16) : std::nullopt;
        name += byte ? static_cast<char>(*byte) : stem[i];
        i += byte ? 2U : 0U;
    }
    return printable(fileNameOf(name) == stem ? name : stem);
}

std::string stemInSeries(std::uint64_t campaign, SaveKind kind, std::uint64_t serial) {
    return fmt::format("{:016x}-{}-{}", campaign, nameOf(kind), serial);
}

/// A file that the player put among the automatic ones stays a named save, and so is never removed.
void placeInSeries(SavedFile& file) {
    const std::string stem = file.path.stem().string();
    const std::uint64_t campaign = wholeIn<std::uint64_t>(stem.substr(0, 16), 16).value_or(0);
    const std::uint64_t serial = wholeIn<std::uint32_t>(stem.substr(stem.rfind('-') + 1), 10).value_or(0);
    for (const SaveKind kind : allOf<SaveKind>()) {
        if (kind != SaveKind::Named && stem == stemInSeries(campaign, kind, serial)) {
            file = {file.path, file.written, kind, {}, campaign, serial};
        }
    }
}

std::vector<SavedFile> savesIn(const std::filesystem::path& folder) {
    std::vector<SavedFile> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        if (std::error_code gone; hasExtension(entry->path(), saveExtension) && entry->is_regular_file(gone)) {
            files.push_back(
                {.path = entry->path(),
                 .written = std::chrono::floor<Duration>(std::chrono::file_clock::to_sys(entry->last_write_time(gone))),
                 .name = nameInFile(entry->path().stem().string())});
        }
    }
    return files;
}

std::vector<SavedFile> automaticSavesIn(const std::filesystem::path& folder) {
    std::vector<SavedFile> files = savesIn(folder);
    std::ranges::for_each(files, placeInSeries);
    return files;
}

} // namespace

std::vector<SavedFile> SaveFolder::list() const {
    std::vector<SavedFile> files = savesIn(folder_);
    const std::vector<SavedFile> others = automaticSavesIn(automatic());
    std::ranges::copy_if(others, std::back_inserter(files), [&](const SavedFile& file) {
        return file.kind != SaveKind::Ironman || std::ranges::none_of(others, [&](const SavedFile& other) {
                   return other.kind == file.kind && other.campaign == file.campaign && other.serial > file.serial &&
                          readSummary(other.path);
               });
    });
    sortNewestFirst(files);
    return files;
}

std::vector<SavedFile> SaveFolder::series(std::uint64_t campaign, SaveKind kind) const {
    std::vector<SavedFile> files = automaticSavesIn(automatic());
    std::erase_if(files, [&](const SavedFile& file) { return file.kind != kind || file.campaign != campaign; });
    std::ranges::sort(files, std::greater(), &SavedFile::serial);
    return files;
}

std::optional<FileLock> SaveFolder::claim(std::uint64_t campaign) const {
    // If the folder cannot be made, the first save will say so.
    std::ignore = makeFolder(automatic());
    return FileLock::take(automatic() / fmt::format(".{:016x}.lock", campaign));
}

bool SaveFolder::isSuperseded(const Summary& summary) const {
    return std::ranges::any_of(series(summary.keeping.campaign, SaveKind::Ironman), [&](const SavedFile& file) {
        const Result<Summary> other = readSummary(file.path);
        return other && std::tie(other->stamp.order, other->time) > std::tie(summary.stamp.order, summary.time);
    });
}

Result<> SaveFolder::write(const std::filesystem::path& file, const game::Game& game, AutosavePolicy keeping,
                           const Thumbnail& thumbnail) const {
    std::vector<SavedFile> others = savesIn(folder_);
    std::ranges::move(savesIn(automatic()), std::back_inserter(others));
    const Stamp stamp = stampAfter(others, clock_ ? clock_() : WallTime());
    return makeFolder(file.parent_path())
        .and_then([&] { return saveGame(game, file, keeping, thumbnail, stamp); })
        .map([&] { removeAbandonedWrites(file.parent_path()); });
}

Result<std::filesystem::path> SaveFolder::pathFor(std::string_view name) const {
    name = trim(name);
    if (name.empty()) {
        return fail(failure::SaveNameEmpty{});
    }
    if (!isUtf8(name) || countCharacters(name) > longestSaveName) {
        return fail(failure::SaveNameInvalid{longestSaveName});
    }
    return folder_ / fileNameOf(name).append(saveExtension);
}

Result<> SaveFolder::saveNamed(std::string_view name, const game::Game& game, AutosavePolicy keeping,
                               const Thumbnail& thumbnail) const {
    return pathFor(name).and_then(
        [&](const std::filesystem::path& file) { return write(file, game, keeping, thumbnail); });
}

Result<> SaveFolder::saveNext(SaveKind kind, const game::Game& game, AutosavePolicy keeping,
                              const Thumbnail& thumbnail) const {
    const std::vector<SavedFile> earlier = series(keeping.campaign, kind);
    const std::string stem = stemInSeries(keeping.campaign, kind, earlier.empty() ? 1 : earlier.front().serial + 1);
    return write(automatic() / (stem + std::string(saveExtension)), game, keeping, thumbnail).map([&] {
        std::error_code stays;
        for (std::size_t i = keptOf(kind) - 1; i < earlier.size(); ++i) {
            std::filesystem::remove(earlier[i].path, stays);
        }
    });
}

Result<> SaveFolder::remove(const SavedFile& file) const {
    const bool withBackup = file.kind == SaveKind::Ironman && readSummary(file.path);
    for (const SavedFile& each : withBackup ? series(file.campaign, file.kind) : std::vector{file}) {
        if (std::error_code error; !std::filesystem::remove(each.path, error) && error) {
            return fail(failure::CannotDelete{error}, each.path);
        }
    }
    return {};
}

} // namespace lw::save
