#include "ui/kit/proofreader.hpp"

#include <fmt/format.h>

namespace lw::ui {

void Proofreader::cover(Rect area) {
    std::erase_if(lines_, [&](const Line& line) { return line.ink.overlaps(area); });
}

Result<> Proofreader::check() const {
    std::vector<std::string> found;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
        if (line->clipped) {
            found.push_back(fmt::format("\"{}\" is clipped", line->text));
        }
        for (auto other = lines_.begin(); other != line; ++other) {
            if (line->ink.overlaps(other->ink)) {
                found.push_back(fmt::format(R"("{}" overlaps "{}")", line->text, other->text));
            }
        }
    }
    return found.empty() ? Result<>() : fail(fmt::format("{}", fmt::join(found, "; ")));
}

} // namespace lw::ui
