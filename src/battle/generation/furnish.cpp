#include "battle/generation/furnish.hpp"

#include <utility>

namespace lw::battle {
namespace {

using rules::Compass;
using rules::PlanPoint;
using rules::Siting;

/// A row of shelves or pews is broken by a gangway after so many cells.
constexpr int longestFurnitureRow = 7;
/// In a room this wide, two can pass in an aisle.
constexpr int widthForBroadAisles = 9;

const rules::RoomMark& nearestMark(const rules::PlanRoom& room, PlanPoint to) {
    return *std::ranges::min_element(room.marks, {}, [&](const rules::RoomMark& mark) {
        return (mark.at.x - to.x) * (mark.at.x - to.x) + (mark.at.y - to.y) * (mark.at.y - to.y);
    });
}

/// Calls `visit(point, side)` for each cell around a rectangle, clockwise. A corner has no side.
void forCellsAround(PlanPoint corner, PlanPoint size, auto visit) {
    PlanPoint at = corner + PlanPoint{-1, -1};
    for (const Compass heading : allOf<Compass>()) {
        const Cell step = neighbours[static_cast<std::size_t>(heading)];
        for (int i = 0; i <= (step.x != 0 ? size.x : size.y); ++i) {
            visit(at, i == 0 ? std::nullopt : std::optional(turnedClockwise(heading, 3)));
            at = at + PlanPoint{step.x, step.y};
        }
    }
}

/// Counts the unbroken stretches of open cells around a thing that touch its sides. If there is only one, every way
/// that led through its cells can go round it.
class OpenStretches {
public:
    /// The first cell is a corner.
    void add(bool open, bool touches) {
        startsOpen_ = started_ ? startsOpen_ : open;
        started_ = true;
        if (!open) {
            firstTouches_ = broken_ ? firstTouches_ : touching_;
            broken_ = true;
            closed_ += std::exchange(touching_, false) ? 1 : 0;
        }
        touching_ = touching_ || (open && touches);
    }

    bool unbroken() const { return !broken_; }
    int count() const { return closed_ + (touching_ && !(startsOpen_ && firstTouches_) ? 1 : 0); }

private:
    bool started_ = false;
    bool startsOpen_ = false;
    bool broken_ = false;
    bool firstTouches_ = false;
    bool touching_ = false;
    int closed_ = 0;
};

} // namespace

void Furnisher::furnish(const rules::PlanRoom& room, const rules::RoomMark& mark,
                        const rules::FurnishingRule& furnishing) {
    roomNumber_ = blueprint_[room.floor.front()].room;
    spots_.clear();
    int floorM2 = 0;
    for (const PlanPoint at : room.floor) {
        if (&nearestMark(room, at) != &mark) {
            continue;
        }
        part_ = floorM2++ == 0 ? rules::PlanBox{at, at} : part_;
        part_.include(at);
        if (!blueprint_[at].keptClear) {
            spots_.push_back(at);
            std::swap(spots_.back(), random_.pick(spots_));
        }
    }
    for (const rules::Furniture& furniture : furnishing.furniture) {
        const double forItsSize = furniture.everyM2 > 0 ? floorM2 / furniture.everyM2 : furniture.count;
        const int count = std::clamp(static_cast<int>(forItsSize), 1, furniture.count);
        if (!spots_.empty() && random_.chance(furniture.chance)) {
            furniture.at == Siting::Rows ? lineUp(furniture, count) : scatter(furniture, count);
        }
    }
}

Furnisher::Piece Furnisher::pieceOf(Feature feature, Compass facing, PlanPoint corner) const {
    return {feature, facing, corner, PlanFrame::sizeOnPlan(field_.traitsOf(feature), facing)};
}

/// Each spot is tried once, so the work is bounded by the floor, whatever the count.
void Furnisher::scatter(const rules::Furniture& furniture, int count) {
    Feature feature = pick(furniture.feature);
    const auto tryAt = [&](PlanPoint at) {
        const std::optional<Piece> piece = feature == Feature::None ? Piece() : pieceAt(at, feature, furniture);
        if (piece) {
            put(*piece, furniture);
            feature = pick(furniture.feature);
            --count;
        }
    };
    if (furniture.at == Siting::Middle) {
        const PlanPoint size = pieceOf(feature, facingInTheOpen(furniture), {}).size;
        tryAt({(part_.first.x + part_.last.x + 1 - size.x) / 2, (part_.first.y + part_.last.y + 1 - size.y) / 2,
               part_.first.level});
    }
    for (std::size_t i = 0; i < spots_.size() && count > 0; ++i) {
        tryAt(spots_[i]);
    }
}

/// Unless it is told otherwise, a thing has its width along the length of the room.
Compass Furnisher::facingInTheOpen(const rules::Furniture& furniture) const {
    const bool roomRunsEast = part_.last.x - part_.first.x >= part_.last.y - part_.first.y;
    return furniture.facing.value_or(roomRunsEast ? Compass::South : Compass::East);
}

std::optional<Furnisher::Piece> Furnisher::pieceAt(PlanPoint at, Feature feature, const rules::Furniture& furniture) {
    const Siting siting = furniture.at;
    if (siting == Siting::Wall || siting == Siting::Corner) {
        return pieceAtWall(at, feature, furniture);
    }
    const Compass facing = siting == Siting::Middle || furniture.facing ? facingInTheOpen(furniture)
                                                                        : static_cast<Compass>(random_.index(4));
    const Piece piece = pieceOf(feature, facing, at);
    return fits(piece, siting == Siting::Middle) ? std::optional(piece) : std::nullopt;
}

std::optional<Furnisher::Piece> Furnisher::pieceAtWall(PlanPoint at, Feature feature,
                                                       const rules::Furniture& furniture) const {
    const bool inCorner = furniture.at == Siting::Corner;
    const rules::PlanCell& cell = blueprint_[at];
    if (cell.wallsBeside == 0 || !isFree(at)) {
        return std::nullopt;
    }
    for (const Compass back : allOf<Compass>()) {
        if (!cell.hasWallTo(back) || furniture.facing.value_or(opposite(back)) != opposite(back) ||
            (inCorner && !cell.hasWallTo(turnedClockwise(back, 1)) && !cell.hasWallTo(turnedClockwise(back, 3)))) {
            continue;
        }
        // It reaches away from the walls that the spot touches.
        Piece piece = pieceOf(feature, opposite(back), at);
        piece.corner.x -= cell.hasWallTo(Compass::East) && back != Compass::West ? piece.size.x - 1 : 0;
        piece.corner.y -= cell.hasWallTo(Compass::South) && back != Compass::North ? piece.size.y - 1 : 0;
        if (fits(piece) && isBackedByWall(piece)) {
            return piece;
        }
    }
    return std::nullopt;
}

/// And has something to face that is open.
bool Furnisher::isBackedByWall(const Piece& piece) const {
    bool backed = true;
    bool usable = false;
    forCellsAround(piece.corner, piece.size, [&](PlanPoint at, std::optional<Compass> side) {
        const Cell cell = frame_.cellOf(at);
        backed = backed && (side != opposite(piece.facing) || field_.traitsAt(cell).dividesRooms());
        usable = usable || (side == piece.facing && field_.walkable(cell));
    });
    return backed && usable;
}

/// A walk is left between the rows and the walls.
void Furnisher::lineUp(const rules::Furniture& furniture, int count) {
    const Compass facing = facingInTheOpen(furniture);
    const bool eastward = runsNorthOrSouth(facing);
    const PlanPoint span{part_.last.x - part_.first.x, part_.last.y - part_.first.y};
    const int length = eastward ? span.x : span.y;
    const int breadth = eastward ? span.y : span.x;
    int thickest = 1;
    for (const auto& option : furniture.feature.options) {
        thickest = std::max<int>(thickest, field_.traitsOf(option.value).length);
    }
    const int pitch = thickest + (breadth + 1 >= widthForBroadAisles || !furniture.with.empty() ? 2 : 1);
    const int spare = std::max(0, breadth - 1 - thickest) % pitch;
    for (int across = 1 + spare / 2; across + thickest <= breadth && count > 0; across += pitch) {
        for (int along = 1, sinceGangway = 0; along < length && count > 0;) {
            const PlanPoint offset = eastward ? PlanPoint{along, across} : PlanPoint{across, along};
            const Piece piece = pieceOf(pick(furniture.feature), facing, part_.first + offset);
            const int width = field_.traitsOf(piece.feature).width;
            const bool stands = sinceGangway < longestFurnitureRow && along + width <= length && fits(piece);
            if (stands) {
                put(piece, furniture);
                --count;
            }
            along += stands ? width : 1;
            sinceGangway = stands ? sinceGangway + width : 0;
        }
    }
}

bool Furnisher::isFree(PlanPoint at) const {
    return blueprint_.contains(at) && blueprint_[at].room == roomNumber_ && !blueprint_[at].keptClear &&
           field_[frame_.cellOf(at)].feature == Feature::None;
}

bool Furnisher::fits(const Piece& piece, bool clearAllRound) const {
    for (int y = 0; y < piece.size.y; ++y) {
        for (int x = 0; x < piece.size.x; ++x) {
            if (!isFree(piece.corner + PlanPoint{x, y})) {
                return false;
            }
        }
    }
    OpenStretches stretches;
    forCellsAround(piece.corner, piece.size, [&](PlanPoint at, std::optional<Compass> side) {
        stretches.add(field_.walkable(frame_.cellOf(at)), side.has_value());
    });
    return clearAllRound ? stretches.unbroken() : stretches.count() == 1 || field_.traitsOf(piece.feature).walkable;
}

/// What goes with it is put before it, then behind it, and then at its ends.
void Furnisher::put(const Piece& piece, const rules::Furniture& furniture) {
    if (piece.feature == Feature::None) {
        return;
    }
    frame_.place(field_, piece.corner, piece.feature, piece.facing);
    int left = furniture.with.empty() ? 0 : furniture.withCount;
    for (const unsigned quarters : {0U, 2U, 1U, 3U}) {
        if (left == 0) {
            break;
        }
        const Compass wanted = turnedClockwise(piece.facing, quarters);
        forCellsAround(piece.corner, piece.size, [&](PlanPoint at, std::optional<Compass> side) {
            if (left > 0 && side == wanted) {
                if (const Piece beside = pieceOf(pick(furniture.with), opposite(wanted), at); fits(beside)) {
                    frame_.place(field_, at, beside.feature, beside.facing);
                    --left;
                }
            }
        });
    }
}

} // namespace lw::battle
