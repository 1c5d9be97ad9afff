/// Keeps where each line of text was painted, so that a script can find those that are clipped or run into another.
#pragma once

#include "core/result.hpp"
#include "ui/kit/geometry.hpp"

#include <string>
#include <vector>

namespace lw::ui {

class Proofreader {
public:
    void clear() { lines_.clear(); }
    void note(std::string_view text, Rect ink, bool clipped) { lines_.push_back({std::string(text), ink, clipped}); }

    /// Forgets the text that something opaque has been painted over.
    void cover(Rect area);

    /// A failure lists every fault.
    Result<> check() const;

private:
    struct Line {
        std::string text;
        Rect ink;
        bool clipped = false;
    };

    std::vector<Line> lines_;
};

} // namespace lw::ui
