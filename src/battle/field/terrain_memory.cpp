#include "battle/field/terrain_memory.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// How far one can make out the inside of a room that one is not in.
constexpr double intoRoomM = 12;
constexpr double surfaceHeightM = 1.3;

bool isBuiltFloor(const Tile& tile) {
    return tile.ground == Ground::Floor || tile.ground == Ground::Deck;
}

/// The room that a cell is in, or for part of an inner wall a room beside it. 0 for outer walls and the open air.
std::uint8_t roomHiding(const Field& field, Cell cell) {
    std::uint8_t room = field[cell].room;
    if (room != 0 || !isBuiltFloor(field[cell])) {
        return room;
    }
    for (const Cell step : neighbours) {
        if (!Field::contains(cell + step) || !isBuiltFloor(field[cell + step])) {
            return 0;
        }
        room = room != 0 ? room : field[cell + step].room;
    }
    return room;
}

/// Looks at a point just in front of the cell, since the rest of a wall hides its middle from all but straight ahead.
bool canSeeCell(const Field& field, AirPoint eye, Cell cell) {
    const Vec2 offset = eye.at - centreOf(cell);
    const Spot front =
        Field::clamped(centreOf(cell) + Vec2{std::clamp(offset.x, -0.6, 0.6), std::clamp(offset.y, -0.6, 0.6)});
    const bool walledIn = cellAt(front) != cell && field.traitsOf(field.at(front).feature).solidM >= highCoverM;
    return !walledIn && clarity(field, eye, above(field, front, surfaceHeightM)) > 0;
}

} // namespace

template <class Learnt>
void TerrainMemory::correct(const Field& truth, Learnt isLearnt) {
    std::erase_if(mistakes_, [&](const Mistake& mistake) {
        if (!isLearnt(mistake)) {
            return false;
        }
        const Tile& tile = truth[mistake.cell];
        field_.setSurface(mistake.cell, tile.ground, tile.feature, tile.room);
        mistaken_[Field::indexOf(mistake.cell)] = false;
        return true;
    });
}

void TerrainMemory::knowEverything(const Field& truth) {
    mistakes_.clear();
    rebuild(truth);
}

void TerrainMemory::knowOnlyOutside(const Field& truth) {
    mistakes_.clear();
    for (std::size_t i = 0; i < fieldCells; ++i) {
        const Cell cell = Field::cellOf(i);
        if (const std::uint8_t room = truth[cell].feature == Feature::None ? 0 : roomHiding(truth, cell); room != 0) {
            mistakes_.push_back({cell, truth[cell].ground, Feature::None, room});
        }
    }
    rebuild(truth);
}

void TerrainMemory::rebuild(const Field& truth) {
    field_ = truth;
    mistaken_.reset();
    for (const Mistake& mistake : mistakes_) {
        checkLoaded(Field::contains(mistake.cell) && mistake.room >= 0 && mistake.room <= std::ssize(truth.rooms),
                    "a side remembers a place that is not on the battlefield");
        field_.setSurface(mistake.cell, mistake.ground, mistake.feature, static_cast<std::uint8_t>(mistake.room));
        mistaken_[Field::indexOf(mistake.cell)] = true;
    }
}

void TerrainMemory::noteChange(const Field& truth, Cell cell) {
    const Tile& real = truth[cell];
    const Tile& known = field_[cell];
    field_.copySmokeAndFire(cell, real);
    if ((known.feature != real.feature || known.ground != real.ground) && !mistaken_[Field::indexOf(cell)]) {
        mistakes_.push_back({cell, known.ground, known.feature, known.room});
        mistaken_[Field::indexOf(cell)] = true;
    }
}

void TerrainMemory::look(const Field& truth, AirPoint eye, double rangeM) {
    const int ownRoom = truth.at(eye.at).room;
    // Between a room and anywhere else there is usually a wall, and not trying the longer lines saves much work.
    const double throughOpeningM = std::min(rangeM, intoRoomM);
    correct(truth, [&](const Mistake& mistake) {
        return within(eye.at, centreOf(mistake.cell), mistake.room == ownRoom ? rangeM : throughOpeningM) &&
               canSeeCell(truth, eye, mistake.cell);
    });
}

void TerrainMemory::learnAround(const Field& truth, Cell cell) {
    correct(truth, [&](const Mistake& mistake) {
        return std::abs(mistake.cell.x - cell.x) <= 1 && std::abs(mistake.cell.y - cell.y) <= 1;
    });
}

void TerrainMemory::learnRoom(const Field& truth, std::size_t room) {
    correct(truth, [&](const Mistake& mistake) {
        return std::ranges::any_of(neighbours, [&](Cell step) {
            return Field::contains(mistake.cell + step) && truth[mistake.cell + step].room == room;
        });
    });
}

} // namespace lw::battle
