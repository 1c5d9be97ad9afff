/// Which language is in use: the one that a flag gave, or else the setting's, or else the system's. Mods bring
/// catalogues of their own, so it follows the mods as well.
#pragma once

#include "core/result.hpp"
#include "words/catalogue.hpp"

#include <optional>

namespace lw::ui {

class LanguageChoice {
public:
    LanguageChoice() = default;

    /// `given` holds until the player changes the setting.
    explicit LanguageChoice(std::optional<std::string> given) : given_(std::move(given)) {}

    /// Fails, naming the known languages, if one was given that is not in the game's data, the player's folder or a
    /// mod.
    Result<> checkKnown(std::span<const std::filesystem::path> mods) const;

    /// Loads the catalogues, unless all is as at the last call. A damaged one is named on standard error.
    void follow(const std::string& setting, const std::vector<std::filesystem::path>& mods);

private:
    std::optional<std::string> given_{words::englishCode};
    std::optional<std::string> setting_;
    std::vector<std::filesystem::path> mods_;
};

} // namespace lw::ui
