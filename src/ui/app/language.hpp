/// The language that the player chose. Mods bring catalogues of their own, so it follows the mods that are in use.
#pragma once

#include "core/result.hpp"
#include "words/catalogue.hpp"

#include <optional>

namespace lw::ui {

class LanguageChoice {
public:
    LanguageChoice() = default;
    explicit LanguageChoice(std::string code) : code_(std::move(code)) {}

    /// Fails, naming the known languages, unless the game's data, the player's folder or one of the mods has this one.
    Result<> checkKnown(std::span<const std::filesystem::path> mods) const;

    /// Loads the catalogues, unless the mods are those of the last call. A damaged one is named on standard error.
    void useWith(const std::vector<std::filesystem::path>& mods);

private:
    std::string code_{words::englishCode};
    std::optional<std::vector<std::filesystem::path>> mods_;
};

} // namespace lw::ui
