#include "battle/true_state/traffic.hpp"

#include "battle/true_state/steps.hpp"
#include "battle/true_state/vehicles.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

/// Someone this near to the middle of a cell is still in the way of anyone who would enter it.
constexpr double inTheWayM = 0.72;
constexpr double shoulderM = 0.3;
/// Nobody who is further than this from a cell can be in it, or stepping into it.
constexpr double longestReachM = 2.3;

constexpr Duration sidestepTime = 500ms;
/// One who has only paused is given this long to move on.
constexpr Duration waitForMate = 200ms;
/// Enemies usually settle it by fighting.
constexpr Duration waitForEnemy = 3s;
constexpr Duration detourPeriod = 500ms;

/// A detour rejoins the path within this many cells, and adds no more than this many steps.
constexpr std::size_t detourRejoinsBy = 6;
constexpr std::size_t detourAdds = 2;

bool isRooted(const Agent& agent) {
    return agent.profile.runMps == 0;
}

bool isWaiting(const Agent& agent) {
    return agent.body.blockedFor > Duration{} && !agent.body.step && !agent.intent().path.empty();
}

bool isDiagonal(Cell from, Cell to) {
    return from.level == to.level && from.x != to.x && from.y != to.y;
}

/// Whether a step cuts the corner of a cell.
bool grazes(const CellStep& step, Cell cell) {
    const Cell from = cellAt(step.from);
    return isDiagonal(from, step.to) &&
           (cell == Cell{from.x, step.to.y, from.level} || cell == Cell{step.to.x, from.y, from.level});
}

bool bars(const Agent& other, const Agent& mover, Cell cell) {
    if (isRooted(other) && withinOnLevel(other.body.position, centreOf(cell), other.unit->radiusM + shoulderM)) {
        // One who starts against something that large may still walk away from it.
        return distance(other.body.position, centreOf(cell)) <= distance(other.body.position, mover.body.position);
    }
    return other.body.cell() == cell || withinOnLevel(other.body.position, centreOf(cell), inTheWayM) ||
           (other.body.step && grazes(*other.body.step, cell));
}

class Traffic {
public:
    Traffic(BattleState& state, Agent& agent) : state_(state), agent_(agent), body_(agent.body) {}

    void takeNextCell(Intent& intent) {
        Path& path = intent.path;
        if (!canStepTo(path.back()) || waitsForVehicle(path)) {
            return;
        }
        avoidBrushingPast(path);
        Agent* other = occupantOf(path.back(), agent_);
        if (other && isTimeForDetour(*other) && takeDetour(path)) {
            other = nullptr;
        }
        const Duration takes = timeToChangeLevel(state_.field, body_, path.back());
        if (body_.step && (other || takes > Duration{})) {
            return;
        }
        if (other) {
            body_.blockedFor += tickLength;
            getPast(*other, intent);
        } else if (canStepTo(path.back())) {
            beginStep(state_, agent_, path.back(), takes);
            path.pop_back();
        }
    }

    void settle() {
        const Cell here = body_.cell();
        const Agent* sharer = firstNear(here, [&](const Agent& other) {
            return other.id != agent_.id && other.body.cell() == here &&
                   (other.id < agent_.id || isRooted(other) || other.arms.onGun);
        });
        if (sharer && !agent_.arms.onGun) {
            leaveSharedCell();
        } else if (!body_.wayBack.empty()) {
            stepBack();
        }
    }

private:
    Agent* firstNear(Cell cell, auto suits) const {
        const Spot centre = centreOf(cell);
        const auto found = state_.crowd.firstNear(centre, longestReachM, state_.agents.size(), [&](std::size_t place) {
            const Agent& each = state_.agents[place];
            return within(each.body.position, centre, longestReachM) && each.isInTheOpen() && !each.unit->vehicle &&
                   suits(each);
        });
        return found ? &state_.agents[*found] : nullptr;
    }

    /// Whoever keeps `mover` out of the cell. Null if it is free.
    Agent* occupantOf(Cell cell, const Agent& mover) const {
        return firstNear(cell, [&](const Agent& other) { return other.id != mover.id && bars(other, mover, cell); });
    }

    /// It soon looks for a way round one. If there is none, it climbs over.
    bool waitsForVehicle(Path& path) {
        if (state_.vehicles.empty() || !isUnderVehicle(state_, centreOf(path.back())) ||
            isUnderVehicle(state_, body_.position)) {
            return false;
        }
        body_.blockedFor += tickLength;
        if (body_.blockedFor == detourPeriod) {
            path.clear();
        }
        return body_.blockedFor < waitForEnemy;
    }

    /// What it walks into, its side learns.
    bool canStepTo(Cell cell) {
        const bool can = state_.field.canStep(body_.cell(), cell);
        if (!can) {
            state_.memories[agent_.side].learnAround(state_.field, body_.cell());
        }
        return can;
    }

    /// Whether a move on one level needs no door opened, and meets neither fire nor anybody.
    bool isEasyStep(const Field& field, const Agent& mover, Cell from, Cell to) const {
        return field.canStep(from, to) && field.traitsAt(to).opensTo == Feature::None && field[to].fire == 0 &&
               !occupantOf(to, mover) &&
               (!isDiagonal(from, to) ||
                (!occupantOf({from.x, to.y, to.level}, mover) && !occupantOf({to.x, from.y, to.level}, mover)));
    }

    /// Makes two straight steps of a diagonal one that would graze somebody.
    void avoidBrushingPast(Path& path) const {
        const Cell from = body_.cell();
        const Cell to = path.back();
        if (!isDiagonal(from, to)) {
            return;
        }
        const Cell one{from.x, to.y, to.level};
        const Cell other{to.x, from.y, to.level};
        if (occupantOf(one, agent_)) {
            path.push_back(other);
        } else if (occupantOf(other, agent_)) {
            path.push_back(one);
        }
    }

    /// It follows someone who is going its way for a moment, before it tries to overtake.
    bool isTimeForDetour(const Agent& other) const {
        if (body_.blockedFor > Duration{}) {
            return body_.blockedFor % detourPeriod == Duration{};
        }
        return !isWaiting(other) && (!other.body.step || dot(other.body.heading, body_.heading) < 0);
    }

    /// Replaces the start of the path by the shortest free way to a later cell of it, if there is one.
    bool takeDetour(Path& path) const {
        struct Reached {
            Cell cell;
            std::size_t cameFrom = 0;
            std::size_t steps = 0;
        };
        const Field& field = state_.memories[agent_.side].field();
        const auto ahead = path.rbegin() + static_cast<std::ptrdiff_t>(std::min(path.size(), detourRejoinsBy));
        const auto firstFree = std::find_if(path.rbegin(), ahead, [&](Cell cell) { return !occupantOf(cell, agent_); });
        if (firstFree == ahead || firstFree->level != body_.cell().level) {
            return false;
        }
        const std::size_t mostSteps = static_cast<std::size_t>(firstFree - path.rbegin()) + 1 + detourAdds;
        std::vector<Reached> reached{{body_.cell()}};
        for (std::size_t i = 0; i < reached.size(); ++i) {
            const Reached at = reached[i];
            if (const auto joined = std::find(firstFree, ahead, at.cell); i > 0 && joined != ahead) {
                path.erase(std::prev(joined.base()), path.end());
                for (std::size_t back = i; back > 0; back = reached[back].cameFrom) {
                    path.push_back(reached[back].cell);
                }
                return true;
            }
            for (const Cell way : neighbours) {
                const Cell next = at.cell + way;
                const auto left = std::max(std::abs(next.x - firstFree->x), std::abs(next.y - firstFree->y));
                if (at.steps + 1 + static_cast<std::size_t>(left) <= mostSteps &&
                    std::ranges::find(reached, next, &Reached::cell) == reached.end() &&
                    isEasyStep(field, agent_, at.cell, next)) {
                    reached.push_back({next, i, at.steps + 1});
                }
            }
        }
        return false;
    }

    void getPast(Agent& other, Intent& intent) {
        const Cell next = intent.path.back();
        if (other.body.step || other.body.position != other.body.previous) {
            return;
        }
        if (isRooted(other) || (intent.path.size() == 1 && keepsItsPlace(other))) {
            // It has come as near as it can.
            intent.path.clear();
            intent.destination = centreOf(body_.cell());
            state_.memberOf(agent_).claim = intent.destination;
        } else if (other.body.cell() != next) {
            beginStep(state_, other, other.body.cell(), sidestepTime);
        } else if (body_.blockedFor < (agent_.isEnemyOf(other) ? waitForEnemy : waitForMate)) {
            return;
        } else if (isWaiting(other)) {
            turnCircle();
        } else if (const std::optional<Cell> aside = roomBeside(other, intent.path)) {
            makeWay(other, *aside, sidestepTime, false);
        } else if (state_.field.canStep(next, body_.cell()) && hasRoomToPass(next)) {
            const Duration takes = std::max(sidestepTime, timeToChangeLevel(state_.field, body_, next));
            makeWay(other, body_.cell(), takes, true);
            beginStep(state_, agent_, next, takes, true);
            intent.path.pop_back();
        }
    }

    /// Two pairs who passed side by side would swerve into each other.
    bool hasRoomToPass(Cell next) const {
        return !firstNear(next, [&](const Agent& other) {
            return other.body.step && other.body.step->passing && within(other.body.position, body_.position, 2);
        });
    }

    bool keepsItsPlace(const Agent& other) const {
        const std::optional<Spot>& claim = state_.memberOf(other).claim;
        return !isWaiting(other) && (other.side != agent_.side || (claim && cellAt(*claim) == other.body.cell()));
    }

    /// If it is one of several who each wait for the next one's cell, they all step together. Two is the usual number.
    void turnCircle() {
        std::vector<Agent*> circle;
        Duration takes = sidestepTime;
        for (Agent* each = &agent_; circle.empty() || each != &agent_;) {
            if (!each || !isWaiting(*each) || std::ranges::find(circle, each) != circle.end()) {
                return;
            }
            const Cell wanted = each->intent().path.back();
            if (!state_.field.canStep(each->body.cell(), wanted)) {
                return;
            }
            circle.push_back(each);
            takes = std::max(takes, timeToChangeLevel(state_.field, each->body, wanted));
            each = firstNear(wanted, [&](const Agent& holder) { return holder.body.cell() == wanted; });
        }
        if (!hasRoomToPass(agent_.intent().path.back())) {
            return;
        }
        for (Agent* each : circle) {
            beginStep(state_, *each, each->intent().path.back(), takes, circle.size() == 2);
            each->intent().path.pop_back();
        }
    }

    /// Where someone can stand to let a path by. One who blocks a door or stairs will even go ahead along it.
    std::optional<Cell> roomBeside(const Agent& other, const Path& path) const {
        const Field& field = state_.field;
        const Cell from = other.body.cell();
        const auto ahead = std::span(path).last(std::min(path.size(), detourRejoinsBy));
        std::optional<Cell> onThePath;
        for (const Cell way : neighbours) {
            const Cell to = from + way;
            if (!isEasyStep(field, other, from, to) || isPassage(field, to)) {
                continue;
            }
            if (std::ranges::find(ahead, to) == ahead.end()) {
                return to;
            }
            onThePath = to;
        }
        return isPassage(field, from) ? onThePath : std::nullopt;
    }

    void makeWay(Agent& other, Cell to, Duration takes, bool passing) {
        if (isPassage(state_.field, other.body.cell())) {
            other.body.wayBack.clear();
        } else {
            other.body.wayBack.push_back(other.body.cell());
        }
        beginStep(state_, other, to, takes, passing);
    }

    /// With no free cell beside it, it moves into a taken one, and so a heap spreads.
    void leaveSharedCell() {
        const Field& field = state_.field;
        const Cell here = body_.cell();
        const std::size_t first = agent_.id.number + static_cast<std::size_t>(state_.now / 1s);
        std::optional<Cell> best;
        for (std::size_t i = 0; i < neighbours.size(); ++i) {
            const Cell to = here + neighbours[(first + i) % neighbours.size()];
            if (field.canStep(here, to) && field.traitsAt(to).opensTo == Feature::None &&
                (!best || occupantOf(*best, agent_))) {
                best = to;
            }
        }
        if (best) {
            beginStep(state_, agent_, *best, sidestepTime);
        }
    }

    void stepBack() {
        const Cell to = body_.wayBack.back();
        const auto isPassingBy = [](const Agent& other) { return other.body.step || isWaiting(other); };
        if (to.level != body_.cell().level || !state_.field.canStep(body_.cell(), to)) {
            body_.wayBack.clear();
        } else if (!firstNear(to, isPassingBy) && isEasyStep(state_.field, agent_, body_.cell(), to)) {
            beginStep(state_, agent_, to, sidestepTime);
            body_.wayBack.pop_back();
        }
    }

    BattleState& state_;
    Agent& agent_;
    Body& body_;
};

} // namespace

void takeNextCell(BattleState& state, Agent& agent, Intent& intent) {
    Traffic(state, agent).takeNextCell(intent);
}

void settle(BattleState& state, Agent& agent) {
    if (!isRooted(agent)) {
        Traffic(state, agent).settle();
    }
}

} // namespace lw::battle
