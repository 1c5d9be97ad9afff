/// The settings as XML, and the file that keeps them.
#pragma once

#include "ui/settings/settings.hpp"

#include <filesystem>

namespace lw::ui {

/// Lists only the alerts and keys that the player has changed, so that the rest follow later versions.
std::string toXml(const Settings& settings);

/// What is left out is as usual, and what is unknown is passed over. `file` is for messages.
Result<Settings> settingsFromXml(std::string_view xml, const std::string& file);

class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// The usual settings if there is no file. A damaged one is renamed, so that it can still be mended, and the
    /// error says so.
    Result<Settings> load();

    /// Writes only if they have changed since the last call or `load`, so a failure is reported once.
    Result<> save(const Settings& settings);

private:
    std::filesystem::path path_;
    std::string last_ = toXml({});
};

} // namespace lw::ui
