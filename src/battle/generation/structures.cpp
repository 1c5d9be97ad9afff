#include "battle/generation/structures.hpp"

#include "battle/generation/landscape.hpp"

namespace lw::battle {
namespace {

constexpr int widestRoom = 12;
constexpr double furnitureShare = 0.07;
constexpr int transportLengthM = 9;
constexpr int rampM = 3;

/// Floor that has been laid but is not yet part of a room.
bool isBareFloor(const Tile& tile) {
    return tile.room == 0 && tile.feature == Feature::None &&
           (tile.ground == Ground::Floor || tile.ground == Ground::Deck);
}

/// Puts a door in the straight wall `wall`, somewhere with floor on both sides.
void cutDoor(Field& field, const Plot& wall, Random& random) {
    const Cell across = wall.width() == 1 ? Cell{1, 0} : Cell{0, 1};
    std::vector<Cell> places;
    forCellsOf(field, wall, [&](Cell cell) {
        if (!field.walkable(cell) && field.walkable(cell + across) && field.walkable(cell - across)) {
            places.push_back(cell);
        }
    });
    if (!places.empty()) {
        field.reshape(random.pick(places)).feature = Feature::Door;
    }
}

/// Splits the floor inside `plot` into rooms. Doors come last, so that no later wall runs into one.
void partition(Field& field, const Plot& plot, Feature wall, Random& random) {
    if (std::max(plot.width(), plot.depth()) <= widestRoom) {
        addRoom(field, plot, wall == Feature::Hull ? Feature::Console : Feature::Crate, random);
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
    forCellsOf(field, line, [&](Cell cell) { field.reshape(cell).feature = wall; });
    partition(field, before, wall, random);
    partition(field, after, wall, random);
    cutDoor(field, line, random);
}

Landmark landmarkOn(Landmark::Kind kind, const Plot& plot, Facing front) {
    return {kind, plot.centre(), {plot.width() * 0.5, plot.depth() * 0.5}, headingOf(front)};
}

Plot fuselageOf(const Landing& landing) {
    const Cell ahead = stepTowards(landing.nose);
    const Cell side{ahead.y, -ahead.x};
    const Cell tail = cellAt(landing.ramp) + times(ahead, rampM);
    return Plot::between(tail - side, tail + times(ahead, transportLengthM - 1) + side);
}

void raiseFuselage(Field& field, const Plot& body, std::uint8_t structure) {
    forCellsOf(field, body, [&](Cell cell) {
        clearFeature(field, cell);
        Tile& tile = field.reshape(cell);
        tile.feature = Feature::Fuselage;
        tile.structure = structure;
    });
}

/// Returns what the landmark's tiles have as their `structure`.
std::uint8_t addLandmark(Field& field, Landmark::Kind kind, const Plot& plot, Facing front) {
    if (field.landmarks.size() >= mostLandmarks) {
        return 0;
    }
    field.landmarks.push_back(landmarkOn(kind, plot, front));
    return static_cast<std::uint8_t>(field.landmarks.size());
}

/// The floor, the outer walls and the roof of a building.
void raiseShell(Field& field, const Plot& plot, Feature wall) {
    const bool alien = wall == Feature::Hull;
    const std::uint8_t level = field.at(field.clamped(plot.centre())).heightDm;
    const std::uint8_t structure =
        addLandmark(field, alien ? Landmark::Kind::AlienBuilding : Landmark::Kind::Building, plot, Facing::East);
    const Plot inside = plot.grown(-1);
    forCellsOf(field, plot.grown(1), [&](Cell cell) {
        raze(field, cell);
        field.reshape(cell) = {.ground = Ground::Dirt, .heightDm = level};
    });
    forCellsOf(field, plot, [&](Cell cell) {
        Tile& tile = field.reshape(cell);
        tile.ground = alien ? Ground::Deck : Ground::Floor;
        tile.feature = inside.holds(cell) ? Feature::None : wall;
        tile.structure = structure;
        const bool corner = !inside.holds(Cell{cell.x, inside.first.y}) && !inside.holds(Cell{inside.first.x, cell.y});
        if (tile.feature == Feature::Wall && !corner && (cell.x + cell.y) % 5 == 0) {
            tile.feature = Feature::Window;
        }
        field.reshape(cell + oneLevel) = {.ground = alien ? Ground::Plating : Ground::Roof, .structure = structure};
    });
}

void removeFloor(Field& field, Cell cell) {
    if (field.hasFloor(cell)) {
        clearFeature(field, cell);
        field.reshape(cell) = {.ground = Ground::Air};
    }
}

} // namespace

void addRoom(Field& field, const Plot& plot, Feature furniture, Random& random) {
    const Plot part = plot.sharedWith(Plot::of(field));
    if (part.area() == 0 || field.rooms.size() >= mostRooms) {
        return;
    }
    const Cell middle = cellAt(part.centre());
    field.rooms.push_back({.centre = centreOf(middle)});
    forCellsOf(field, part, [&](Cell cell) {
        if (!isBareFloor(field[cell])) {
            return;
        }
        // Furniture with floor all round it can block no door and cut off no corner.
        const bool clear = std::ranges::all_of(neighbours, [&](Cell step) { return field.walkable(cell + step); });
        Tile& tile = field.reshape(cell);
        tile.room = static_cast<RoomNumber>(field.rooms.size());
        if (clear && cell != middle && random.chance(furnitureShare)) {
            tile.feature = furniture;
        }
    });
}

void raiseBuilding(Field& field, const Plot& plot, Feature wall, Random& random) {
    raiseShell(field, plot, wall);
    partition(field, plot.grown(-1), wall, random);
    const Frontage house{plot, static_cast<Facing>(random.index(4))};
    cutDoor(field, house.part(0, 0, house.width(), 1).plot, random);
    cutDoor(field, house.part(0, house.depth() - 1, house.width(), 1).plot, random);
}

Plot Landing::zone() const {
    constexpr int halfWidthM = 3;
    const Cell ahead = stepTowards(nose);
    const Cell side = times({ahead.y, -ahead.x}, halfWidthM);
    return Plot::between(cellAt(ramp) - times(ahead, rampM) - side,
                         cellAt(ramp) + times(ahead, rampM + transportLengthM) + side);
}

void landTransport(Field& field, const Landing& landing) {
    clearGround(field, landing.zone());
    raiseFuselage(field, fuselageOf(landing),
                  addLandmark(field, Landmark::Kind::Transport, fuselageOf(landing), landing.nose));
}

void moveTransport(Field& field, const Landing& landing) {
    const auto transport = std::ranges::find(field.landmarks, Landmark::Kind::Transport, &Landmark::kind);
    if (transport == field.landmarks.end()) {
        return;
    }
    forCellsOf(field, plotOf(*transport), [&](Cell cell) { raze(field, cell); });
    *transport = landmarkOn(Landmark::Kind::Transport, fuselageOf(landing), landing.nose);
    raiseFuselage(field, fuselageOf(landing), static_cast<std::uint8_t>(transport - field.landmarks.begin() + 1));
}

Emplacement digEmplacement(Field& field, Spot centre, Vec2 facing) {
    constexpr double innerM = 2.6;
    const std::uint8_t level = field.at(centre).heightDm;
    forCellsWithin(field, centre, emplacementRadiusM + 1, [&](Cell cell) {
        if (field[cell].structure != 0) {
            return;
        }
        const double out = distance(centre, centreOf(cell));
        const bool parapet =
            out > innerM && out <= emplacementRadiusM && dot(direction(centre, centreOf(cell)), facing) > 0.1;
        clearFeature(field, cell);
        field.reshape(cell) = {
            .ground = Ground::Dirt, .feature = parapet ? Feature::Barricade : Feature::None, .heightDm = level};
    });
    return {centreOf(cellAt(centre + facing * 1.8)), facing};
}

void raze(Field& field, Cell cell) {
    for (int level = 1; level < mostLevels; ++level) {
        removeFloor(field, {cell.x, cell.y, level});
    }
    clearFeature(field, cell);
    Tile& tile = field.reshape(cell);
    tile.room = 0;
    tile.structure = 0;
}

void dropFloatingFloors(Field& field, const Plot& plot) {
    for (int level = 1; level < mostLevels; ++level) {
        CellSet held;
        std::vector<Cell> frontier;
        const auto hold = [&](Cell cell) {
            if (field.contains(cell) && field.hasFloor(cell) && !held.has(cell)) {
                held.add(cell);
                frontier.push_back(cell);
            }
        };
        forCellsOf(field, plot, [&](Cell cell) {
            if (field.traitsAt({cell.x, cell.y, level - 1}).kind != FeatureKind::Thing) {
                hold({cell.x, cell.y, level});
            }
        });
        while (!frontier.empty()) {
            const Cell cell = frontier.back();
            frontier.pop_back();
            std::ranges::for_each(std::span(neighbours).first(4), [&](Cell step) { hold(cell + step); });
        }
        forCellsOf(field, plot, [&](Cell cell) {
            if (!held.has({cell.x, cell.y, level})) {
                removeFloor(field, {cell.x, cell.y, level});
            }
        });
    }
}

} // namespace lw::battle
