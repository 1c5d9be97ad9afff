#include "battle/field/walks.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

bool cutsCorner(const Field& field, Cell from, Cell to) {
    return from.x != to.x && from.y != to.y && !field.canStep(from, to);
}

} // namespace

Walks::Walks(const Field& field, Spot from, double mostM, const std::function<bool(Cell)>& mayEnter) {
    CellSet tried;
    reached_.push_back({cellAt(from)});
    tried.add(cellAt(from));
    for (std::size_t i = 0; i < reached_.size() && reached_[i].metres < mostM; ++i) {
        const Reached here = reached_[i];
        const auto enter = [&](Cell next) {
            if (!field.contains(next) || tried.has(next)) {
                return;
            }
            const bool walkable = field.walkable(next);
            if (walkable && cutsCorner(field, here.cell, next)) {
                return;
            }
            tried.add(next);
            if (walkable && mayEnter(next)) {
                reached_.push_back({next, here.metres + 1, i});
            }
        };
        // Taking the corners on every other step makes a diagonal about as long as it really is.
        for (const Cell step : std::span(neighbours).first(here.metres % 2 == 0 ? 4 : 8)) {
            enter(here.cell + step);
        }
        if (field.hasStairs(here.cell)) {
            enter(here.cell + oneLevel);
        }
        if (here.cell.level > 0 && field.hasStairs(here.cell - oneLevel)) {
            enter(here.cell - oneLevel);
        }
    }
    field.noteSearched(reached_.size());
}

std::vector<Cell> Walks::wayBackFrom(Cell to) const {
    std::vector<Cell> way;
    if (const auto end = std::ranges::find(reached_, to, &Reached::cell); end != reached_.end()) {
        for (const Reached* step = &*end; step->metres > 0; step = &reached_[step->cameFrom]) {
            way.push_back(step->cell);
        }
    }
    return way;
}

} // namespace lw::battle
