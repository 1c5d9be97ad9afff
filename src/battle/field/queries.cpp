#include "battle/field/queries.hpp"

#include "battle/field/overlooks.hpp"
#include "battle/field/sight.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double elbowRoomM = 1.2;
constexpr double laneHalfWidthM = 1;
constexpr double ambushSpacingM = 2.2;
/// Ambushers keep within about 70 degrees of the enemy's heading, so that none fires towards another.
constexpr double aheadCosine = 0.35;
constexpr double touchyFragility = 0.05;
constexpr int runUpCells = 3;
/// Testing a point, often along a line of fire, is about as much work as looking at this many cells.
constexpr std::size_t cellsInATest = 4;

// Scores are in metres: how far it is worth walking for the thing.
constexpr double lowCoverWorth = 10;
constexpr double foliageWorth = 3;
constexpr double laneWorth = 5;
constexpr double sameRoomWorth = 30;

bool isFree(const Field& field, const Ring& ring, Cell cell) {
    return distance(ring.centre, centreOf(cell)) >= ring.innerM && isFitToStand(field, cell) &&
           std::ranges::none_of(ring.taken, [&](Spot spot) { return withinOnLevel(spot, centreOf(cell), elbowRoomM); });
}

/// The free point with the highest score that `suits`. The test is the costly part, so it runs best first.
template <class Score, class Suits>
std::optional<Spot> bestPoint(const Field& field, const Ring& ring, Score score, Suits suits) {
    std::vector<std::pair<double, std::size_t>> scored;
    // In a large battle, most of what is taken is too far off to crowd any cell of the ring.
    Ring near = ring;
    std::erase_if(near.taken, [&](Spot spot) { return !within(spot, ring.centre, ring.outerM + 2 * elbowRoomM); });
    forCellsWithin(field, ring.centre, ring.outerM, [&](Cell cell) {
        field.noteSearched(1);
        if (isFree(field, near, cell)) {
            scored.emplace_back(score(centreOf(cell)), field.indexOf(cell));
        }
    });
    std::ranges::make_heap(scored);
    for (; !scored.empty(); scored.pop_back()) {
        std::ranges::pop_heap(scored);
        field.noteSearched(cellsInATest);
        if (const Spot point = centreOf(field.cellOf(scored.back().second)); suits(point)) {
            return point;
        }
    }
    return std::nullopt;
}

bool inFoliage(const Field& field, Spot point) {
    return field.traitsOf(field.at(point).feature).foliageM > 0;
}

/// Higher for a point that is near the ring's centre, and in the same room.
double nearnessScore(const Field& field, const Ring& ring, Spot point) {
    const bool sameRoom = field.at(point).room == field.at(field.clamped(ring.centre)).room;
    return (sameRoom ? sameRoomWorth : 0) - distance(ring.centre, point);
}

double firingScore(const Field& field, const Ring& ring, Spot point, Spot target) {
    const Vec2 lane = direction(point, target);
    const bool sharesLane = std::ranges::any_of(
        ring.taken, [&](Spot spot) { return std::abs(cross(lane, spot - point)) < laneHalfWidthM; });
    return nearnessScore(field, ring, point) + (coverFrom(field, point, target) == Cover::Low ? lowCoverWorth : 0) +
           (inFoliage(field, point) ? foliageWorth : 0) - (sharesLane ? laneWorth : 0);
}

} // namespace

Cover coverFrom(const Field& field, Spot at, Spot threat) {
    const Vec2 towards = direction(at, threat);
    for (const double metres : {0.9, 1.7}) {
        const Cell cell = cellAt(at + towards * metres);
        const double solidM = field.contains(cell) ? field.traitsOf(field[cell].feature).solidM : 0;
        // What a stray shot would set off is worse than no cover.
        if (solidM > 0 && field.traitsAt(cell).blastM > 0 && field.traitsAt(cell).fragility >= touchyFragility) {
            return Cover::None;
        }
        if (solidM > 0) {
            return solidM < highCoverM ? Cover::Low : Cover::High;
        }
    }
    return Cover::None;
}

bool isExposed(const Field& field, Spot at, Spot threat) {
    return coverFrom(field, at, threat) == Cover::None &&
           pathOfShot(field, eyeAt(field, threat, rules::BodyPosture::Stand),
                      eyeAt(field, at, rules::BodyPosture::Crouch))
               .whole;
}

bool isPerilous(const Field& field, Cell cell) {
    const auto burns = [&](Cell step) { return field.contains(cell + step) && field[cell + step].fire > 0; };
    return field[cell].fire > 0 || field.isInComingBlast(centreOf(cell)) ||
           (cell.level > 0 && field.types()[field[cell].ground].flammability > 0 &&
            std::ranges::any_of(neighbours, burns));
}

bool isFitToStand(const Field& field, Cell cell) {
    return field.walkable(cell) && field.traitsAt(cell).kind == FeatureKind::Thing && !field.isOpenBelow(cell) &&
           !isPerilous(field, cell);
}

bool isDeadEnd(const Field& field, Cell cell) {
    const auto isWayOut = [&](Cell step) {
        Cell at = cell;
        for (int i = 0; i < runUpCells; ++i, at = at + step) {
            if (!field.canStep(at, at + step)) {
                return false;
            }
        }
        return true;
    };
    return std::ranges::count_if(neighbours, isWayOut) <= 1;
}

std::optional<Spot> nearestPoint(const Field& field, const Ring& ring) {
    return bestPoint(
        field, ring, [&](Spot point) { return nearnessScore(field, ring, point); }, [](Spot) { return true; });
}

std::optional<Spot> randomPoint(const Field& field, const Ring& ring, Random& random) {
    constexpr int tries = 24;
    for (int i = 0; i < tries; ++i) {
        const Vec2 heading = turned({1, 0}, random.between(0, 360));
        const Cell cell = cellAt(ring.centre + heading * random.between(ring.innerM, ring.outerM));
        if (field.contains(cell) && within(centreOf(cell), ring.centre, ring.outerM) && isFree(field, ring, cell) &&
            field[cell].room == field.at(field.clamped(ring.centre)).room) {
            return centreOf(cell);
        }
    }
    return std::nullopt;
}

std::optional<Spot> highestPoint(const Field& field, const Ring& ring, Spot overlooking, Spot from) {
    return bestPoint(
        field, ring,
        [&](Spot point) {
            return 4 * field.altitudeM(cellAt(point)) + (inFoliage(field, point) ? lowCoverWorth : 0) -
                   distance(from, point);
        },
        [&](Spot point) { return lineOfFire(field, point, overlooking); });
}

std::optional<Spot> hidePoint(const Field& field, const Ring& ring, Spot threat) {
    const auto covered = [&](Spot point) { return coverFrom(field, point, threat) != Cover::None; };
    return bestPoint(
        field, ring,
        [&](Spot point) { return nearnessScore(field, ring, point) + (covered(point) ? lowCoverWorth : 0); },
        [&](Spot point) {
            return field.at(point).room == field.at(field.clamped(ring.centre)).room &&
                   (covered(point) || inFoliage(field, point));
        });
}

std::optional<Spot> shelterPoint(const Field& field, const Ring& ring, Spot threat) {
    return bestPoint(
        field, ring, [&](Spot point) { return nearnessScore(field, ring, point); },
        [&](Spot point) {
            return field.at(point).room == field.at(field.clamped(ring.centre)).room &&
                   !isExposed(field, point, threat);
        });
}

std::optional<Spot> firingPosition(const Field& field, const Ring& ring, Spot target) {
    return bestPoint(
        field, ring, [&](Spot point) { return firingScore(field, ring, point, target); },
        [&](Spot point) { return overlooks(field, point, target); });
}

std::optional<Spot> ambushSpot(const Field& field, const Ring& ring, Spot target) {
    return bestPoint(
        field, ring,
        [&](Spot point) {
            return firingScore(field, ring, point, target) + (inFoliage(field, point) ? foliageWorth : 0);
        },
        [&](Spot point) {
            return overlooks(field, point, target) &&
                   (isAtWindow(field, point, target) || !isDeadEnd(field, cellAt(point)));
        });
}

std::vector<Spot> ambushPosts(const Field& field, const Ring& ring, Vec2 heading, std::size_t count) {
    const Spot target = ring.centre;
    const auto score = [&](Spot point) {
        // Straight ahead of a door, one is seen from the far side of it.
        const bool inLine = heading != Vec2{} && std::abs(cross(heading, point - target)) < 2 * laneHalfWidthM;
        return (coverFrom(field, point, target) == Cover::Low ? lowCoverWorth : 0) +
               (inFoliage(field, point) ? foliageWorth : 0) - (inLine ? laneWorth : 0) -
               std::abs(distance(point, target) - 0.75 * ring.outerM);
    };
    std::vector<Spot> posts;
    bestPoint(field, ring, score, [&](Spot point) {
        const auto hinders = [&](Spot post) {
            return within(post, point, ambushSpacingM) ||
                   std::abs(cross(direction(target, post), point - target)) < laneHalfWidthM;
        };
        if (posts.size() < count && (heading == Vec2{} || dot(heading, direction(target, point)) > aheadCosine) &&
            std::ranges::none_of(posts, hinders) && lineOfFire(field, point, target)) {
            posts.push_back(point);
        }
        return posts.size() >= count;
    });
    return posts;
}

std::optional<Spot> escapePoint(const Field& field, const Ring& ring, Spot threat) {
    return bestPoint(
        field, ring, [&](Spot point) { return distance(point, threat); },
        [&](Spot point) { return !isDeadEnd(field, cellAt(point)); });
}

Spot nearestFreeSpot(const Field& field, Spot point, std::vector<Spot> taken) {
    // Someone who is sent to a hole in a room's floor stays in that room.
    const Spot onField = field.clamped(point);
    Ring ring{.centre = field.at(onField).room != 0 ? onField : field.settled(point), .taken = std::move(taken)};
    // There may be none on a roof, and then the level below will do.
    for (;; --ring.centre.level) {
        for (const double outerM : {1.5, 4.0, 12.0, 2.0 * field.side()}) {
            ring.outerM = outerM;
            if (ring.centre.level > 0 && outerM > 4) {
                break;
            }
            if (const auto found = nearestPoint(field, ring)) {
                return *found;
            }
        }
        if (ring.centre.level == 0) {
            return ring.centre;
        }
    }
}

} // namespace lw::battle
