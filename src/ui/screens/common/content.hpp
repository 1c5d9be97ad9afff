/// What one set of mods gives the screens: the rules, and a globe with the pictures that they name.
#pragma once

#include "rules/ruleset.hpp"
#include "ui/globe/globe.hpp"
#include "words/text.hpp"

namespace lw::ui {

struct Content {
    std::vector<std::filesystem::path> mods;
    std::shared_ptr<const rules::Ruleset> rules;
    std::shared_ptr<Globe> globe;
};

/// Shares the globe of `earlier` if the pictures are the same, since they take longer to load than all the rest.
rules::Checked<Content> loadContent(std::vector<std::filesystem::path> mods, const earth::Atlas& atlas,
                                    const Content& earlier = {});

/// The first few problems, one to a line, and how many more there are.
Text inBrief(std::span<const Error> problems);

/// With `~` for the player's home.
Text shownPath(const std::filesystem::path& path);

} // namespace lw::ui
