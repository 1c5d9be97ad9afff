#include "battle/field/terrain_memory.hpp"

#include <algorithm>
#include <utility>

namespace lw::battle {
namespace {

/// How far one can make out the inside of a building, from within or from beside it.
constexpr int intoRoomM = 12;
constexpr double surfaceHeightM = 1.3;

bool differ(const Tile& known, const Tile& real) {
    return known.feature != real.feature || known.ground != real.ground;
}

/// The room that a cell is in, or for part of an inner wall a room beside it. 0 for outer walls and the open air.
RoomNumber roomHiding(const Field& field, Cell cell) {
    RoomNumber room = field[cell].room;
    if (room != 0 || !field.types()[field[cell].ground].built) {
        return room;
    }
    for (const Cell step : neighbours) {
        const Cell next = cell + step;
        if (!field.contains(next) || field[next].structure != field[cell].structure ||
            (field[next].room == 0 && !field.traitsAt(next).dividesRooms())) {
            return 0;
        }
        room = room != 0 ? room : field[next].room;
    }
    return room;
}

bool isInOrBesideStructure(const Field& field, Cell cell) {
    const auto isBuilt = [&](Cell each) {
        return field.contains(each) && (field[each].room != 0 || field.traitsAt(each).dividesRooms());
    };
    return isBuilt(cell) || std::ranges::any_of(neighbours, [&](Cell step) { return isBuilt(cell + step); });
}

/// Looks at a point just in front of the cell, since the rest of a wall hides its middle from all but straight ahead.
bool canSeeCell(const Field& field, AirPoint eye, Cell cell) {
    const Vec2 offset = eye.at - Vec2(centreOf(cell));
    const Spot front =
        field.clamped(centreOf(cell) + Vec2{std::clamp(offset.x, -0.6, 0.6), std::clamp(offset.y, -0.6, 0.6)});
    const bool walledIn = cellAt(front) != cell && field.traitsAt(cellAt(front)).solidM >= storeyM;
    return !walledIn && clarity(field, eye, above(field, front, surfaceHeightM)) > 0;
}

} // namespace

void TerrainMemory::learn(const Field& truth, Cell cell) {
    if (differ(field_[cell], truth[cell])) {
        field_.setSurface(cell, truth[cell]);
    }
}

void TerrainMemory::knowEverything(const Field& truth) {
    field_ = truth;
    mayBeMistakenIndoors_ = false;
    mistakenOutdoors_.clear();
    lookedFrom_.clear();
}

void TerrainMemory::knowOnlyOutside(const Field& truth) {
    knowEverything(truth);
    mayBeMistakenIndoors_ = true;
    for (std::size_t i = 0; i < truth.cellCount(); ++i) {
        if (truth.tileNumber(i).feature == Feature::None) {
            continue;
        }
        const Cell cell = truth.cellOf(i);
        if (const RoomNumber room = truth.hasStairs(cell) ? 0 : roomHiding(truth, cell); room != 0) {
            field_.setSurface(cell, {.ground = truth.tileNumber(i).ground,
                                     .room = room,
                                     .heightDm = truth.tileNumber(i).heightDm,
                                     .structure = truth.tileNumber(i).structure});
        }
    }
}

void TerrainMemory::rebuild(const Field& truth) {
    checkLoaded(field_.side() == truth.side() && field_.rooms.size() == truth.rooms.size() &&
                    field_.landmarks.size() == truth.landmarks.size(),
                "a side remembers another battlefield");
    mayBeMistakenIndoors_ = true;
    mistakenOutdoors_.clear();
    lookedFrom_.clear();
    for (std::size_t i = 0; i < truth.cellCount(); ++i) {
        if (field_.tileNumber(i).room == 0 && differ(field_.tileNumber(i), truth.tileNumber(i))) {
            mistakenOutdoors_.push_back(truth.cellOf(i));
        }
    }
}

void TerrainMemory::noteChange(const Field& truth, Cell cell) {
    field_.copySmokeAndFire(cell, truth[cell]);
    if (!differ(field_[cell], truth[cell])) {
        return;
    }
    if (field_[cell].room != 0) {
        mayBeMistakenIndoors_ = true;
    } else if (std::ranges::find(mistakenOutdoors_, cell) == mistakenOutdoors_.end()) {
        mistakenOutdoors_.push_back(cell);
    }
}

void TerrainMemory::look(const Field& truth, AirPoint eye, double rangeM) {
    const Spot here = spotOf(truth, eye);
    if (mayBeMistakenIndoors_ && isInOrBesideStructure(truth, cellAt(here))) {
        lookIndoors(truth, cellAt(here));
    }
    // From a room there is usually a wall in the way, and not trying the longer lines saves much work.
    const double farthestM = truth.at(here).room == 0 ? rangeM : std::min<double>(rangeM, intoRoomM);
    std::erase_if(mistakenOutdoors_, [&](Cell cell) {
        if (within(here, centreOf(cell), farthestM) && canSeeCell(truth, eye, cell)) {
            learn(truth, cell);
        }
        return !differ(field_[cell], truth[cell]);
    });
}

/// A town has thousands of unseen cells, so this follows lines outwards rather than trying each.
void TerrainMemory::lookIndoors(const Field& truth, Cell from) {
    if (std::exchange(lookedAtRevision_, truth.revision()) != truth.revision()) {
        lookedFrom_.clear();
    }
    if (lookedFrom_.has(from)) {
        return;
    }
    // Gaps between the far ends of the lines are filled in from the next few steps.
    constexpr int rays = 8;
    bool clearAir = true;
    for (int i = -rays; i < rays; ++i) {
        const double slant = static_cast<double>(i) / rays;
        for (const Vec2 stride : {Vec2{1, slant}, Vec2{-slant, 1}, Vec2{-1, -slant}, Vec2{slant, -1}}) {
            clearAir = learnAlong(truth, from, stride) && clearAir;
        }
    }
    if (clearAir) {
        lookedFrom_.add(from);
    }
}

bool TerrainMemory::learnAlong(const Field& truth, Cell from, Vec2 stride) {
    for (int step = 1; step <= intoRoomM; ++step) {
        const Cell cell = cellAt(centreOf(from) + stride * step);
        if (!truth.contains(cell)) {
            break;
        }
        const Tile& real = truth[cell];
        if (real.smoke > 0) {
            return false;
        }
        if (const Tile& known = field_[cell]; known.room != 0 && differ(known, real)) {
            field_.setSurface(cell, real);
        }
        if (truth.traitsOf(real.feature).solidM > surfaceHeightM) {
            break;
        }
    }
    return true;
}

void TerrainMemory::learnAround(const Field& truth, Cell cell) {
    for (const Cell middle : {cell - oneLevel, cell, cell + oneLevel}) {
        if (truth.contains(middle)) {
            forCellsWithin(truth, centreOf(middle), 1.5, [&](Cell each) { learn(truth, each); });
        }
    }
}

void TerrainMemory::learnRoom(const Field& truth, std::size_t room) {
    const std::size_t first = truth.indexOf({0, 0, truth.rooms[room - 1].centre.level});
    for (std::size_t i = first; i < first + truth.cellsOnALevel(); ++i) {
        if (truth.tileNumber(i).room == room) {
            const Cell cell = truth.cellOf(i);
            learn(truth, cell);
            for (const Cell step : neighbours) {
                if (truth.contains(cell + step) && truth[cell + step].room != room) {
                    learn(truth, cell + step);
                }
            }
        }
    }
}

} // namespace lw::battle
