/// The place where a battle is fought: a square grid of cells on four levels, with its rooms, its weather, its smoke
/// and its fires. Level 0 follows the land, and each level above it is a storey higher, and mostly air.
#pragma once

#include "battle/field/cell_set.hpp"
#include "battle/field/room.hpp"
#include "core/random.hpp"
#include "rules/battle/terms.hpp"

#include <string>
#include <utility>
#include <vector>

namespace lw::battle {

/// Something bigger than a cell, which the UI draws and cuts away as one thing. Its walls and floors are in the tiles.
struct Landmark {
    enum class Kind : std::uint8_t { Ufo, Transport, Building, AlienBuilding };
    friend constexpr auto namesOf(Kind /*tag*/) { return names("ufo", "transport", "building", "alien-building"); }

    Kind kind = Kind::Building;
    Vec2 centre;
    Vec2 halfSize;      ///< East to west, and north to south.
    Vec2 heading{1, 0}; ///< Where its nose or its front points: along one of the axes.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind, centre, halfSize, heading); }
};

inline constexpr std::size_t mostLandmarks = 255;
inline constexpr std::size_t mostRooms = 2000;

/// The weather over a field, with the multipliers of its `WeatherRule`.
struct Sky {
    rules::Weather weather = rules::Weather::Clear;
    double sight = 1;
    double hearing = 1;
    double fire = 1;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, weather, sight, hearing, fire); }
};

/// A fuel tank or the like that has gone up.
struct Detonation {
    Spot centre;
    Feature feature = Feature::None;
};

class Field {
public:
    /// Only for loading into, after `useTypes`.
    Field() = default;
    /// Flat, bare grass.
    explicit Field(const rules::TerrainTypes& types, int side = usualField);

    void useTypes(const rules::TerrainTypes& types) { types_ = types; }
    const rules::TerrainTypes& types() const { return *types_; }
    const FeatureTraits& traitsOf(Feature feature) const { return (*types_)[feature]; }
    const FeatureTraits& traitsAt(Cell cell) const { return traitsOf((*this)[cell].feature); }

    int side() const { return side_; }
    bool contains(Cell cell) const {
        const auto below = [](int value, int limit) {
            return static_cast<unsigned>(value) < static_cast<unsigned>(limit);
        };
        return below(cell.x, side_) && below(cell.y, side_) && below(cell.level, mostLevels);
    }

    /// Cells are numbered row by row, and level by level.
    std::size_t cellCount() const { return tiles_.size(); }
    std::size_t cellsOnALevel() const { return tiles_.size() / mostLevels; }
    std::size_t indexOf(Cell cell) const {
        const int index = (cell.level * side_ + cell.y) * side_ + cell.x;
        return static_cast<std::size_t>(index);
    }
    Cell cellOf(std::size_t index) const {
        const int row = static_cast<int>(index) / side_;
        return {static_cast<int>(index) % side_, row % side_, row / side_};
    }

    const Tile& operator[](Cell cell) const { return tiles_[indexOf(cell)]; }
    const Tile& tileNumber(std::size_t index) const { return tiles_[index]; }
    const Tile& at(Spot spot) const { return (*this)[cellAt(spot)]; }

    /// The nearest spot that is on the field. It may be in the air.
    Spot clamped(Spot spot) const;
    /// The same, on the first floor at or below its level.
    Spot settled(Spot spot) const;
    Cell floorUnder(Cell cell) const {
        while (cell.level > 0 && !hasFloor(cell)) {
            --cell.level;
        }
        return cell;
    }

    double altitudeM(Cell cell) const { return (*this)[{cell.x, cell.y}].heightM() + cell.level * storeyM; }
    bool hasFloor(Cell cell) const { return (*this)[cell].ground != Ground::Air; }
    bool hasStairs(Cell cell) const { return traitsAt(cell).kind == FeatureKind::Stairs; }
    /// Whether sight, shots and smoke pass between a cell and the one below it: through air, or down a stairwell.
    bool isOpenBelow(Cell cell) const { return cell.level > 0 && (!hasFloor(cell) || hasStairs(cell - oneLevel)); }

    bool walkable(Cell cell) const {
        if (!contains(cell)) {
            return false;
        }
        const Tile& tile = (*this)[cell];
        return traitsOf(tile.feature).walkable && (*types_)[tile.ground].walkable && !tile.outOfReach;
    }

    /// Whether `to` can be entered in one move: a neighbour, without cutting a corner; the other end of a flight of
    /// stairs; or the level below, over an open edge.
    bool canStep(Cell from, Cell to) const;

    /// Whether a lamp that is still whole shines on the spot.
    bool isLampLit(Spot spot) const;
    const std::vector<Cell>& lamps() const { return lamps_; }

    /// For changes to the ground, its height or a feature of one cell that gives no light.
    Tile& reshape(Cell cell);

    /// Stands any feature with its north-west corner on `corner`. All of it must be on the field.
    void place(Cell corner, Feature feature, Facing facing = Facing::East);
    /// East to west and north to south, in cells.
    Cell footprintOf(Feature feature, Facing facing) const;
    /// Changes the feature on a cell, and on the other cells that it takes, to one of the same size or of one cell.
    void replaceFeature(Cell cell, Feature feature);

    /// The cells that have been reshaped, or whose smoke or fire has changed, since this was last called. One may be
    /// listed more than once.
    std::vector<Cell> takeChangedCells() { return std::exchange(changed_, {}); }

    /// For a field that is a picture of another. Neither is listed as a change.
    void setSurface(Cell cell, const Tile& like);
    void copySmokeAndFire(Cell cell, const Tile& from) {
        Tile& tile = tiles_[indexOf(cell)];
        tile.smoke = from.smoke;
        tile.fire = from.fire;
        tile.sooty = from.sooty;
        noteIfAboutToExplode(cell);
    }

    /// Counts reshapings, so that what is derived from the field knows when it is stale.
    std::uint32_t revision() const { return revision_; }

    /// Counts the cells that searches have looked at, to limit each agent's work. Only differences
    /// within a tick mean anything, and it is not saved.
    void noteSearched(std::size_t cells) const { searched_ += cells; }
    std::size_t searched() const { return searched_; }

    /// Breaks whatever is too weak for the damage that reaches it, floors and ceilings too, and may set it alight.
    void blast(Spot centre, double radiusM, double damage, double fireChance, Random& random);
    /// Breaks the feature on a cell. What it held up comes down, and one that explodes catches fire first.
    void breakFeature(Cell cell);
    void raiseSmoke(Spot centre, double radiusM);
    void ignite(Cell cell);

    /// Whether something that is on fire will catch the spot when it explodes.
    bool isInComingBlast(Spot spot) const;

    /// Lets a second pass: smoke thins, and fire spreads and burns out. The caller sets off what has exploded.
    std::vector<Detonation> updateSmokeAndFire(Random& random);

    std::vector<Room> rooms;
    std::vector<Landmark> landmarks;
    Spot exit; ///< Where the squad came in, and leaves if it withdraws.
    Spot rally;
    Spot objective; ///< The middle of the site, as it looks from the air.
    bool night = false;
    Sky sky;

    template <class Archive>
    void serialize(Archive& archive, unsigned version) {
        Packed packed = isLoading<Archive> ? Packed() : pack();
        std::string tilesOfFormat1;
        if (version >= 2) {
            fields(archive, side_, packed.grounds, packed.features, packed.planes, lamps_, sky);
        } else {
            fields(archive, tilesOfFormat1);
        }
        std::uint32_t revision = revision_;
        fields(archive, revision, rooms, landmarks, exit, rally, objective, night);
        if constexpr (isLoading<Archive>) {
            version >= 2 ? unpack(packed) : unpackFormat1(tilesOfFormat1);
            revision_ = revision;
        }
    }

private:
    /// An archive would take far too long over a million separate numbers.
    struct Packed {
        /// Those that the tiles use, which are saved by id, since mods change their numbers.
        std::vector<Ref<rules::GroundRule>> grounds;
        std::vector<Ref<rules::FeatureRule>> features;
        std::vector<std::string> planes; ///< For each member of a tile, its runs of equal values.
    };

    Packed pack() const;
    void unpack(const Packed& packed);
    void unpackFormat1(const std::string& packed);
    void clearTiles();
    void checkTiles();

    double flammabilityAt(Cell cell) const;
    void addSmoke(Cell cell, std::uint8_t seconds);
    void setFire(Cell cell, std::uint8_t seconds);
    void noteIfAboutToExplode(Cell cell);
    void spreadFire(Cell cell, Random& random);
    void burnOut(Cell cell, std::vector<Detonation>& detonations);
    void blastCell(Cell cell, double damage, double fireChance, Random& random);
    void breakFloor(Cell cell);
    void dropWhatIsUnsupported(Cell above);

    Ref<rules::TerrainTypes> types_;
    int side_ = usualField;
    std::vector<Tile> tiles_;
    std::vector<Cell> lamps_; ///< Where any were placed.
    std::vector<Cell> changed_;
    std::vector<std::size_t> smouldering_; ///< The indexes of the tiles that have smoke or fire, in any order.
    std::vector<Cell> litFuel_;            ///< Where anything that explodes is on fire, or was, in any order.
    std::uint32_t revision_ = 0;
    mutable std::size_t searched_ = 0;
};

/// Calls `visit` with each cell of the centre's level whose middle is within the circle.
template <class Visit>
void forCellsWithin(const Field& field, Spot centre, double radiusM, Visit visit) {
    const Cell first = cellAt(field.clamped(centre - Vec2{radiusM, radiusM}));
    const Cell last = cellAt(field.clamped(centre + Vec2{radiusM, radiusM}));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (within(centreOf({x, y}), centre, radiusM)) {
                visit(Cell{x, y, first.level});
            }
        }
    }
}

} // namespace lw::battle
