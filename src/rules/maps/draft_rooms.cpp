/// What is indoors: rooms, the roofs over them, the ground under what stands in them, and the buildings that they make.
#include "rules/maps/draft.hpp"

#include <fmt/format.h>

#include <utility>

namespace lw::rules {
namespace {

/// A blueprint numbers its rooms and its structures in a byte.
constexpr std::size_t mostPlanParts = 255;

/// Each costs a pass over the room whenever it is furnished.
constexpr std::size_t mostRoomMarks = 16;

/// How far a ground is lent, in cells: to the middle of the largest feature.
constexpr int farthestLoan = 12;

} // namespace

void Draft::findRooms(int level, const Choice<Ref<FurnishingRule>>& unmarked) {
    forSquares(level, [&](SquareIndex index, const Square& square) {
        if (!square.seen && !square.is.divides) {
            settleSpace(flood(index, [](const Square& next) { return !next.is.divides; }), unmarked);
        }
    });
    const auto isInside = [&](SquareIndex index) { return at(index).indoors && !at(index).is.divides; };
    forSquares(level, [&](SquareIndex index, Square& square) {
        for (std::size_t side = 0; square.is.divides && !square.indoors && side < sides_.size(); ++side) {
            square.indoors = isInside(index + sides_[side]) || isInside(index + sides_[side] + sides_[(side + 1) % 4]);
        }
    });
}

/// Air is indoors if it is the upper part of a hall.
bool Draft::isUnderSky(SquareIndex index) const {
    return at(index).air ? !at(index - up_).indoors : at(index).is.outdoors;
}

/// A space is all that walls, windows and doors leave joined. It starts with its north-west square.
void Draft::settleSpace(std::span<const SquareIndex> space, const Choice<Ref<FurnishingRule>>& unmarked) {
    const auto firstThat = [&](auto test) {
        const auto found = std::ranges::find_if(space, test);
        return found == space.end() ? std::nullopt : std::optional(*found);
    };
    const auto mark = firstThat([&](SquareIndex index) { return at(index).is.marksRoom; });
    const bool isOpen = std::ranges::any_of(space, [&](SquareIndex index) {
        return (!mark && isUnderSky(index)) ||
               std::ranges::any_of(sides_, [&](SquareIndex step) { return at(index + step).border; });
    });
    if (isOpen) {
        if (mark) {
            rejectGap(*mark, "this marks a room, but the space is open");
        } else if (const auto floor = firstThat([&](SquareIndex index) { return at(index).is.plainFloor; })) {
            rejectGap(*floor, "this is an indoor floor, but the space is open");
        }
        return;
    }
    const auto standing = firstThat([&](SquareIndex index) { return at(index).passable(); });
    const bool isRoom = standing && blueprint_.rooms.size() < mostPlanParts;
    if (isRoom) {
        roomSamples_.push_back(mark.value_or(*standing));
        blueprint_.rooms.push_back({.marks = marksIn(space, unmarked)});
    } else if (standing) {
        reject(*standing, fmt::format("this room is past the limit of {} in one prefab", mostPlanParts));
    }
    for (const SquareIndex index : space) {
        Square& square = at(index);
        square.indoors = true;
        if (isRoom) {
            square.cell.room = static_cast<std::uint8_t>(blueprint_.rooms.size());
        } else if (square.air) {
            square.cell.room = at(index - up_).cell.room;
        }
    }
}

/// A character that is repeated counts once.
std::vector<RoomMark> Draft::marksIn(std::span<const SquareIndex> space,
                                     const Choice<Ref<FurnishingRule>>& unmarked) const {
    std::vector<RoomMark> marks;
    std::vector<std::uint8_t> keys;
    for (const SquareIndex index : space) {
        if (at(index).is.marksRoom && std::ranges::count(keys, at(index).cell.key) == 0) {
            keys.push_back(at(index).cell.key);
            marks.push_back({pointOf(index), keyAt(index).room});
        }
    }
    if (marks.size() > mostRoomMarks) {
        reject(indexOf(marks.back().at),
               fmt::format("this room has more than the limit of {} different marks", mostRoomMarks));
    }
    if (marks.empty() && !unmarked.empty()) {
        marks.push_back({pointOf(space.front()), unmarked});
    }
    return marks;
}

/// Names the nearest square under the sky, which is just beyond the gap.
void Draft::rejectGap(SquareIndex inside, std::string_view what) {
    std::vector<bool> visited(squares_.size());
    std::vector<SquareIndex> way{inside};
    const auto isOutside = [&](SquareIndex index) {
        return isUnderSky(index) ||
               std::ranges::any_of(sides_, [&](SquareIndex step) { return at(index + step).border; });
    };
    std::size_t next = 0;
    for (; !isOutside(way[next]); ++next) {
        for (const SquareIndex step : sides_) {
            const SquareIndex beside = way[next] + step;
            if (const auto index = static_cast<std::size_t>(beside); !visited[index] && !squares_[index].is.divides) {
                visited[index] = true;
                way.push_back(way[next] + step);
            }
        }
    }
    const PlanPoint gap = pointOf(way[next]);
    reject(inside, fmt::format("{} to the outdoors at character {} of row {}; close the gap with a wall, window or "
                               "door, or draw an outdoor floor such as '_'",
                               what, gap.x + 1, gap.y + 1));
}

void Draft::addRoofs(int level) {
    bool toldOfHeight = false;
    forSquares(level, [&](SquareIndex index, const Square& square) {
        if (!square.indoors) {
            return;
        }
        if (!hasLevelAbove(index)) {
            if (!square.is.divides && !std::exchange(toldOfHeight, true)) {
                reject(index, "this room is on the highest level, which leaves none for its roof; draw it with an "
                              "outdoor floor such as '_', or take a storey away");
            }
        } else if (const Square& above = at(index + up_); above.air && !above.indoors && !above.is.hasFeature) {
            lay(index + up_, *keys_->roof);
        }
    });
}

/// The neighbour whose ground most of the others share. Walls keep indoor and outdoor grounds apart.
std::optional<SquareIndex> Draft::lenderTo(SquareIndex index) const {
    const Square& square = at(index);
    const auto lends = [&](const Square& other) {
        return other.is.hasGround && !other.air && other.indoors == square.indoors &&
               (other.is.firm || (square.is.blocks && index < up_));
    };
    std::optional<SquareIndex> best;
    std::ptrdiff_t bestMerit = 0;
    for (const SquareIndex step : sides_) {
        if (const Square& other = at(index + step); lends(other)) {
            const auto sharers = std::ranges::count_if(sides_, [&](SquareIndex side) {
                return lends(at(index + side)) && at(index + side).cell.groundKey == other.cell.groundKey;
            });
            if (const std::ptrdiff_t merit = 2 * sharers + (other.is.firm ? 1 : 0); merit > bestMerit) {
                best = index + step;
                bestMerit = merit;
            }
        }
    }
    return best;
}

/// Grounds spread a cell at a time, so that each comes from the nearest that is drawn.
void Draft::lendGrounds() {
    std::vector<SquareIndex> bare;
    for (int level = 0; level < storeys_; ++level) {
        forSquares(level, [&](SquareIndex index, const Square& square) {
            if (!square.is.hasGround) {
                bare.push_back(index);
            }
        });
    }
    const auto lendable = [&](std::uint8_t key) { return keys_->natures[key].keeps ? keys_->clearedLand : key; };
    std::vector<std::pair<SquareIndex, std::uint8_t>> loans;
    for (int round = 0; round < farthestLoan && (round == 0 || !loans.empty()); ++round) {
        loans.clear();
        for (const SquareIndex index : bare) {
            if (const auto lender = lenderTo(index)) {
                loans.emplace_back(index, lendable(at(*lender).cell.groundKey));
            }
        }
        for (const auto& [index, key] : loans) {
            giveGround(index, key);
        }
        std::erase_if(bare, [&](SquareIndex index) { return at(index).is.hasGround; });
    }
    for (const SquareIndex index : bare) {
        giveGround(index, index < up_ && !at(index).indoors ? keys_->clearedLand : keys_->floor);
    }
}

/// The ground floor's squares stand for their columns. A craft is one structure, even if its parts do not touch.
void Draft::findStructures(PrefabKind kind) {
    const bool isCraft = kind == PrefabKind::Ufo || kind == PrefabKind::Transport;
    forSquares(0, [&](SquareIndex index, Square& square) {
        bool built = square.indoors || (isCraft && square.is.divides);
        for (SquareIndex above = index; !built && hasLevelAbove(above); above += up_) {
            built = !at(above + up_).air;
        }
        square.seen = !built || kind == PrefabKind::Facility;
    });
    auto& structures = blueprint_.structures;
    forSquares(0, [&](SquareIndex start, const Square& square) {
        if (square.seen) {
            return;
        }
        if (structures.empty() || (!isCraft && structures.size() < mostPlanParts)) {
            structures.push_back({pointOf(start), pointOf(start)});
        }
        for (const SquareIndex column : flood(start, [](const Square& /*next*/) { return true; })) {
            structures.back().include(pointOf(column));
            for (SquareIndex index = column; index < std::ssize(squares_); index += up_) {
                const bool isPart = !at(index).air || at(index).indoors;
                at(index).cell.structure = static_cast<std::uint8_t>(isPart ? structures.size() : 0);
            }
        }
    });
}

} // namespace lw::rules
