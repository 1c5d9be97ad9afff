/// Keeps where each line of text was painted, so that a script can find those that are clipped, run into another or
/// are too faint against what lies behind them.
#pragma once

#include "core/result.hpp"
#include "ui/kit/paint/canvas.hpp"
#include "words/text.hpp"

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

    /// Just before `text`, which is one line of `whole`, is painted.
    void note(const Text& whole, std::string_view text, Rect ink, bool clipped, Colour colour, Canvas& canvas);

    /// Text that is noted while this is on lies on a map, where a panel may cover it.
    void setOnMap(bool onMap) { onMap_ = onMap; }

    /// Text that is noted while this is on is no figure, even if it begins with a digit: a paragraph, or a key's name.
    void setWords(bool words) { words_ = words; }

    /// Forgets the text under something that is meant to hide it, such as a tip.
    void cover(Rect area);

    /// The same, but it is a fault if any of that text is not on a map.
    void coverWithPanel(Rect area);

    /// A failure lists every fault.
    Result<> check() const;

    struct PaintedFigure {
        std::string text;
        Point place;
    };

    /// The labels that begin with a number, other than dates, times of day and those on a map.
    std::vector<PaintedFigure> figures() const;

private:
    struct PaintedLine {
        Text whole;
        std::string text;
        Rect ink;
        bool clipped = false;
        double contrast = leastContrast;
        bool onMap = false;
        bool words = false;
        bool hidden = false;
    };

    std::vector<PaintedLine> lines_;
    bool measuring_ = false;
    bool onMap_ = false;
    bool words_ = false;
};

} // namespace lw::ui
