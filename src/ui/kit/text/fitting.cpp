#include "ui/kit/text/fitting.hpp"

#include "core/utf8.hpp"

#include <array>
#include <span>

namespace lw::ui {
namespace {

/// The percentages of its usual size at which a text may be set, from the best down.
std::span<const int> sizesFor(const Text& text) {
    static constexpr std::array percents{100, 94, 88, 82, 76, 70};
    return std::span(percents).first(text.shown() == text.english() ? 1 : percents.size());
}

std::string shortenedToFit(MaskCache& masks, std::string_view text, SizedType type, float width) {
    std::string shown(text);
    while (!text.empty() && masks.width(shown, type) > width + 1) {
        text = text.substr(0, characterBefore(text, text.size()));
        shown = std::string(text) + "…";
    }
    return shown;
}

/// The bytes of `text` that make its first line. A word that is longer than the line, such as a path, is broken.
std::size_t firstLineOf(MaskCache& masks, std::string_view text, SizedType type, float width) {
    text = text.substr(0, text.find('\n'));
    const auto fits = [&](std::size_t end) { return masks.width(text.substr(0, end), type) <= width + 1; };
    if (fits(text.size())) {
        return text.size();
    }
    std::size_t end = 0;
    for (auto gap = text.find(' '); gap != std::string_view::npos && fits(gap); gap = text.find(' ', gap + 1)) {
        end = gap;
    }
    if (end == 0) {
        end = characterAfter(text, 0);
        while (end < text.size() && fits(characterAfter(text, end))) {
            end = characterAfter(text, end);
        }
    }
    return end;
}

} // namespace

std::vector<std::string_view> wrapped(MaskCache& masks, std::string_view text, SizedType type, float width) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, firstLineOf(masks, text, type, width)));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with(' ') || text.starts_with('\n') ? 1 : 0);
    }
    return lines;
}

FittedText fitLabel(MaskCache& masks, const Text& text, Type type, Rect area) {
    constexpr int largestOnTwoLines = 88;
    const std::string& shown = text.shown();
    for (const int percent : sizesFor(text)) {
        const SizedType sized(type, percent);
        if (masks.width(shown, sized) <= area.w + 1) {
            return {{shown}, sized};
        }
        if (const float pitch = 1.2F * sized.size(); percent <= largestOnTwoLines && 2 * pitch <= area.h) {
            const std::vector<std::string_view> lines = wrapped(masks, shown, sized, area.w);
            if (lines.size() == 2 && shown[lines.front().size()] == ' ') {
                return {{lines.begin(), lines.end()}, sized, pitch};
            }
        }
    }
    const SizedType smallest(type, sizesFor(text).back());
    return {{shortenedToFit(masks, shown, smallest, area.w)}, smallest, 0, !shown.empty()};
}

FittedText fitParagraph(MaskCache& masks, const Text& text, Type type, Rect area) {
    FittedText fitted{.type = type};
    for (const int percent : sizesFor(text)) {
        const std::vector<std::string_view> lines = wrapped(masks, text.shown(), {type, percent}, area.w);
        const float pitch = lineHeight(type) * (static_cast<float>(percent) / 100);
        fitted = {{lines.begin(), lines.end()},
                  {type, percent},
                  pitch,
                  pitch * static_cast<float>(lines.size()) > area.h + 1};
        if (!fitted.clipped) {
            break;
        }
    }
    return fitted;
}

} // namespace lw::ui
