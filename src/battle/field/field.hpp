/// The ground that a battle is fought on: a square grid of cells, with its rooms, its smoke and its fires.
#pragma once

#include "battle/field/format_1.hpp"
#include "battle/field/geometry.hpp"
#include "battle/field/room.hpp"
#include "core/random.hpp"
#include "rules/battle/feature_rules.hpp"

#include <string>
#include <utility>
#include <vector>

namespace lw::battle {

using rules::Feature;
using rules::Ground;

inline constexpr int fieldSide = 128;
inline constexpr std::size_t fieldCells = std::size_t{fieldSide} * fieldSide;

using rules::FeatureTraits;
using rules::highCoverM;

struct Tile {
    Ground ground = Ground::Grass;
    Feature feature = Feature::None;
    std::uint8_t heightDm = 0;
    std::uint8_t room = 0;  ///< 0 under the sky, or else one more than its place in `Field::rooms`.
    std::uint8_t smoke = 0; ///< Seconds until it has cleared.
    std::uint8_t fire = 0;  ///< Seconds until it has burnt out.

    double heightM() const { return heightDm * 0.1; }
};

/// Something bigger than a cell, which the UI draws as one thing. Its walls are in the tiles.
struct Landmark {
    enum class Kind : std::uint8_t { Ufo, Transport, Building, AlienBuilding };
    friend constexpr auto namesOf(Kind /*tag*/) { return names("ufo", "transport", "building", "alien-building"); }

    Kind kind = Kind::Building;
    Vec2 centre;
    Vec2 halfSize;      ///< East to west, and north to south. A UFO is round.
    Vec2 heading{1, 0}; ///< Where a transport's nose points: along one of the axes.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, kind, centre, halfSize, heading); }
};

inline constexpr std::array<Cell, 8> neighbours{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

class Field {
public:
    /// Only for loading into.
    Field() = default;
    /// Flat, bare grass.
    explicit Field(const rules::FeatureTable& features) : features_(features) {}

    /// The table is not saved, so a field that has been loaded must be given it again.
    void useFeatures(const rules::FeatureTable& features) { features_ = features; }
    const FeatureTraits& traitsOf(Feature feature) const { return features_[feature]; }

    static constexpr bool contains(Cell cell) {
        return cell.x >= 0 && cell.y >= 0 && cell.x < fieldSide && cell.y < fieldSide;
    }
    static constexpr std::size_t indexOf(Cell cell) {
        return static_cast<std::size_t>(cell.y) * fieldSide + static_cast<std::size_t>(cell.x);
    }
    static constexpr Cell cellOf(std::size_t index) {
        return {static_cast<int>(index % fieldSide), static_cast<int>(index / fieldSide)};
    }

    /// The nearest point that is on the field.
    static Vec2 clamped(Vec2 point);

    const Tile& operator[](Cell cell) const { return tiles_[indexOf(cell)]; }
    const Tile& at(Vec2 point) const { return (*this)[cellAt(point)]; }
    bool walkable(Cell cell) const {
        return contains(cell) && traitsOf((*this)[cell].feature).walkable && (*this)[cell].ground != Ground::Water;
    }

    /// Whether `to` is a neighbour that can be entered without cutting a corner.
    bool canStep(Cell from, Cell to) const;

    /// For changes to the ground, its height or what stands on it.
    Tile& reshape(Cell cell);

    /// The cells that have been reshaped, or whose smoke or fire has changed, since this was last called. One may be
    /// listed more than once.
    std::vector<Cell> takeChangedCells() { return std::exchange(changed_, {}); }

    /// For a field that is a picture of another. Neither is listed as a change.
    void setSurface(Cell cell, Ground ground, Feature feature, std::uint8_t room);
    void copySmokeAndFire(Cell cell, const Tile& from) {
        Tile& tile = tiles_[indexOf(cell)];
        tile.smoke = from.smoke;
        tile.fire = from.fire;
    }

    /// Counts reshapings, so that what is derived from the field knows when it is stale.
    std::uint32_t revision() const { return revision_; }

    /// Counts the cells that searches have looked at, to limit each agent's work. Only differences
    /// within a tick mean anything, and it is not saved.
    void noteSearched(std::size_t cells) const { searched_ += cells; }
    std::size_t searched() const { return searched_; }

    /// Breaks whatever is too weak for the damage that reaches it, and may set it alight.
    void blast(Vec2 centre, double radiusM, double damage, double fireChance, Random& random);
    void raiseSmoke(Vec2 centre, double radiusM);
    void ignite(Cell cell);

    /// Lets a second pass: smoke thins, and fire spreads and burns out.
    void updateSmokeAndFire(Random& random);

    std::vector<Room> rooms;
    std::vector<Landmark> landmarks;
    Vec2 exit; ///< Where the squad came in, and leaves if it withdraws.
    Vec2 rally;
    Vec2 objective; ///< The middle of the site, as it looks from the air.
    bool night = false;

    template <class Archive>
    void serialize(Archive& archive, unsigned version) {
        Legend legend = version >= 2 ? presentLegend() : Legend{format1::grounds(), format1::features()};
        if (version >= 2) {
            fields(archive, legend.grounds, legend.features);
        }
        std::string packed = isLoading<Archive> ? std::string() : pack();
        fields(archive, packed, revision_, rooms, landmarks, exit, rally, objective, night);
        if constexpr (isLoading<Archive>) {
            unpack(packed, legend);
        }
    }

private:
    /// What the numbers in the packed tiles stand for. It is saved by name, so the enums are free to change.
    struct Legend {
        std::vector<Ground> grounds;
        std::vector<Feature> features;
    };

    static Legend presentLegend();
    /// The tiles as text, since an archive would take far longer over 100,000 separate numbers.
    std::string pack() const;
    void unpack(const std::string& packed, const Legend& legend);

    rules::FeatureTable features_;
    std::vector<Tile> tiles_ = std::vector<Tile>(fieldCells);
    std::vector<Cell> changed_;
    std::uint32_t revision_ = 0;
    mutable std::size_t searched_ = 0;
    bool mayHaveSmokeOrFire_ = true; ///< False only when no tile has smoke or fire.
};

/// Calls `visit` with each cell of the field whose centre is within the circle.
template <class Visit>
void forCellsWithin(Vec2 centre, double radiusM, Visit visit) {
    const Cell first = cellAt(Field::clamped(centre - Vec2{radiusM, radiusM}));
    const Cell last = cellAt(Field::clamped(centre + Vec2{radiusM, radiusM}));
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            if (within(centreOf({x, y}), centre, radiusM)) {
                visit(Cell{x, y});
            }
        }
    }
}

} // namespace lw::battle
