#include "battle/generation/connection.hpp"

#include "battle/generation/landscape.hpp"

#include <limits>
#include <queue>

namespace lw::battle {
namespace {

constexpr int anyCost = std::numeric_limits<int>::max();

/// A few fences, or a stream.
constexpr int mostCostOfAPocket = 40;

/// Anything smaller is not worth a gap in a fence.
constexpr std::size_t smallestPocket = 10;

/// For all pockets together, so that a maze of a map takes no longer than a town.
constexpr int mostCellsSearched = 100'000;

class Connector {
public:
    explicit Connector(Field& field) : field_(field), marks_(field.cellCount(), Mark::Unseen) {}

    void beginAt(Cell hub) {
        open(hub);
        flood(hub, Mark::Reached);
    }

    void join(Cell place) {
        if (markOf(place) != Mark::Reached) {
            cutWay({place}, anyCost);
        }
    }

    void joinPockets() {
        forCellsOf(field_, Plot::of(field_), [&](Cell cell) {
            if (markOf(cell) != Mark::Unseen || !field_.walkable(cell)) {
                return;
            }
            std::vector<Cell> pocket = flood(cell, Mark::CutOff);
            std::erase_if(pocket, [](Cell each) { return each.level > 0; });
            if (pocket.size() >= smallestPocket && searched_ < mostCellsSearched) {
                cutWay(pocket, mostCostOfAPocket);
            }
        });
    }

    void markTheRest() {
        for (int level = 0; level < mostLevels; ++level) {
            forCellsOf(field_, Plot::of(field_), [&](Cell below) {
                const Cell cell{below.x, below.y, level};
                if (field_.hasFloor(cell) && markOf(cell) != Mark::Reached && field_.walkable(cell)) {
                    field_.reshape(cell).outOfReach = true;
                }
            });
        }
    }

private:
    enum class Mark : std::uint8_t { Unseen, CutOff, Reached };

    struct Visit {
        int search = 0; ///< The rest is stale unless this is the current one.
        int cost = 0;
        std::size_t from = 0;
    };

    Mark& markOf(Cell cell) { return marks_[field_.indexOf(cell)]; }

    /// Follows only the moves that can be made both ways, so no drops.
    std::vector<Cell> flood(Cell from, Mark mark) {
        std::vector<Cell> cells;
        const auto enter = [&](Cell cell) {
            if (field_.contains(cell) && markOf(cell) < mark && field_.walkable(cell)) {
                markOf(cell) = mark;
                cells.push_back(cell);
            }
        };
        enter(from);
        for (std::size_t next = 0; next < cells.size();) {
            const Cell cell = cells[next++];
            for (const Cell step : std::span(neighbours).first(4)) {
                enter(cell + step);
            }
            if (field_.hasStairs(cell)) {
                enter(cell + oneLevel);
            }
            if (cell.level > 0 && field_.hasStairs(cell - oneLevel)) {
                enter(cell - oneLevel);
            }
        }
        return cells;
    }

    int costOfOpening(Cell cell) const {
        if (field_.walkable(cell)) {
            return 1;
        }
        const Tile& tile = field_[cell];
        if (field_.traitsAt(cell).dividesRooms() || tile.feature == Feature::Fuselage) {
            return tile.structure == 0 ? 30 : 100;
        }
        return tile.ground == Ground::Water || tile.feature == Feature::Cliff ? 12 : 6;
    }

    void open(Cell cell) {
        if (field_.walkable(cell)) {
            return;
        }
        const bool walled = field_.traitsAt(cell).dividesRooms();
        clearToStandOn(field_, cell);
        if (walled) {
            field_.place(cell, Feature::Door);
        }
    }

    /// Opens the cheapest way on the ground from any of `sources` to what has been reached.
    void cutWay(const std::vector<Cell>& sources, int mostCost) {
        using Entry = std::pair<int, std::size_t>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier;
        visits_.resize(field_.cellsOnALevel());
        ++search_;
        const auto offer = [&](std::size_t index, int cost, std::size_t from) {
            if (Visit& visit = visits_[index]; cost <= mostCost && (visit.search != search_ || cost < visit.cost)) {
                visit = {search_, cost, from};
                frontier.emplace(cost, index);
            }
        };
        for (const Cell source : sources) {
            offer(field_.indexOf(source), 0, field_.indexOf(source));
        }
        for (; !frontier.empty(); ++searched_) {
            const auto [cost, index] = frontier.top();
            frontier.pop();
            if (marks_[index] == Mark::Reached) {
                openWayBackFrom(index);
                return;
            }
            for (const Cell step : std::span(neighbours).first(4)) {
                if (const Cell next = field_.cellOf(index) + step; field_.contains(next)) {
                    offer(field_.indexOf(next), cost + costOfOpening(next), index);
                }
            }
        }
    }

    void openWayBackFrom(std::size_t index) {
        while (visits_[index].from != index) {
            index = visits_[index].from;
            open(field_.cellOf(index));
        }
        flood(field_.cellOf(index), Mark::Reached);
    }

    Field& field_;
    std::vector<Mark> marks_;
    std::vector<Visit> visits_;
    int search_ = 0;
    int searched_ = 0;
};

/// Gives each room a centre that can be stood on, if it has one, and returns the numbers of those that have none.
std::vector<RoomNumber> recentreRooms(Field& field) {
    constexpr int farthestMoveM = 16;
    std::vector<RoomNumber> lost;
    RoomNumber number = 0;
    for (Room& room : field.rooms) {
        ++number;
        const auto suits = [&](Cell cell) { return field[cell].room == number && field.walkable(cell); };
        const Spot was = room.centre;
        if (suits(cellAt(was))) {
            continue;
        }
        std::optional<Spot> best;
        forCellsWithin(field, was, farthestMoveM, [&](Cell cell) {
            if (suits(cell) && (!best || distance(centreOf(cell), was) < distance(*best, was))) {
                best = centreOf(cell);
            }
        });
        room.centre = best.value_or(was);
        if (!best) {
            lost.push_back(number);
        }
    }
    return lost;
}

/// `lost` is in rising order.
void strikeOutRooms(Field& field, const std::vector<RoomNumber>& lost) {
    if (lost.empty()) {
        return;
    }
    std::vector<RoomNumber> renumbered{0};
    std::vector<Room> kept;
    for (const Room& room : field.rooms) {
        const bool stays = !std::ranges::binary_search(lost, renumbered.size());
        if (stays) {
            kept.push_back(room);
        }
        renumbered.push_back(static_cast<RoomNumber>(stays ? kept.size() : 0));
    }
    field.rooms = std::move(kept);
    for (int level = 0; level < mostLevels; ++level) {
        forCellsOf(field, Plot::of(field), [&](Cell below) {
            if (const Cell cell{below.x, below.y, level}; field[cell].room >= lost.front()) {
                field.reshape(cell).room = renumbered[field[cell].room];
            }
        });
    }
}

} // namespace

void connect(Field& field, Spot hub, std::span<const Spot> places) {
    Connector connector(field);
    connector.beginAt(cellAt(hub));
    for (const Spot place : places) {
        connector.join(cellAt(onLevel(place, 0)));
    }
    connector.joinPockets();
    connector.markTheRest();
    strikeOutRooms(field, recentreRooms(field));
}

} // namespace lw::battle
