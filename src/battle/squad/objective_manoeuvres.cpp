#include "battle/squad/objective_manoeuvres.hpp"

#include "battle/field/queries.hpp"
#include "battle/squad/positions.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

// How near the team comes to its aim before it does something else.
constexpr double sweepsFromM = 32;
constexpr double sendsPairFromM = 26;
constexpr double securesFromM = 13;

constexpr double legSpacingM = 2;
constexpr Duration longestLeg = 25s;
constexpr Duration accompanyingLeg = 5s;

constexpr std::size_t workers = 2;
constexpr double perimeterM = 6;
constexpr Duration postsReviewedAfter = 30s;

constexpr Duration longestExtraction = 130s;

Signal signalToTravel(const SquadControl& control) {
    if (control.sneaks()) {
        return Signal::Sneak;
    }
    return control.hurries() ? Signal::Dash : Signal::Travel;
}

std::vector<Spot> threatsNearestTo(const SquadControl& control, Spot here) {
    std::vector<Spot> threats = control.board.warnings;
    std::ranges::transform(control.board.sightings(), std::back_inserter(threats), &EnemyReport::position);
    sortNearestFirst(threats, here);
    return threats;
}

/// The way is chosen once. If it were chosen for each leg, a team between two threats could go to and fro for ever.
void chooseRoute(SquadControl& control, Spot goal) {
    const Spot here = control.centre();
    const rules::Care care =
        control.tempo.care == rules::Care::Unseen && !control.sneaks() ? rules::Care::Covered : control.tempo.care;
    const Path way =
        control.pathfinder.find(control.field, cellAt(here), cellAt(goal), care, threatsNearestTo(control, here))
            .value_or(Path{});
    const auto leg = static_cast<std::size_t>(control.tempo.legM);
    control.plan.route = {goal};
    for (std::size_t end = way.size() % leg; end < way.size(); end += leg) {
        if (end > 0) {
            control.plan.route.push_back(centreOf(way[end]));
        }
    }
}

void sendOnNextLeg(SquadControl& control) {
    const Spot goal = nearestFreeSpot(control.field, *control.leadership.aim.at);
    std::vector<Spot>& route = control.plan.route;
    if (route.size() > 1 && control.leadership.aim.kind != SquadAim::Kind::Accompany) {
        route.pop_back();
    } else {
        chooseRoute(control, goal);
    }
    control.plan.target = goal;
    control.plan.phaseBegan = control.now;
    const Spot mark = route.size() > 1 ? goal : goal + direction(control.centre(), goal) * 15;
    control.taskAbreast(control.board.team(), signalToTravel(control), route.back(), mark, legSpacingM);
}

bool legIsOver(SquadControl& control) {
    const std::vector<SquadMember*> team = control.board.team();
    const auto there =
        std::ranges::count_if(team, [](const SquadMember* member) { return member->ready || member->takenOver; });
    if (control.leadership.aim.kind == SquadAim::Kind::Accompany) {
        return control.inPhase() > accompanyingLeg;
    }
    return 4 * there >= std::ssize(team) * (control.hurries() ? 1 : 3) || control.inPhase() > longestLeg;
}

bool anyoneBarsTheWay(const SquadControl& control) {
    const Spot here = control.centre();
    return positionToAttack(control) || std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
               return control.now - enemy.at < 2s &&
                      control.field.at(enemy.position).room == control.field.at(here).room &&
                      control.barsTheWay(enemy.position, here);
           });
}

/// The nearest first, or for a side that sneaks those who show least. The Leader is chosen last.
std::vector<SquadMember*> byFitnessToWork(SquadControl& control, Spot spot) {
    constexpr PerEnum<Role, int> showing{{3, 0, 2, 1}};
    std::vector<SquadMember*> team = control.board.team();
    std::ranges::sort(team, {}, [&](const SquadMember* member) {
        return std::tuple(member->takenOver, member->id == control.board.leader,
                          control.sneaks() ? showing[member->role] : 0, roughWalkM(member->position, spot), member->id);
    });
    return team;
}

void postPerimeter(SquadControl& control, std::span<SquadMember* const> guards, Spot spot) {
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const Vec2 front = enemy ? direction(spot, enemy->position) : direction(control.centre(), spot);
    for (std::size_t i = 0; i < guards.size(); ++i) {
        const Vec2 outwards = turned(front, 360.0 * static_cast<double>(i) / static_cast<double>(guards.size()));
        Spot post = control.field.clamped(spot + outwards * perimeterM);
        if (!control.field.walkable(cellAt(post)) ||
            control.field.at(post).structure != control.field.at(spot).structure) {
            post = spot + outwards * 2;
        }
        control.task(*guards[i], Signal::Guard, nearestFreeSpot(control.field, post), spot + outwards * 25);
    }
}

} // namespace

bool hasClosedIn(const SquadControl& control) {
    const SquadAim& aim = control.leadership.aim;
    if (aim.kind == SquadAim::Kind::Accompany) {
        return false;
    }
    const double visitsFromM = control.sneaks() && aim.kind == SquadAim::Kind::Visit ? sendsPairFromM : securesFromM;
    return within(control.centre(), *aim.at, aim.kind == SquadAim::Kind::Sweep ? sweepsFromM : visitsFromM);
}

void beginApproach(SquadControl& control) {
    control.enter(Phase::Approach);
    control.plan.route.clear();
    sendOnNextLeg(control);
}

bool continueApproach(SquadControl& control) {
    if (hasClosedIn(control)) {
        control.leadership.closedIn = true;
        return false;
    }
    if (control.inPhase() > 1s && anyoneBarsTheWay(control) && control.plan.reason != PlanReason::Ordered) {
        return false;
    }
    if (legIsOver(control)) {
        sendOnNextLeg(control);
    }
    return true;
}

void beginSecuring(SquadControl& control) {
    control.enter(Phase::Secure);
    const Spot spot = nearestFreeSpot(control.field, *control.leadership.aim.at);
    control.plan.target = spot;
    control.plan.sprung = !control.sneaks();
    const std::vector<SquadMember*> team = byFitnessToWork(control, spot);
    const std::size_t pair = std::min(workers, team.size());
    for (SquadMember* worker : std::span(team).first(pair)) {
        control.task(*worker, control.sneaks() ? Signal::Sneak : Signal::Work, spot,
                     spot + direction(control.centre(), spot) * 10);
    }
    if (control.sneaks()) {
        for (SquadMember* watcher : std::span(team).subspan(pair)) {
            control.task(*watcher, Signal::Sneak, watcher->position, spot);
        }
    } else {
        postPerimeter(control, std::span(team).subspan(pair), spot);
    }
}

bool continueSecuring(SquadControl& control) {
    const Spot spot = *control.plan.target;
    const bool worked = std::ranges::any_of(control.board.team(), [&](const SquadMember* member) {
        return member->tasking && member->tasking->post == spot;
    });
    const bool found = !control.plan.sprung && !control.sneaks();
    const bool staysOn = control.leadership.aim.kind == SquadAim::Kind::Hold;
    if (!worked || found || (!staysOn && control.inPhase() > postsReviewedAfter)) {
        return false;
    }
    return staysOn || control.hurries() || control.inPhase() < 2s || !anyoneBarsTheWay(control) ||
           std::ranges::any_of(
               control.board.team(),
               [&](const SquadMember* member) { return withinOnLevel(member->position, spot, perimeterM); });
}

void beginExtraction(SquadControl& control) {
    control.enter(Phase::Extract);
    control.plan.target = control.field.exit;
    const std::optional<EnemyReport> enemy = control.nearestEnemy();
    const Spot behind = enemy ? enemy->position : control.centre();
    control.taskAbreast(control.board.team(), Signal::Extract,
                        control.field.exit + direction(control.field.exit, behind) * 2, behind, 1.2);
}

bool continueExtraction(SquadControl& control) {
    const auto isThere = [&](const SquadMember& member) {
        return member.auxiliary || (!member.active && !member.isAttended(control.now)) ||
               within(member.position, control.field.exit, 2 * perimeterM);
    };
    const bool allIn = std::ranges::all_of(control.board.members, isThere) && !control.leadership.aim.awaitsPeople &&
                       control.inPhase() > 2s;
    if (!control.plan.recalled && (allIn || control.inPhase() > longestExtraction)) {
        control.plan.recalled = true;
        for (SquadMember& member : control.board.members) {
            if (member.active) {
                control.task(member, Signal::Abort, control.field.exit, control.field.objective);
            }
        }
    }
    return true;
}

} // namespace lw::battle
