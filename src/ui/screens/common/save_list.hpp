/// The player's saves as a list with pictures. A file is read only once its row is in view, so there may be any number.
#pragma once

#include "save/save_folder.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "words/text.hpp"

namespace lw::ui {

class SaveEntry {
public:
    explicit SaveEntry(save::SavedFile file) : file_(std::move(file)) {}

    const save::SavedFile& file() const { return file_; }
    Text name() const;
    const Result<save::Summary>& summary();

    /// The campaign in a line, or what is wrong with the file.
    Text description();

    /// True when clicked.
    bool show(Ui& ui, Rect area, bool selected);

private:
    void paintThumbnail(Ui& ui, Rect area);

    save::SavedFile file_;
    std::optional<Result<save::Summary>> summary_;
    Image picture_; ///< The thumbnail at the size that it was last shown.
};

class SaveList {
public:
    explicit SaveList(const std::vector<save::SavedFile>& files) : entries_(files.begin(), files.end()) {}

    /// Each returns null if there is none.
    SaveEntry* firstReadable();
    SaveEntry* find(const std::filesystem::path& path);

    /// Returns the one that was clicked, or null.
    SaveEntry* show(Ui& ui, Rect area, const std::filesystem::path& selected);

private:
    std::vector<SaveEntry> entries_;
    Scroller scroller_;
};

} // namespace lw::ui
