/// What stands on a draft: which cells make one large thing, which way each faces, and where no furniture may go.
#include "rules/maps/draft.hpp"

#include <fmt/format.h>

namespace lw::rules {
namespace {

/// The earlier wins a tie.
constexpr std::array likeliestFacings{Compass::South, Compass::East, Compass::West, Compass::North};

/// East to west, and north to south.
std::pair<int, int> extentOf(const KeyNature& nature, Compass facing) {
    return runsNorthOrSouth(facing) ? std::pair<int, int>{nature.width, nature.length}
                                    : std::pair<int, int>{nature.length, nature.width};
}

bool isBacking(const Square& square) {
    return square.is.divides && !square.is.door;
}

Compass bestFacing(std::optional<Compass> given, auto merit) {
    return given ? *given : std::ranges::max(likeliestFacings, {}, merit);
}

} // namespace

void Draft::standFeatures() {
    forgetSeen();
    for (const SquareIndex index : standing_) {
        Square& square = at(index);
        if (square.air) {
            reject(index, "this key keeps the ground that it finds, and up here there is none for it to stand on");
        } else if (square.is.width * square.is.length > 1) {
            standLarge(index);
        } else {
            square.cell.startsFeature = square.is.hasFeature;
            square.cell.facing = bestFacing(keyAt(index).facing, [&](Compass facing) {
                return square.is.divides ? outlookMerit(index, facing) : facingMerit(index, facing);
            });
        }
    }
}

/// Whether the rectangle is all of the corner's key, and no part of another thing.
bool Draft::isDrawnWhole(SquareIndex corner, int across, int down) const {
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x) {
            if (const Square& square = at(corner + y * south_ + x);
                square.border || square.seen || square.cell.key != at(corner).cell.key) {
                return false;
            }
        }
    }
    return true;
}

void Draft::standLarge(SquareIndex corner) {
    Square& square = at(corner);
    if (square.seen) {
        return;
    }
    const auto runLength = [&](SquareIndex step) {
        int cells = 1;
        while (isDrawnWhole(corner, step == 1 ? cells + 1 : 1, step == 1 ? 1 : cells + 1)) {
            ++cells;
        }
        return cells;
    };
    const int runEast = runLength(1);
    const int runSouth = runLength(south_);
    // The way round that leaves no odd cells over comes before any thought of walls.
    const auto merit = [&](Compass facing) {
        const auto [across, down] = extentOf(square.is, facing);
        if (!isDrawnWhole(corner, across, down)) {
            return -1;
        }
        const int evenness = (runEast % across == 0 ? 1 : 0) + (runSouth % down == 0 ? 1 : 0);
        return 100 * evenness + (across != down && runsNorthOrSouth(facing) ? 50 : 0) + facingMerit(corner, facing);
    };
    const Compass facing = bestFacing(keyAt(corner).facing, merit);
    const auto [across, down] = extentOf(square.is, facing);
    if (merit(facing) < 0) {
        reject(corner,
               fmt::format("this thing is misshapen: draw it as a filled rectangle {} wide and {} deep{}", across, down,
                           keyAt(corner).facing || across == down ? "" : ", or the other way round"));
        flood(corner, [&](const Square& next) { return next.cell.key == square.cell.key; });
        return;
    }
    square.cell.startsFeature = true;
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x) {
            at(corner + y * south_ + x).seen = true;
            at(corner + y * south_ + x).cell.facing = facing;
        }
    }
}

int Draft::facingMerit(SquareIndex corner, Compass facing) const {
    const Square& square = at(corner);
    const std::pair<int, int> extent = extentOf(square.is, facing);
    const auto beyond = [&](Compass side) -> const Square& {
        const SquareIndex toEdge = (side == Compass::East ? extent.first - 1 : 0) +
                                   (side == Compass::South ? (extent.second - 1) * south_ : 0);
        return at(corner + toEdge + stepTo(side));
    };
    const Square& ahead = beyond(facing);
    if (isBacking(ahead)) {
        return 0;
    }
    if (isBacking(beyond(opposite(facing)))) {
        return ahead.is.blocks ? 4 : 5;
    }
    if (!ahead.is.blocks) {
        return 2;
    }
    // A chair faces its table, and a fence does not face along itself.
    return ahead.cell.key != square.cell.key && extent.first * extent.second == 1 ? 3 : 1;
}

/// A wall, window or door faces across the line of its wall, and outwards.
int Draft::outlookMerit(SquareIndex index, Compass facing) const {
    const Square& ahead = at(index + stepTo(facing));
    const Square& behind = at(index - stepTo(facing));
    return (ahead.is.divides ? 0 : 3) + (behind.is.divides ? 0 : 2) + (ahead.indoors ? 0 : 1);
}

void Draft::keepWaysClear() {
    const auto clear = [&](SquareIndex index) {
        Square& square = at(index);
        square.cell.keptClear = true;
        // Or a tree that was there first could stand in a doorway.
        if (index < up_ && !square.border && keyAt(index).keep == Keep::All && !square.is.post) {
            square.cell.key = square.cell.groundKey = keys_->clearedLand;
        }
    };
    const auto clearAround = [&](SquareIndex index) {
        clear(index);
        std::ranges::for_each(sides_, [&](SquareIndex step) { clear(index + step); });
    };
    for (const SquareIndex index : standing_) {
        const KeyNature is = at(index).is;
        at(index).cell.keptClear = true;
        if (is.opening || is.stairs) {
            clearAround(index);
        }
        if (is.stairs && hasLevelAbove(index)) {
            clearAround(index + up_);
        }
        for (unsigned side = 0; isBacking(at(index)) && side < sides_.size(); ++side) {
            PlanCell& beside = at(index - sides_[side]).cell;
            beside.wallsBeside = (beside.wallsBeside | 1U << side) & 0xFU;
        }
    }
}

} // namespace lw::rules
