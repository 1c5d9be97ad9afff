/// The player's folder of saves. Named saves lie in it, and the others in `automatic/`, where each campaign has its own
/// numbered files: so none of those ever replaces a named save, or the last save of another campaign.
#pragma once

#include "core/files.hpp"
#include "core/names.hpp"
#include "save/save_file.hpp"

namespace lw::save {

inline constexpr std::size_t longestSaveName = 48; ///< In characters.

enum class SaveKind : std::uint8_t { Named, Quick, Auto, OnQuit, Ironman };
constexpr auto namesOf(SaveKind /*tag*/) {
    return names("named", "quick", "auto", "quit", "ironman");
}

struct SavedFile {
    std::filesystem::path path;
    WallTime written; ///< From the save or, if it does not say, from its file.
    SaveKind kind = SaveKind::Named;
    std::string name;           ///< Of a named one.
    std::uint64_t campaign = 0; ///< Of the others, which also count up in `serial`.
    std::uint64_t serial = 0;
};

class SaveFolder {
public:
    using Clock = WallTime (*)();

    /// It is made when it is first written to. Without a clock, saves have an order but no time.
    explicit SaveFolder(std::filesystem::path folder, Clock clock = nullptr)
        : folder_(std::move(folder)), clock_(clock) {}

    const std::filesystem::path& path() const { return folder_; }

    /// The newest first, by their stamps. An ironman campaign's backup is listed only if its latest save is damaged.
    std::vector<SavedFile> list() const;

    /// Those of one campaign and kind, the latest first.
    std::vector<SavedFile> series(std::uint64_t campaign, SaveKind kind) const;

    /// Locks a campaign's automatic saves. Nothing if another running copy of the game has it.
    std::optional<FileLock> claim(std::uint64_t campaign) const;
    /// Whether its ironman campaign has a later save here, which continuing from this one would delete.
    bool isSuperseded(const Summary& summary) const;

    /// Any name makes a plain file in this folder. An empty or long one is refused.
    Result<std::filesystem::path> pathFor(std::string_view name) const;

    Result<> saveNamed(std::string_view name, const game::Game& game, AutosavePolicy keeping,
                       const Thumbnail& thumbnail) const;

    /// Writes the next of its series, and only then removes the oldest.
    Result<> saveNext(SaveKind kind, const game::Game& game, AutosavePolicy keeping, const Thumbnail& thumbnail) const;

    /// Removing an ironman save also removes its backup, unless the save is damaged.
    Result<> remove(const SavedFile& file) const;

private:
    std::filesystem::path automatic() const { return folder_ / "automatic"; }

    Result<> write(const std::filesystem::path& file, const game::Game& game, AutosavePolicy keeping,
                   const Thumbnail& thumbnail) const;

    std::filesystem::path folder_;
    Clock clock_;
};

} // namespace lw::save
