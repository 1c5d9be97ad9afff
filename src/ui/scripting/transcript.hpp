/// What a script's run put before the player, for checking a translation. See docs/translating.md.
#pragma once

#include "ui/kit/ui.hpp"

#include <set>
#include <string>

namespace lw::ui {

class Transcript {
public:
    /// Adds the texts in view, the controls' tips, and the messages that the language was found to lack.
    void note(const Ui& ui, const std::string& place);

    /// A line `PLACE <tab> shown|untranslated <tab> TEXT` for each, where it was first met.
    const std::string& lines() const { return lines_; }

private:
    void add(const std::string& place, std::string_view kind, std::string text);

    std::set<std::string> met_;
    std::string lines_;
};

} // namespace lw::ui
