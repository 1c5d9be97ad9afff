/// Some of the cells of a battlefield of any size.
#pragma once

#include "battle/field/tile.hpp"

#include <bitset>

namespace lw::battle {

/// The side of a field, in metres. Drawn maps, and those in saves of format 1, are of the usual size.
inline constexpr int smallestField = 64;
inline constexpr int usualField = 128;
inline constexpr int largestField = 192;

class CellSet {
public:
    bool has(Cell cell) const { return bits_[bitOf(cell)]; }
    void add(Cell cell) { bits_[bitOf(cell)] = true; }
    void remove(Cell cell) { bits_[bitOf(cell)] = false; }
    void addAll(const CellSet& other) { bits_ |= other.bits_; }
    void clear() { bits_.reset(); }

private:
    static constexpr std::size_t bitOf(Cell cell) {
        const int bit = (cell.level * largestField + cell.y) * largestField + cell.x;
        return static_cast<std::size_t>(bit);
    }

    std::bitset<std::size_t{largestField} * largestField * mostLevels> bits_;
};

} // namespace lw::battle
