#include "battle/squad/step_posts.hpp"

#include "battle/field/queries.hpp"
#include "battle/field/walks.hpp"
#include "battle/squad/room_entries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

constexpr double doorNearM = 2.2;
constexpr double spreadM = 2;
constexpr double coverNearM = 7;
/// How far it is worth walking for each kind of cover.
constexpr std::array<double, 3> coverWorthM{0, 14, 11};

/// The cheapest cells that are a short walk from the spot, and some way apart if there is room.
std::vector<Spot> spreadRound(const Field& field, Spot spot, std::size_t count, double apartM, auto costOf) {
    const Spot middle = nearestFreeSpot(field, spot);
    const Walks walks(field, middle, coverNearM + static_cast<double>(count) / 2,
                      [&](Cell cell) { return cell.level == middle.level; });
    std::vector<std::pair<double, std::size_t>> costs;
    for (const Walks::Reached& reached : walks.reached()) {
        const bool elsewhere = field[reached.cell].room != field.at(middle).room ||
                               (reached.metres > 0 && !isFitToStand(field, reached.cell));
        costs.emplace_back(reached.metres + (elsewhere ? 2 * coverNearM : 0) + costOf(centreOf(reached.cell)),
                           field.indexOf(reached.cell));
    }
    std::ranges::sort(costs);
    std::vector<Spot> posts;
    for (const double gapM : {apartM, 1.0}) {
        for (const auto& [cost, index] : costs) {
            const Spot post = centreOf(field.cellOf(index));
            if (posts.size() < count &&
                std::ranges::none_of(posts, [&](Spot other) { return distance(other, post) < gapM; })) {
                posts.push_back(post);
            }
        }
    }
    posts.resize(count, middle);
    return posts;
}

Spot threatOf(const Field& field, const Blackboard& board, const OrderStep& step) {
    const auto enemy = std::ranges::min_element(
        board.sightings(), {}, [&](const EnemyReport& each) { return distance(each.position, step.at); });
    return step.facing.value_or(enemy == board.sightings().end() ? field.objective : enemy->position);
}

Cover coverAt(const Field& field, Spot post, Spot threat, std::span<const VehicleFootprint> vehicles) {
    const auto shields = [&](const VehicleFootprint& vehicle) {
        return post.level == 0 && vehicle.entryM(post, direction(post, threat)).value_or(coverNearM) < 2;
    };
    return std::ranges::any_of(vehicles, shields) ? Cover::High : coverFrom(field, post, threat);
}

} // namespace

std::optional<RoomEntry> entryAt(const Field& field, Spot door, Spot from) {
    std::optional<RoomEntry> best;
    const auto costOf = [&](const RoomEntry& entry) {
        return std::pair(distance(centreOf(entry.threshold), door), -distance(centreOf(entry.inside), from));
    };
    forCellsWithin(field, door, doorNearM, [&](Cell cell) {
        for (const Cell way : std::span(neighbours).first(4)) {
            const RoomEntry entry{cell, cell + way};
            if (field.traitsAt(cell).kind == FeatureKind::Door && field.walkable(entry.inside) &&
                field.walkable(cell - way) && field[entry.inside].room != 0 &&
                field[entry.inside].room != field.at(from).room && (!best || costOf(entry) < costOf(*best))) {
                best = entry;
            }
        }
    });
    return best;
}

std::vector<Spot> postsFor(const Field& field, const Blackboard& board, const OrderStep& step, Spot from,
                           std::size_t count, std::span<const VehicleFootprint> vehicles) {
    const auto underVehicleM = [&](Spot post) {
        return std::ranges::any_of(vehicles, [&](const VehicleFootprint& each) { return each.holds(post, 0.3); })
                   ? 4 * coverNearM
                   : 0.0;
    };
    if (step.kind == StepKind::TakeCover) {
        const Spot threat = threatOf(field, board, step);
        return spreadRound(field, step.at, count, 1.4, [&](Spot post) {
            return underVehicleM(post) -
                   coverWorthM.at(static_cast<std::size_t>(coverAt(field, post, threat, vehicles)));
        });
    }
    const std::optional<RoomEntry> entry =
        step.kind == StepKind::Stack || step.kind == StepKind::GoIn ? entryAt(field, step.at, from) : std::nullopt;
    if (!entry) {
        return spreadRound(field, step.at, count, spreadM, underVehicleM);
    }
    if (step.kind == StepKind::Stack) {
        return stackPosts(field, board.search, *entry, count, 0);
    }
    std::vector<Spot> posts = cornerPosts(field, field[entry->inside].room, *entry, count, {});
    posts.resize(count, centreOf(entry->inside));
    return posts;
}

bool postHasCover(const Field& field, const Blackboard& board, const OrderStep& step, Spot post,
                  std::span<const VehicleFootprint> vehicles) {
    return coverAt(field, post, threatOf(field, board, step), vehicles) != Cover::None;
}

} // namespace lw::battle
