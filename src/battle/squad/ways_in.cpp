#include "battle/squad/ways_in.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/walks.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// On a way with no doors, this many cells lie between the killing grounds that are tried.
constexpr std::size_t cellsBetweenGrounds = 8;
constexpr std::size_t mostGroundsTried = 8;
/// Nearer than this, the enemy would be among the defenders in a moment.
constexpr double leastAmbushRangeM = 4.5;
/// A door lets the enemy in one at a time, which is worth as much as this many posts.
constexpr double doorWorthPosts = 4;

constexpr std::size_t secondWayOneIn = 3;
/// A second way that is more than this many times as long as the first is not watched.
constexpr double longestDetour = 2;
constexpr double blockedAroundM = 2.5;

bool isNarrow(const Field& field, Cell cell) {
    const FeatureKind kind = field.traitsAt(cell).kind;
    return kind == FeatureKind::Door || kind == FeatureKind::Stairs;
}

/// The best killing ground on the last stretch of a way, whose cells run from the enemy to the defenders.
std::optional<WayIn> bestOnWay(const SquadControl& control, std::span<const Cell> way, std::size_t defenders,
                               const std::vector<Spot>& taken) {
    const Field& field = control.field;
    const rules::DoctrineRule& doctrine = control.doctrine;
    std::optional<WayIn> best;
    double bestScore = 0;
    std::size_t tried = 0;
    const std::size_t stretch = std::min(way.size(), static_cast<std::size_t>(doctrine.ambushForwardM));
    for (std::size_t forward = 1; forward < stretch && tried < mostGroundsTried; ++forward) {
        const Cell ground = way[way.size() - forward];
        const Cell before = way[way.size() - forward - 1];
        const bool narrow = isNarrow(field, before) && !isNarrow(field, ground);
        if (!narrow && (field[ground].room != 0 || forward % cellsBetweenGrounds != 0)) {
            continue;
        }
        ++tried;
        WayIn found{centreOf(ground)};
        // At the head or the foot of the stairs, the enemy has no heading on the plan.
        const Vec2 heading = before.level == ground.level ? direction(centreOf(before), found.killingGround) : Vec2{};
        found.posts = ambushPosts(field, {found.killingGround, doctrine.ambushRangeM, leastAmbushRangeM, taken},
                                  heading, defenders);
        const auto covered = std::ranges::count_if(
            found.posts, [&](Spot post) { return coverFrom(field, post, found.killingGround) == Cover::Low; });
        const double posts = static_cast<double>(std::ssize(found.posts) + covered) + (narrow ? doorWorthPosts : 0);
        const double score = posts * doctrine.lineCoverWorthM - static_cast<double>(forward);
        if (!found.posts.empty() && (!best || score > bestScore)) {
            best = std::move(found);
            bestScore = score;
        }
    }
    return best;
}

} // namespace

std::vector<WayIn> siteWaysIn(const SquadControl& control, Spot held, Spot enemy, std::size_t defenders) {
    const Field& field = control.field;
    const Spot home = nearestFreeSpot(field, held);
    const Cell origin = cellAt(nearestFreeSpot(field, enemy));
    const Path shortest = control.pathfinder.find(field, cellAt(home), origin).value_or(Path{});
    const std::optional<WayIn> main = bestOnWay(control, shortest, defenders, {});
    if (!main) {
        return {};
    }
    std::vector<WayIn> ways{*main};
    const std::size_t spared = defenders / secondWayOneIn;
    if (spared == 0 || field.at(main->killingGround).room == 0) {
        return ways;
    }
    const Walks round(field, home, longestDetour * static_cast<double>(shortest.size()),
                      [&](Cell cell) { return !withinOnLevel(centreOf(cell), main->killingGround, blockedAroundM); });
    std::vector<Spot> kept = main->posts;
    kept.resize(std::min(kept.size(), defenders - spared));
    if (std::optional<WayIn> second = bestOnWay(control, round.wayBackFrom(origin), spared, kept)) {
        ways.front().posts = kept;
        ways.push_back(std::move(*second));
    }
    return ways;
}

} // namespace lw::battle
