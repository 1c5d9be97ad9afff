#include "ui/screens/management/fitting.hpp"

#include <numeric>

namespace lw::ui {

float widthToFit(Ui& ui, const Text& text, Type type, float least) {
    return std::max(least, textWidth(ui, text, type));
}

float widthForEntries(Ui& ui, std::span<const Entry> entries, float least) {
    constexpr float marginsIconAndScrollbar = 3 * space::small + 28 + 10;
    float widest = 0;
    for (const Entry& each : entries) {
        const float heading =
            textWidth(ui, each.control.label, Type::SmallStrong) + space::tiny + textWidth(ui, each.note, Type::Small);
        widest = std::max({widest, heading, textWidth(ui, each.detail, Type::Small)});
    }
    return std::max(least, widest + marginsIconAndScrollbar);
}

std::vector<Rect> divideAmong(Ui& ui, Rect line, std::span<const Text> labels, float gap) {
    std::vector<float> widths(labels.size());
    std::ranges::transform(labels, widths.begin(),
                           [&](const Text& each) { return textWidth(ui, each, Type::Strong) + space::small; });
    const auto count = static_cast<float>(labels.size());
    const float room = line.w - gap * (count - 1);
    if (std::ranges::all_of(widths, [&](float width) { return width <= room / count; })) {
        std::ranges::fill(widths, room / count);
    }
    const float spare = (room - std::accumulate(widths.begin(), widths.end(), 0.0F)) / count;
    std::vector<Rect> areas;
    areas.reserve(widths.size());
    for (const float width : widths) {
        areas.push_back(line.takeLeft(width + spare, gap));
    }
    return areas;
}

void takeFootnote(Ui& ui, Rect& area, const Text& note, TextLook look, float height, float gap) {
    const float needed = paragraphHeight(ui, area.w, note, look.type);
    const Rect strip = area.takeBottom(std::max(height, needed), gap);
    paragraph(ui, Rect::around(strip.centre(), strip.w, needed), note, look);
}

bool takeToggle(Ui& ui, Rect& area, const Switch& spec, float height, float gap) {
    constexpr float trackWidth = 36 + space::small;
    const float needed = lineHeight(Type::Strong) + paragraphHeight(ui, area.w - trackWidth, spec.detail, Type::Small);
    return toggle(ui, area.takeTop(std::max(height, needed), gap).inset(-space::small, 0), spec);
}

} // namespace lw::ui
