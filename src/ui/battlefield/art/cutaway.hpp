/// Which parts of the structures are left out of the picture, so that the rooms below can be seen.
#pragma once

#include "battle/field/field.hpp"

#include <algorithm>

namespace lw::ui::battlefield {

/// Of a structure that is cut at a level, all that is higher is left out, and that level's walls are drawn low.
class Cutaway {
public:
    static constexpr int whole = battle::mostLevels;

    Cutaway() { levels_.fill(whole); }

    /// `structure` is as in `Tile::structure`.
    void cut(std::uint8_t structure, int level) { levels_[structure] = static_cast<std::uint8_t>(level); }

    /// Cuts everything that is not cut lower already.
    void cap(int level) {
        for (std::uint8_t& own : levels_) {
            own = std::min(own, static_cast<std::uint8_t>(level));
        }
    }

    int levelOf(std::uint8_t structure) const { return levels_[structure]; }
    bool shows(const battle::Field& field, battle::Cell cell) const {
        return cell.level <= levelOf(field[cell].structure);
    }

    friend bool operator==(const Cutaway&, const Cutaway&) = default;

private:
    std::array<std::uint8_t, battle::mostLandmarks + 1> levels_{};
};

} // namespace lw::ui::battlefield
