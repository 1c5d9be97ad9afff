/// All the solids that stand on a field, kept by the cell of the plan that they come from.
#pragma once

#include "ui/battlefield/terrain/scenery/roof.hpp"

#include <memory>

namespace lw::ui::battlefield {

/// What the shading of any point needs to know of the quarter of a cell that it is in.
struct Mood {
    bool indoors : 1 = false;
    bool unseen : 1 = false;
    bool nearSoot : 1 = false;

    friend bool operator==(Mood, Mood) = default;
};

class Scenery {
public:
    Scenery(const battle::BattleView& view, const Cutaway& cutaway);

    struct Changes {
        std::vector<Extent> places; ///< Where the picture is no longer right.
        std::vector<Cell> land;     ///< Cells of level 0 with a new ground.
    };
    Changes follow(const battle::BattleView& view, const Cutaway& cutaway);

    const Survey& survey() const { return survey_; }

    Mood moodAt(Point metres, int level) const {
        const Raster<Mood>& moods = moods_[static_cast<std::size_t>(level)];
        return moods.row(
            std::clamp(static_cast<int>(metres.y * 2), 0,
                       moods.height() - 1))[std::clamp(static_cast<int>(metres.x * 2), 0, moods.width() - 1)];
    }

    /// Calls `visit` for each solid that may show in a part of a picture, always in the same order.
    template <class Visit>
    void forSolidsIn(Rect area, FieldProjection projection, const Visit& visit) const {
        const auto shows = [&](const Extent& extent) {
            return !extent.empty() && extent.seenBy(projection).overlaps(area);
        };
        for (const Block& block : blocks_) {
            if (shows(block.extent)) {
                block.cells.forEach(0, [&](Cell cell) {
                    if (const Column& column = columns_.row(cell.y)[cell.x]; shows(column.extent)) {
                        std::ranges::for_each(column.solids, visit);
                    }
                });
            }
        }
    }

private:
    struct Column {
        Solids solids;
        Extent extent;
    };
    /// Columns that can be passed over together.
    struct Block {
        CellBox cells;
        Extent extent;
        std::vector<const Roof*> roofs; ///< Those that may reach over it.
    };

    std::uint64_t stateOf(Cell cell) const;
    Mask findChangedColumns(Changes& changes);
    void rebuild(const Mask& stale, Changes& changes);
    Column build(const Block& block, Cell foot);
    void addCell(Solids& solids, const Block& block, Cell cell) const;
    void updateMoods(Cell foot, Changes& changes);

    Survey survey_;
    std::vector<std::unique_ptr<const Roof>> roofs_;
    Raster<Column> columns_;
    std::vector<Block> blocks_;
    std::array<Raster<Mood>, battle::mostLevels> moods_;
    Solids scratch_;
    std::size_t solidCount_ = 0;

    std::vector<std::uint64_t> states_;                          ///< Of each cell, when its solids were made.
    std::optional<std::pair<Duration, std::uint32_t>> followed_; ///< The time and the field's revision.
};

} // namespace lw::ui::battlefield
