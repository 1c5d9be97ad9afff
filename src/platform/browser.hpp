/// What the page around the game does for it, where it runs in a browser. packaging/web/page is the other half.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace lw::platform {

class Browser {
public:
    struct Loop {
        /// `hasNews` says that a file has come, or the storage has failed.  A game in a page never ends.
        std::function<void(bool hasNews)> frame;

        /// The tab is out of sight, and may be closed without another word.
        std::function<void()> onHidden;
    };

    Browser() = default;
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    virtual ~Browser() = default;

    /// Returns at once. The browser then calls the loop whenever it draws, which is never in a hidden tab.
    virtual void run(Loop loop) = 0;

    /// Each pixel is 0x00RRGGBB.
    virtual void present(std::span<const std::uint32_t> pixels, int width) = 0;

    /// Pictures, sounds and music are empty files until they have been fetched. Asking for one, or a folder, starts
    /// that.
    virtual bool hasFetched(const std::filesystem::path& file) = 0;

    virtual void offerDownload(const std::filesystem::path& file) = 0;

    /// Lets the player choose files, which later appear in the folder under names that are not taken.
    virtual void askForUpload(const std::filesystem::path& folder, const std::string& extension) = 0;
    virtual int filesUploaded() const = 0;

    /// The browser's own words, once each time that it begins to fail to keep the user's files.
    virtual std::optional<std::string> takeStorageFailure() = 0;
    virtual bool isStorageFailing() const = 0;
};

/// Null on a desktop.
Browser* browser();

inline bool isStillComing(const std::filesystem::path& file) {
    return browser() != nullptr && !browser()->hasFetched(file);
}

} // namespace lw::platform
