/// What blasts, fire and smoke do to a field.
#include "battle/field/field.hpp"

#include <algorithm>
#include <span>

namespace lw::battle {
namespace {

constexpr std::uint8_t smokeSeconds = 25;
constexpr std::uint8_t smokeOfFireSeconds = 4;
constexpr std::uint8_t fireSeconds = 14;
/// Of fuel that has been hit: time enough to run.
constexpr std::uint8_t fuseSeconds = 3;
constexpr double spreadChancePerSecond = 0.025;

/// Of a blast's damage, the share that reaches the floor above.
constexpr double ceilingShare = 0.6;
// The nearness to a blast, from 0 at its rim to 1 at its middle, at which it leaves soot and digs a crater.
constexpr double sootNearness = 0.4;
constexpr double craterNearness = 0.6;

bool canBeScorched(const Field& field, Cell cell) {
    const Tile& tile = field[cell];
    const rules::GroundTraits& ground = field.types()[tile.ground];
    return cell.level == 0 && tile.room == 0 && ground.walkable && !ground.built;
}

bool bearsLoad(const Field& field, Cell cell) {
    return field.contains(cell) && field.traitsAt(cell).dividesRooms();
}

bool isLitFuel(const Field& field, Cell cell) {
    return field[cell].fire > 0 && field.traitsAt(cell).blastM > 0;
}

} // namespace

void Field::blast(Spot centre, double radiusM, double damage, double fireChance, Random& random) {
    forCellsWithin(*this, centre, radiusM, [&](Cell cell) {
        const double nearness = 1 - distance(centre, centreOf(cell)) / radiusM;
        blastCell(cell, damage * nearness, fireChance, random);
        if (nearness > sootNearness && hasFloor(cell)) {
            reshape(cell).sooty = true;
        }
        if (nearness > craterNearness && canBeScorched(*this, cell)) {
            reshape(cell).ground = Ground::Scorched;
        }
    });
}

void Field::blastCell(Cell cell, double damage, double fireChance, Random& random) {
    if (const double flammability = flammabilityAt(cell);
        flammability > 0 && random.chance(fireChance * flammability)) {
        ignite(cell);
    } else if (damage >= traitsAt(cell).strength) {
        breakFeature(cell);
    }
    for (const auto& [floor, share] : {std::pair{cell, 1.0}, {cell + oneLevel, ceilingShare}}) {
        if (contains(floor) && damage * share >= types()[(*this)[floor].ground].strength) {
            breakFloor(floor);
        }
    }
}

void Field::breakFeature(Cell cell) {
    const FeatureTraits& traits = traitsAt(cell);
    if (traits.blastM > 0) {
        const std::uint8_t burning = (*this)[cell].fire;
        setFire(cell, burning > 0 ? std::min(burning, fuseSeconds) : fuseSeconds);
        return;
    }
    replaceFeature(cell, traits.breaksTo);
    if (traits.dividesRooms() && cell.level + 1 < mostLevels) {
        dropWhatIsUnsupported(cell + oneLevel);
        for (const Cell step : std::span(neighbours).first(4)) {
            if (bearsLoad(*this, cell + step + oneLevel)) {
                dropWhatIsUnsupported(cell + step + oneLevel);
            }
        }
    }
}

/// A floor spans a gap of two cells in the wall under it, and no more.
void Field::dropWhatIsUnsupported(Cell above) {
    const Cell below = above - oneLevel;
    if (!bearsLoad(*this, below) &&
        std::ranges::none_of(neighbours, [&](Cell step) { return bearsLoad(*this, below + step); })) {
        breakFloor(above);
    }
}

/// Stairs keep their landings, so that a fight cannot easily strand anyone upstairs.
void Field::breakFloor(Cell cell) {
    if (cell.level == 0 || types()[(*this)[cell].ground].strength == rules::unbreakable || hasStairs(cell) ||
        hasStairs(cell - oneLevel)) {
        return;
    }
    const bool bore = traitsAt(cell).dividesRooms();
    replaceFeature(cell, Feature::None);
    Tile& tile = reshape(cell);
    tile.ground = Ground::Air;
    tile.fire = 0;
    if (const Cell below = floorUnder(cell); (*this)[below].feature == Feature::None && walkable(below)) {
        reshape(below).feature = Feature::Rubble;
    }
    if (bore && cell.level + 1 < mostLevels) {
        dropWhatIsUnsupported(cell + oneLevel);
    }
}

/// It fills the cell, and rises one level if nothing is in the way.
void Field::addSmoke(Cell cell, std::uint8_t seconds) {
    for (const Cell each : {cell, cell + oneLevel}) {
        if (each == cell || (contains(each) && isOpenBelow(each))) {
            std::uint8_t& smoke = tiles_[indexOf(each)].smoke;
            smoke = std::max(smoke, seconds);
            smouldering_.push_back(indexOf(each));
            changed_.push_back(each);
        }
    }
}

void Field::raiseSmoke(Spot centre, double radiusM) {
    forCellsWithin(*this, centre, radiusM, [&](Cell cell) {
        const double thinning = 0.5 * distance(centre, centreOf(cell)) / radiusM;
        addSmoke(cell, static_cast<std::uint8_t>(smokeSeconds * (1 - thinning)));
    });
}

/// The ground floor itself does not burn.
double Field::flammabilityAt(Cell cell) const {
    const Tile& tile = (*this)[cell];
    const bool floorCanBurn = cell.level > 0 && !hasStairs(cell) && !hasStairs(cell - oneLevel);
    return std::max(traitsOf(tile.feature).flammability, floorCanBurn ? types()[tile.ground].flammability : 0);
}

void Field::setFire(Cell cell, std::uint8_t seconds) {
    tiles_[indexOf(cell)].fire = seconds;
    smouldering_.push_back(indexOf(cell));
    changed_.push_back(cell);
    noteIfAboutToExplode(cell);
}

void Field::noteIfAboutToExplode(Cell cell) {
    if (isLitFuel(*this, cell) && std::ranges::find(litFuel_, cell) == litFuel_.end()) {
        std::erase_if(litFuel_, [&](Cell each) { return !isLitFuel(*this, each); });
        litFuel_.push_back(cell);
    }
}

bool Field::isInComingBlast(Spot spot) const {
    // The blast is from the middle of the thing, which may be this far from the part that burns.
    constexpr double marginM = 1.5;
    return std::ranges::any_of(litFuel_, [&](Cell fuel) {
        return withinOnLevel(centreOf(fuel), spot, traitsAt(fuel).blastM + marginM) && isLitFuel(*this, fuel);
    });
}

void Field::ignite(Cell cell) {
    if (contains(cell) && flammabilityAt(cell) > 0 && (*this)[cell].fire == 0) {
        setFire(cell, fireSeconds);
    }
}

void Field::spreadFire(Cell cell, Random& random) {
    const auto spreadTo = [&](Cell next) {
        const double flammability = contains(next) ? flammabilityAt(next) : 0;
        if (flammability > 0 &&
            random.chance(spreadChancePerSecond * flammability * ((*this)[next].room == 0 ? sky.fire : 1))) {
            ignite(next);
        }
    };
    for (const Cell step : neighbours) {
        spreadTo(cell + step);
    }
    spreadTo(cell + oneLevel);
}

void Field::burnOut(Cell cell, std::vector<Detonation>& detonations) {
    const Tile& tile = (*this)[cell];
    const FeatureTraits& traits = traitsOf(tile.feature);
    if (traits.blastM > 0) {
        const Cell size = footprintOf(tile.feature, tile.facing);
        const Vec2 toMiddle{(size.x - 1) / 2.0 - tile.fromWest, (size.y - 1) / 2.0 - tile.fromNorth};
        detonations.push_back({clamped(centreOf(cell) + toMiddle), tile.feature});
        replaceFeature(cell, traits.breaksTo);
    } else if (traits.flammability > 0) {
        replaceFeature(cell, traits.burnsTo);
    }
    reshape(cell).sooty = true;
    if (canBeScorched(*this, cell)) {
        reshape(cell).ground = Ground::Scorched;
    } else if (types()[tile.ground].flammability > 0) {
        breakFloor(cell);
    }
}

std::vector<Detonation> Field::updateSmokeAndFire(Random& random) {
    // In the order of the cells, which is the same after a load.
    std::ranges::sort(smouldering_);
    smouldering_.erase(std::ranges::unique(smouldering_).begin(), smouldering_.end());
    std::erase_if(smouldering_, [&](std::size_t index) { return tiles_[index].smoke == 0 && tiles_[index].fire == 0; });
    std::vector<Cell> burning;
    for (const std::size_t index : smouldering_) {
        Tile& tile = tiles_[index];
        if (tile.smoke > 0) {
            --tile.smoke;
            changed_.push_back(cellOf(index));
        }
        if (tile.fire > 0) {
            burning.push_back(cellOf(index));
        }
    }
    std::vector<Detonation> detonations;
    for (const Cell cell : burning) {
        // Its floor may have fallen in meanwhile.
        if (Tile& tile = tiles_[indexOf(cell)]; tile.fire > 0) {
            spreadFire(cell, random);
            addSmoke(cell, smokeOfFireSeconds);
            if (--tile.fire == 0) {
                burnOut(cell, detonations);
            }
        }
    }
    return detonations;
}

} // namespace lw::battle
