/// Keeps where each line of text was painted, so that a script can find those that are clipped, run into another or
/// are too faint against what lies behind them.
#pragma once

#include "core/result.hpp"
#include "ui/kit/canvas.hpp"

#include <string>
#include <vector>

namespace lw::ui {

/// The ratio of the Web Content Accessibility Guidelines, from 1 for no difference to 21 for white on black.
double contrastOf(Pixel one, Pixel other);
inline constexpr double leastContrast = 4.5;

class Proofreader {
public:
    /// Contrast is measured only while this is on, since that reads the picture back.
    void setMeasuring(bool measuring) { measuring_ = measuring; }

    void clear() { lines_.clear(); }

    /// Just before the text is painted.
    void note(std::string_view text, Rect ink, bool clipped, Colour colour, Canvas& canvas);

    /// Forgets the text that something opaque has been painted over.
    void cover(Rect area);

    /// A failure lists every fault.
    Result<> check() const;

private:
    struct Line {
        std::string text;
        Rect ink;
        bool clipped = false;
        double contrast = leastContrast;
    };

    std::vector<Line> lines_;
    bool measuring_ = false;
};

} // namespace lw::ui
