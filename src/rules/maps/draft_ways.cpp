/// Whether a draft can be built and walked through: its stairs, its doors, what holds it up, and what can be reached.
#include "rules/maps/draft.hpp"

#include <fmt/format.h>

namespace lw::rules {

/// Returns whether all the stairs lead somewhere.
bool Draft::addLandings() {
    bool sound = true;
    const auto refuse = [&](SquareIndex index, std::string_view why) {
        reject(index, fmt::format("these stairs lead nowhere: {}", why));
        sound = false;
    };
    for (const SquareIndex index : standing_) {
        if (at(index).is.stairs && hasLevelAbove(index) && at(index + up_).air && !at(index + up_).is.hasFeature) {
            giveGround(index + up_, keys_->floor);
            at(index + up_).cell.key = keys_->floor;
        }
    }
    for (const SquareIndex index : standing_) {
        if (!at(index).is.stairs) {
            continue;
        }
        const SquareIndex above = index + up_;
        if (!hasLevelAbove(index)) {
            refuse(index, "they are on the highest level");
        } else if (!at(above).is.firm) {
            refuse(index,
                   "above them is a roof that cannot be walked on; draw a plan above, or give the prefab a flat roof");
        } else if (at(above).is.blocks) {
            refuse(index, "the cell straight above them is blocked; clear it on the next plan");
        } else if (!at(above).is.stairs &&
                   std::ranges::none_of(sides_, [&](SquareIndex step) { return at(above + step).passable(); })) {
            refuse(index, "on the level above there is no free floor beside them to step on to");
        }
    }
    return sound;
}

/// A door on to the air is a loading hatch, from which one can drop.
void Draft::checkDoors() {
    for (const SquareIndex index : standing_) {
        if (!at(index).is.door) {
            continue;
        }
        const auto isOpen = [&](SquareIndex step) {
            const Square& beside = at(index + step);
            return beside.border || beside.air || beside.passable();
        };
        const auto leadsOn = [&](SquareIndex step) { return isOpen(step) && !at(index + step).is.door; };
        const bool goesThrough = (isOpen(1) && isOpen(-1)) || (isOpen(south_) && isOpen(-south_));
        if (!goesThrough && std::ranges::count_if(sides_, leadsOn) < 2) {
            reject(index, "this door is blocked; clear the cell on each side of it");
        }
    }
}

void Draft::checkSupport() {
    forgetSeen();
    // The roof that is added rests on the walls of the rooms that it covers.
    for (int level = 1; level < storeys_; ++level) {
        forSquares(level, [&](SquareIndex start, const Square& square) {
            if (square.seen || square.air) {
                return;
            }
            const auto floor = flood(start, [](const Square& next) { return !next.air; });
            if (std::ranges::none_of(floor, [&](SquareIndex index) { return at(index - up_).is.bears; })) {
                reject(start,
                       "nothing holds this floor up; draw a wall under some part of it, or make it air with '-'");
            }
        });
    }
}

/// From the edge of the plan, with no drop, since the way in must also be a way out.
void Draft::findWays() {
    flooded_.clear();
    const auto enter = [&](SquareIndex index) {
        if (Square& square = at(index); !square.reached && square.passable()) {
            square.reached = true;
            flooded_.push_back(index);
        }
    };
    for (int x = 0; x < blueprint_.width; ++x) {
        enter(indexOf({x, 0}));
        enter(indexOf({x, blueprint_.depth - 1}));
    }
    for (int y = 0; y < blueprint_.depth; ++y) {
        enter(indexOf({0, y}));
        enter(indexOf({blueprint_.width - 1, y}));
    }
    for (std::size_t next = 0; next < flooded_.size();) {
        const SquareIndex index = flooded_[next++];
        std::ranges::for_each(sides_, [&](SquareIndex step) { enter(index + step); });
        if (at(index).is.stairs && hasLevelAbove(index)) {
            enter(index + up_);
        }
        if (index >= up_ && at(index - up_).is.stairs) {
            enter(index - up_);
        }
    }
}

/// Lists the floors, posts and entrances that can be reached, and rejects the others on so many levels.
void Draft::checkReach(int levels) {
    for (int level = 0; level < storeys_; ++level) {
        forSquares(level, [&](SquareIndex index, Square& square) {
            square.cell.keptClear = !square.reached;
            if (square.reached && square.cell.room != 0) {
                blueprint_.rooms[square.cell.room - 1U].floor.push_back(pointOf(index));
            }
        });
    }
    const SquareIndex end = levels * up_;
    for (std::size_t room = 0; room < roomSamples_.size(); ++room) {
        if (blueprint_.rooms[room].floor.empty() && roomSamples_[room] < end) {
            reject(roomSamples_[room],
                   "this room is sealed: no way leads to it from the edge of the plan; give it a door "
                   "or stairs, or move what might block them");
        }
    }
    for (const SquareIndex index : standing_) {
        const Square& square = at(index);
        if (square.is.post && square.reached) {
            blueprint_.posts.push_back(pointOf(index));
        } else if (square.is.post && index < end) {
            reject(index, "nobody can reach this post, or stand on it");
        }
        if (square.is.door && square.reached && square.indoors && index < up_ &&
            !at(index + stepTo(square.cell.facing)).indoors) {
            blueprint_.entrances.push_back(pointOf(index));
        }
    }
}

} // namespace lw::rules
