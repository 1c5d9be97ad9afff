#include "ui/kit/instruments/proofreader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace lw::ui {

namespace {

double luminanceOf(Pixel pixel) {
    const auto linear = [&](unsigned shift) {
        const double level = ((pixel >> shift) & 0xFFU) / 255.0;
        return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

/// Of the worst stretch of the line, each about a letter wide, so that one bright speck does not condemn it.
double contrastOver(Colour colour, PixelBox box, const Image& picture) {
    const int side = std::max(1, box.bottom - box.top);
    double least = 21;
    for (int left = box.left; left < box.right && box.top < box.bottom; left += side) {
        const int right = std::min(left + side, box.right);
        double sum = 0;
        for (int y = box.top; y < box.bottom; ++y) {
            for (const Pixel behind : std::span(picture.row(y) + left, picture.row(y) + right)) {
                sum += contrastOf(blend(behind, colour.rgb, weightOf(colour.opacity)), behind);
            }
        }
        least = std::min(least, sum / (side * (right - left)));
    }
    return least;
}

bool isFigure(std::string_view text) {
    const auto isDigit = [](char letter) { return letter >= '0' && letter <= '9'; };
    const std::size_t start = text.find_first_not_of("+-$");
    // Every quantity groups its thousands, so four digits running are a year.
    const bool hasYear = !std::ranges::search_n(text, 4, true, {}, isDigit).empty();
    return start != std::string_view::npos && isDigit(text[start]) && !hasYear &&
           text.find(':') == std::string_view::npos;
}

} // namespace

double contrastOf(Pixel one, Pixel other) {
    const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

void Proofreader::note(const Text& whole, std::string_view text, Rect ink, bool clipped, Colour colour,
                       Canvas& canvas) {
    PaintedLine& line = lines_.emplace_back(PaintedLine{
        .whole = whole, .text = std::string(text), .ink = ink, .clipped = clipped, .onMap = onMap_, .words = words_});
    if (measuring_) {
        line.contrast = contrastOver(colour, canvas.toPixels(ink).within(canvas.writable()), canvas.target());
    }
}

void Proofreader::cover(Rect area) {
    std::erase_if(lines_, [&](const PaintedLine& line) { return line.ink.overlaps(area); });
}

void Proofreader::coverWithPanel(Rect area) {
    std::erase_if(lines_, [&](const PaintedLine& line) { return line.onMap && line.ink.overlaps(area); });
    for (PaintedLine& line : lines_) {
        line.hidden = line.hidden || line.ink.overlaps(area);
    }
}

Result<> Proofreader::check() const {
    std::vector<std::string> found;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
        if (line->clipped) {
            found.push_back(fmt::format("\"{}\" is clipped", line->text));
        }
        if (line->hidden) {
            found.push_back(fmt::format("\"{}\" is under a panel", line->text));
        }
        if (line->contrast < leastContrast) {
            found.push_back(fmt::format("\"{}\" has a contrast of only {:.1f}", line->text, line->contrast));
        }
        for (auto other = lines_.begin(); other != line; ++other) {
            if (line->ink.overlaps(other->ink)) {
                found.push_back(fmt::format(R"("{}" overlaps "{}")", line->text, other->text));
            }
        }
    }
    return found.empty() ? Result<>() : fail(fmt::format("{}", fmt::join(found, "; ")));
}

std::vector<Proofreader::PaintedFigure> Proofreader::figures() const {
    std::vector<PaintedFigure> found;
    for (const PaintedLine& line : lines_) {
        if (!line.onMap && !line.words && line.ink.h > 0 && isFigure(line.whole.english())) {
            found.push_back({line.whole.english(), line.ink.centre()});
        }
    }
    return found;
}

} // namespace lw::ui
