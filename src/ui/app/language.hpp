/// Keeps the catalogues of the chosen language loaded. Mods bring catalogues of their own, so it follows them as well.
#pragma once

#include "core/result.hpp"
#include "words/catalogue.hpp"

#include <optional>

namespace lw::ui {

/// Fails, naming the known languages, for one that is not in the game's data, the player's folder or a mod.
Result<> checkLanguage(const std::string& code, std::span<const std::filesystem::path> mods);

class LoadedLanguage {
public:
    /// Loads the catalogues, unless all is as at the last call. A code that is empty or unknown stands for the system's
    /// language. A damaged catalogue is named on standard error.
    void follow(const std::string& code, const std::vector<std::filesystem::path>& mods);

private:
    std::optional<std::string> code_;
    std::vector<std::filesystem::path> mods_;
};

} // namespace lw::ui
