/// The player's saves as the dialogs list them, and the names that a new one may have.
#pragma once

#include "core/result.hpp"

#include <filesystem>
#include <vector>

namespace lw::ui {

inline constexpr std::size_t longestSaveName = 48;

struct SaveEntry {
    std::filesystem::path path;
    std::string name;
    std::string description; ///< The campaign in a line, or what is wrong with the file.
    std::string written;     ///< In local time.
    bool damaged = false;
};

std::filesystem::path saveFolder();

/// The newest first.
std::vector<SaveEntry> findSaves();

/// Refuses a name that would not make a plain file in the folder of saves.
Result<std::filesystem::path> pathForSave(std::string_view name);

} // namespace lw::ui
