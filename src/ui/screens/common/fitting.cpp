#include "ui/screens/common/fitting.hpp"

#include <numeric>

namespace lw::ui {
namespace {

float widthOfContents(Ui& ui, const Column& column, std::size_t index, std::span<const TableRow> rows) {
    constexpr float iconWidth = 22 + space::small;
    constexpr float pictureWidth = Table::rowHeight + space::small;
    float widest = textWidth(ui, column.name, Type::Caption);
    for (const TableRow& each : rows) {
        if (index < each.cells.size()) {
            const TableCell& cell = each.cells[index];
            // A meter needs no particular length, so its column keeps the width that it was given.
            widest = std::max(widest, cell.share ? column.width
                                                 : textWidth(ui, cell.text, Type::Body) + (cell.icon ? iconWidth : 0) +
                                                       (cell.picture ? pictureWidth : 0));
        } else if (each.action) {
            widest = std::max(widest, textWidth(ui, each.action->label, Type::Strong) + 2 * space::small);
        }
    }
    return widest;
}

} // namespace

float widthToFit(Ui& ui, const Text& text, Type type, float least) {
    return std::max(least, textWidth(ui, text, type));
}

float widthForEntries(Ui& ui, std::span<const ListEntry> entries, float least) {
    constexpr float marginsIconAndScrollbar = 3 * space::small + 28 + 10;
    float widest = 0;
    for (const ListEntry& each : entries) {
        const float heading =
            textWidth(ui, each.control.label, Type::SmallStrong) + space::tiny + textWidth(ui, each.note, Type::Small);
        widest = std::max({widest, heading, textWidth(ui, each.detail, Type::Small)});
    }
    return std::max(least, widest + marginsIconAndScrollbar);
}

std::vector<Column> fitColumns(Ui& ui, float width, std::span<const Column> columns, std::span<const TableRow> rows) {
    constexpr float gap = 12;
    constexpr float marginsAndScrollbar = 2 * space::small + 10;
    std::vector<Column> roomy(columns.begin(), columns.end());
    std::vector<Column> tight = roomy;
    float total = marginsAndScrollbar - gap;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const float needed = widthOfContents(ui, columns[i], i, rows);
        if (columns[i].width > 0) {
            roomy[i].width = std::max(columns[i].width, needed);
            tight[i].width = needed > 0 ? needed : columns[i].width;
        }
        total += std::max(columns[i].width, needed) + gap;
    }
    return total <= width ? roomy : tight;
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

float widthForButton(Ui& ui, const Button& spec, float usual) {
    // A button gives up all of its margins but `space::small` before it shortens its label.
    return std::max(usual, std::ceil(buttonWidth(ui, spec) - 2 * space::medium + space::small));
}

float heightForParagraph(Ui& ui, float width, const Text& text, Type type, int usualLines) {
    return std::max(static_cast<float>(usualLines) * lineHeight(type), paragraphHeight(ui, width, text, type));
}

} // namespace lw::ui
