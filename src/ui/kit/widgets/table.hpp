/// Rows under headings. A click on a heading sorts by it, the rows scroll, and Up and Down move the selection.
#pragma once

#include "ui/kit/widgets/scroller.hpp"
#include "ui/kit/widgets/widgets.hpp"

#include <span>

namespace lw::ui {

struct Column {
    Text name;
    float width = 0; ///< Those without one share what is left.
    Align align = Align::Left;
    Text tip; ///< Of the heading, and of each cell under it.
};

struct TableCell {
    Text text;
    std::optional<double> order; ///< What it sorts by, if not by its text.
    Colour colour = palette::text;
    Icon icon;
    std::optional<Colour> tint;        ///< Of the icon, if not the text's.
    std::optional<double> share;       ///< Drawn as a meter, in the cell's colour, before the text.
    std::function<void(Rect)> picture; ///< Paints a square before the text.
};

/// Scripts know a row by its first cell.
struct TableRow {
    std::vector<TableCell> cells;
    bool selected = false;
    Text tip;
    std::optional<Button> action; ///< Lies in the last column, for which the row then has no cell.
    std::optional<ControlId> id;
};

class Table {
public:
    /// Each is an index into the rows as they were given.
    struct Answer {
        std::optional<std::size_t> chosen;
        std::optional<std::size_t> acted;
    };

    Answer show(Ui& ui, Rect area, std::span<const Column> columns, std::span<const TableRow> rows,
                const Text& whenEmpty = {});

    static constexpr float headHeight = 28;
    static constexpr float rowHeight = 32;

    /// What so many rows leave of an area.
    static Rect spareRoom(Rect area, std::size_t rows) {
        area.takeTop(headHeight + rowHeight * static_cast<float>(std::max<std::size_t>(rows, 2)));
        return area;
    }

private:
    void showHead(Ui& ui, Rect line, std::span<const Column> columns, std::span<const TableRow> rows);
    std::vector<std::size_t> orderOf(std::span<const TableRow> rows) const;

    std::optional<std::size_t> sortedBy_;
    bool descending_ = false;
    Text selection_; ///< The first cell of the row that was selected on the last pass.
    Scroller scroller_;
};

} // namespace lw::ui
