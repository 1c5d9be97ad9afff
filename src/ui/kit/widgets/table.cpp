#include "ui/kit/widgets/table.hpp"

#include <numeric>

namespace lw::ui {
namespace {

std::vector<Rect> cellAreas(Rect line, std::span<const Column> columns) {
    constexpr float gap = 12;
    line = line.inset(space::small, 0);
    float spare = line.w + gap;
    float sharers = 0;
    for (const Column& column : columns) {
        spare -= column.width + gap;
        sharers += column.width > 0 ? 0.0F : 1.0F;
    }
    std::vector<Rect> areas;
    for (const Column& column : columns) {
        areas.push_back(line.takeLeft(column.width > 0 ? column.width : spare / sharers, gap));
    }
    return areas;
}

void paintTableCell(Ui& ui, Rect area, const TableCell& cell, Align align) {
    if (cell.picture) {
        cell.picture(area.takeLeft(area.h - 2, space::small).inset(0, 1));
    }
    if (cell.icon) {
        icon(ui, cell.icon, area.takeLeft(22, space::small).centre(), 20, cell.tint.value_or(cell.colour));
    }
    if (cell.share) {
        label(ui, area.takeRight(24, 6), cell.text, {Type::Small, palette::text, Align::Right});
        meter(ui, Rect::around(area.centre(), area.w, 5), *cell.share, cell.colour);
    } else {
        const bool crowded = cell.picture && textWidth(ui, cell.text, Type::Body) > area.w;
        label(ui, area, cell.text, {crowded ? Type::Small : Type::Body, cell.colour, align});
    }
}

void explainCell(Ui& ui, Rect area, const TableCell& cell, const Column& column) {
    if (!column.tip.empty() && !cell.text.empty()) {
        // TRANSLATORS: The tip of a table's cell: its column's heading, and a sentence about that column.
        ui.explain(area, tr("{column}. {tip}", {{"column", column.name}, {"tip", column.tip}}));
    }
}

/// The row that Up or Down leads to from the selected one.
std::optional<std::size_t> rowByArrowKey(Ui& ui, std::span<const std::size_t> order, std::span<const TableRow> rows) {
    const auto selected = std::ranges::find_if(order, [&](std::size_t index) { return rows[index].selected; });
    if (selected == order.end()) {
        return std::nullopt;
    }
    if (selected != order.begin() && ui.takeKey(SDLK_UP)) {
        return *std::prev(selected);
    }
    if (std::next(selected) != order.end() && ui.takeKey(SDLK_DOWN)) {
        return *std::next(selected);
    }
    return std::nullopt;
}

/// A Return that nothing else wants presses the button of the selected row.
bool actsOnRow(Ui& ui, Rect area, const TableRow& row) {
    return button(ui, area, *row.action) || (row.selected && row.action->refusal.empty() && ui.takeSpareReturn());
}

} // namespace

Table::Answer Table::show(Ui& ui, Rect area, std::span<const Column> columns, std::span<const TableRow> rows,
                          const Text& whenEmpty) {
    constexpr float barWidth = 10;
    Rect head = area.takeTop(headHeight);
    head.w -= barWidth;
    showHead(ui, head, columns, rows);
    if (rows.empty()) {
        paragraph(ui, area.inset(space::small, 12), whenEmpty, {Type::Body, palette::muted});
    }

    const std::vector<std::size_t> order = orderOf(rows);
    Answer answer{.chosen = rowByArrowKey(ui, order, rows)};
    scroller_.show(ui, area, [&](Rect& rest) {
        for (const std::size_t index : order) {
            const TableRow& shown = rows[index];
            Rect line = rest.takeTop(rowHeight);
            line.w = head.w;
            divider(ui, {line.x, line.y, line.w, 0});
            if (shown.selected && std::exchange(selection_, shown.cells.front().text) != shown.cells.front().text) {
                ui.bringIntoView(line);
            }
            if (row(ui, line, {.label = shown.cells.front().text, .tip = shown.tip, .id = shown.id}, shown.selected)) {
                answer.chosen = index;
            }
            const std::vector<Rect> areas = cellAreas(line, columns);
            for (std::size_t i = 0; i < shown.cells.size(); ++i) {
                paintTableCell(ui, areas[i], shown.cells[i], columns[i].align);
                explainCell(ui, areas[i], shown.cells[i], columns[i]);
            }
            if (shown.action && actsOnRow(ui, areas.back().inset(0, 3), shown)) {
                answer.acted = index;
            }
        }
    });
    return answer;
}

void Table::showHead(Ui& ui, Rect line, std::span<const Column> columns, std::span<const TableRow> rows) {
    static constexpr Icon rising{"<path fill='#fff' stroke='none' d='M12 6L20 18H4Z'/>"};
    const std::vector<Rect> areas = cellAreas(line, columns);
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Column& column = columns[i];
        if (column.name.empty()) {
            continue;
        }
        const Rect area = areas[i];
        if (row(ui, area.inset(-6, 2), {tr("Sort by {column}", {{"column", column.name}}), column.tip})) {
            // Figures start with the largest, and words with A.
            const bool figures = !rows.empty() && rows.front().cells[i].order.has_value();
            descending_ = sortedBy_ == i ? !descending_ : figures;
            sortedBy_ = i;
        }
        const bool sorted = sortedBy_ == i;
        label(ui, area, column.name, {Type::Caption, sorted ? palette::accent : palette::muted, column.align});
        if (sorted) {
            const float reach = textWidth(ui, column.name, Type::Caption) + 7;
            const float x = column.align == Align::Right ? area.right() - reach : area.x + reach;
            icon(ui, rising, {x, area.centre().y}, 9, palette::accent, Degrees{descending_ ? 180.0 : 0.0});
        }
    }
}

std::vector<std::size_t> Table::orderOf(std::span<const TableRow> rows) const {
    std::vector<std::size_t> order(rows.size());
    std::iota(order.begin(), order.end(), 0);
    if (!sortedBy_) {
        return order;
    }
    const auto keyOf = [&](std::size_t index) {
        const TableCell& cell = rows[index].cells[*sortedBy_];
        return std::pair(cell.order.value_or(0), std::string_view(cell.text.shown()));
    };
    std::ranges::sort(order, [&](std::size_t a, std::size_t b) {
        return keyOf(a) == keyOf(b) ? a < b : (keyOf(a) < keyOf(b)) != descending_;
    });
    return order;
}

} // namespace lw::ui
