#include "battle/generation/structures.hpp"

#include "battle/generation/landscape.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr int widestRoom = 12;

constexpr double furnitureShare = 0.07;

/// A curved wall any thinner could be seen through between diagonal cells.
constexpr double hullThicknessM = 1.5;

/// Floor that has been laid but is not yet part of a room.
bool isBareFloor(const Tile& tile) {
    return tile.room == 0 && tile.feature == Feature::None &&
           (tile.ground == Ground::Floor || tile.ground == Ground::Deck);
}

/// Splits the floor inside `plot` into rooms. Doors come last, so that no later wall runs into one.
void partition(Field& field, const Plot& plot, Feature wall, Random& random) {
    if (std::max(plot.width(), plot.depth()) <= widestRoom) {
        addRoom(field, plot, wall == Feature::Hull ? Feature::Console : Feature::Crate, {}, random);
        return;
    }
    Plot line = plot;
    Plot before = plot;
    Plot after = plot;
    const auto axis = plot.width() >= plot.depth() ? &Cell::x : &Cell::y;
    const int cut = (plot.first.*axis + plot.last.*axis) / 2 + random.wholeBetween(-1, 1);
    line.first.*axis = line.last.*axis = cut;
    before.last.*axis = cut - 1;
    after.first.*axis = cut + 1;
    for (const Cell cell : line.cells()) {
        if (isBareFloor(field[cell])) {
            field.reshape(cell).feature = wall;
        }
    }
    partition(field, before, wall, random);
    partition(field, after, wall, random);
    cutDoor(field, line, random);
}

/// The floor and the outer walls of a building.
void raiseShell(Field& field, const Plot& plot, Feature wall) {
    const bool alien = wall == Feature::Hull;
    const std::uint8_t level = field.at(field.clamped(plot.centre())).heightDm;
    const Plot inside = plot.grown(-1);
    for (const Cell cell : plot.grown(1).cells()) {
        Tile& tile = field.reshape(cell);
        tile = {.ground = Ground::Dirt, .heightDm = level};
        if (plot.holds(cell)) {
            tile.ground = alien ? Ground::Deck : Ground::Floor;
            tile.feature = inside.holds(cell) ? Feature::None : wall;
        }
        const bool corner = !inside.holds({cell.x, inside.first.y}) && !inside.holds({inside.first.x, cell.y});
        if (tile.feature == Feature::Wall && !corner && (cell.x + cell.y) % 5 == 0) {
            tile.feature = Feature::Window;
        }
    }
    field.landmarks.push_back({alien ? Landmark::Kind::AlienBuilding : Landmark::Kind::Building, plot.centre(),
                               Vec2{plot.width() * 0.5, plot.depth() * 0.5}});
}

/// North, west, south and east.
std::array<Plot, 4> sidesOf(const Plot& plot) {
    return {{{plot.first, {plot.last.x, plot.first.y}},
             {plot.first, {plot.first.x, plot.last.y}},
             {{plot.first.x, plot.last.y}, plot.last},
             {{plot.last.x, plot.first.y}, plot.last}}};
}

void cutOppositeDoors(Field& field, const Plot& plot, Random& random) {
    const std::array<Plot, 4> sides = sidesOf(plot);
    const std::size_t front = random.index(sides.size());
    cutDoor(field, sides[front], random);
    cutDoor(field, sides[(front + 2) % sides.size()], random);
}

Cell axisNearest(Vec2 heading) {
    if (std::abs(heading.x) > std::abs(heading.y)) {
        return {heading.x > 0 ? 1 : -1, 0};
    }
    return {0, heading.y > 0 ? 1 : -1};
}

/// Tunnels straight out through the hull, a little off the middle so as to miss the inner walls.
void cutHatch(Field& field, Cell centre, int radiusM, Cell outwards) {
    Cell cell = centre + Cell{-3 * outwards.y, 3 * outwards.x};
    bool hung = false;
    for (int i = 0; i <= radiusM; ++i, cell = cell + outwards) {
        if (i >= radiusM - 3 && !field.walkable(cell)) {
            const bool door = !hung && field[cell].feature == Feature::Hull;
            field.reshape(cell).feature = door ? Feature::Door : Feature::None;
            hung = hung || door;
        }
    }
}

void wreck(Field& field, Spot centre, int radiusM, double damage, Random& random) {
    const Vec2 skid = turned({1, 0}, random.between(0, 360));
    for (int metres = radiusM; metres < radiusM + static_cast<int>(30 * damage); metres += 2) {
        forCellsWithin(field, centre + skid * metres, radiusM * 0.5, [&](Cell cell) {
            if (field[cell].ground != Ground::Deck && field[cell].ground != Ground::Water) {
                field.reshape(cell).ground = Ground::Scorched;
                field.reshape(cell).feature = random.chance(0.05) ? Feature::Rubble : Feature::None;
            }
        });
    }
    for (int hole = 0; hole < static_cast<int>(damage * 4); ++hole) {
        const Spot rim = centre + turned(skid, random.between(0, 360)) * (radiusM - 0.75);
        forCellsWithin(field, rim, 1.8, [&](Cell cell) { field.reshape(cell).feature = Feature::Rubble; });
        field.raiseSmoke(rim, 2.5);
    }
    forCellsWithin(field, centre, radiusM + 9, [&](Cell cell) {
        if (random.chance(0.08 * damage)) {
            field.ignite(cell);
        }
    });
}

} // namespace

std::vector<Cell> Plot::cells() const {
    std::vector<Cell> all;
    for (int y = std::max(first.y, 0); y <= std::min(last.y, usualField - 1); ++y) {
        for (int x = std::max(first.x, 0); x <= std::min(last.x, usualField - 1); ++x) {
            all.push_back({x, y});
        }
    }
    return all;
}

void addRoom(Field& field, const Plot& plot, Feature furniture, Room room, Random& random) {
    std::vector<Cell> floor = plot.cells();
    std::erase_if(floor, [&](Cell cell) { return !isBareFloor(field[cell]); });
    if (floor.empty() || field.rooms.size() >= mostRooms) {
        return;
    }
    Vec2 sum;
    for (const Cell cell : floor) {
        sum = sum + centreOf(cell);
    }
    const Cell middle = cellAt(onLevel(sum * (1 / static_cast<double>(floor.size())), 0));
    room.centre = centreOf(middle);
    field.rooms.push_back(room);
    for (const Cell cell : floor) {
        // Furniture with floor all round it can block no door and cut off no corner.
        const bool clear = std::ranges::all_of(neighbours, [&](Cell step) { return field.walkable(cell + step); });
        Tile& tile = field.reshape(cell);
        tile.room = static_cast<RoomNumber>(field.rooms.size());
        if (clear && cell != middle && random.chance(furnitureShare)) {
            tile.feature = furniture;
        }
    }
}

void cutDoor(Field& field, const Plot& wall, Random& random) {
    const Cell across = wall.width() == 1 ? Cell{1, 0} : Cell{0, 1};
    std::vector<Cell> places = wall.cells();
    std::erase_if(places, [&](Cell cell) {
        return field.walkable(cell) || !field.walkable(cell + across) ||
               !field.walkable(cell + Cell{-across.x, -across.y});
    });
    if (!places.empty()) {
        field.reshape(random.pick(places)).feature = Feature::Door;
    }
}

void raiseBuilding(Field& field, const Plot& plot, Feature wall, Random& random) {
    raiseShell(field, plot, wall);
    partition(field, plot.grown(-1), wall, random);
    cutOppositeDoors(field, plot, random);
}

void raiseSanctum(Field& field, const Plot& plot, Random& random) {
    constexpr int ringWidth = 6;
    raiseShell(field, plot, Feature::Hull);
    const Plot hall = plot.grown(-ringWidth);
    const std::array<Cell, 4> cuts{plot.first, hall.first, hall.last, plot.last};
    std::vector<Plot> rooms;
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 3; ++column) {
            rooms.push_back({{cuts[column].x, cuts[row].y}, {cuts[column + 1].x, cuts[row + 1].y}});
        }
    }
    for (const Plot& room : rooms) {
        for (const Cell cell : room.cells()) {
            field.reshape(cell).feature = room.grown(-1).holds(cell) ? Feature::None : Feature::Hull;
        }
        addRoom(field, room.grown(-1), Feature::Console, {}, random);
    }
    // Each corner opens into both of its neighbours, which closes the ring.
    for (const std::size_t corner : {0U, 2U, 6U, 8U}) {
        const std::array<Plot, 4> sides = sidesOf(rooms[corner]);
        cutDoor(field, sides[corner < 3 ? 2 : 0], random);
        cutDoor(field, sides[corner % 3 == 0 ? 3 : 1], random);
    }
    for (const Plot& side : sidesOf(hall)) {
        cutDoor(field, side, random);
    }
    cutOppositeDoors(field, plot, random);
}

void landUfo(Field& field, Spot centre, int radiusM, Vec2 front, double damage, Random& random) {
    const Cell middle = cellAt(centre);
    const double radius = radiusM;
    clearGround(field, centre, radius + 2);
    forCellsWithin(field, centre, radius, [&](Cell cell) {
        Tile& tile = field.reshape(cell);
        tile.ground = Ground::Deck;
        tile.feature = within(centreOf(cell), centre, radius - hullThicknessM) ? Feature::None : Feature::Hull;
    });
    partition(field, Plot{middle, middle}.grown(radiusM - 2), Feature::Hull, random);
    cutHatch(field, middle, radiusM, axisNearest(front));
    if (radiusM >= 9) {
        cutHatch(field, middle, radiusM, axisNearest(front * -1));
    }
    field.landmarks.push_back({Landmark::Kind::Ufo, centre, {radius, radius}});
    wreck(field, centre, radiusM, damage, random);
}

void landTransport(Field& field, Spot ramp, Spot ahead) {
    constexpr int halfLength = 4;
    const Cell nose = axisNearest(ramp - ahead);
    const Cell middle = cellAt(ramp) + Cell{nose.x * (halfLength + 3), nose.y * (halfLength + 3)};
    const Cell half = nose.x == 0 ? Cell{1, halfLength} : Cell{halfLength, 1};
    clearGround(field, field.clamped(centreOf(middle)), halfLength + 3);
    clearGround(field, ramp, 3);
    const Plot body{middle + Cell{-half.x, -half.y}, middle + half};
    for (const Cell cell : body.cells()) {
        field.reshape(cell).feature = Feature::Fuselage;
    }
    field.landmarks.push_back(
        {Landmark::Kind::Transport, body.centre(), centreOf(half), centreOf(nose) - centreOf({0, 0})});
}

Emplacement digEmplacement(Field& field, Spot centre, Vec2 facing) {
    constexpr double innerM = 2.6;
    constexpr double outerM = 3.9;
    forCellsWithin(field, centre, outerM + 1, [&](Cell cell) {
        Tile& tile = field.reshape(cell);
        if (tile.ground == Ground::Deck) {
            return;
        }
        const double out = distance(centre, centreOf(cell));
        const bool parapet = out > innerM && out <= outerM && dot(direction(centre, centreOf(cell)), facing) > 0.1;
        tile = {.ground = Ground::Dirt,
                .feature = parapet ? Feature::Barricade : Feature::None,
                .heightDm = field.at(centre).heightDm};
    });
    return {centreOf(cellAt(centre + facing * 1.8)), facing};
}

} // namespace lw::battle
