/// Which of some saves is the newest. A file's time changes when it is copied, so the stamps inside are used.
#pragma once

#include "save/save_folder.hpp"

namespace lw::save {

/// Sorts them newest first, and sets `written` from each save that has a stamp. Saves of format 1 have none, and come
/// after all others. A file whose beginning cannot be read goes by its own time.
void sortNewestFirst(std::vector<SavedFile>& files);

/// For a save that is written now, and is to come before all of these.
Stamp stampAfter(const std::vector<SavedFile>& files, WallTime now);

} // namespace lw::save
