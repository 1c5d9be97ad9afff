/// How far it really is to walk from one spot to all those around it, through doors and up and down stairs.
#pragma once

#include "battle/field/field.hpp"

#include <functional>
#include <span>

namespace lw::battle {

class Walks {
public:
    struct Reached {
        Cell cell;
        int metres = 0;
        std::size_t cameFrom = 0; ///< A place in `reached`.
    };

    /// Goes no farther than `mostM`, and only through the cells that `mayEnter` allows. It takes no drops.
    Walks(const Field& field, Spot from, double mostM, const std::function<bool(Cell)>& mayEnter);

    /// The nearest first.
    std::span<const Reached> reached() const { return reached_; }

    /// The cells from `to` back to the start, or none if it was not reached.
    std::vector<Cell> wayBackFrom(Cell to) const;

private:
    std::vector<Reached> reached_;
};

} // namespace lw::battle
