#include "battle/squad/capture.hpp"

#include <algorithm>
#include <tuple>

namespace lw::battle {
namespace {




std::ptrdiff_t enemiesAbout(const SquadControl& c, Vec2 place) {
    return std::ranges::count_if(c.board.sightings(), [&](const EnemyReport& enemy) {
        return c.now - enemy.at < 10s && within(enemy.position, place, c.doctrine.captureRangeM);
    });
}

/// Whether the place has been scouted, and all that has been found is a few who have not dug in.
bool crewSeemsSmall(SquadControl& c) {
    const std::vector<EnemyReport>& found = c.board.sightings();
    return c.leadership.scouted && std::ranges::none_of(found, &EnemyReport::dugIn) &&
           std::ssize(c.board.team()) >= c.doctrine.captureOdds * std::ssize(found);
}

bool isWinningAt(SquadControl& c, Vec2 place) {
    const auto left = static_cast<int>(c.board.team().size());
const auto all = static_cast<int>(c.board.members.size());
    const bool gunBears = std::ranges::any_of(c.board.sightings(), [&](const EnemyReport& enemy) {
        return enemy.dugIn && c.now - enemy.at < 20s && within(enemy.position, place, c.doctrine.captureRangeM);
    });
    return (c.board.enemiesDown() >= c.doctrine.captureAfterKills || crewSeemsSmall(c)) && left >= c.doctrine.captureStrength * all &&
           !gunBears && left >= c.doctrine.captureOdds * enemiesAbout(c, place);
}

/// Those with batons who are nearest. The Leader goes only for want of others.
std::vector<SquadMember*> captorsFor(SquadControl& c, Vec2 quarry) {
    std::vector<SquadMember*> captors = c.board.team();
    std::erase_if(captors, [](const SquadMember* member) { return !member->hasBaton || member->takenOver; });
    std::ranges::sort(captors, {}, [&](const SquadMember* member) {
        return std::tuple(member->id == c.board.leader, distance(member->position, quarry), member->id);
    });
    captors.resize(std::min(captors.size(), static_cast<std::size_t>(c.doctrine.captors)));
    return captors;
}

} // namespace

std::optional<EnemyReport> quarryOf(const Blackboard& board, Vec2 from) {
    std::vector<EnemyReport> candidates = board.sightings();
    std::erase_if(candidates, [](const EnemyReport& each) { return each.prize == Prize::Unstunnable; });
    if (candidates.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(candidates, {}, [&](const EnemyReport& each) {
        return std::pair(each.prize != Prize::Wanted, distance(from, each.position));
    });
}

bool captureIsWorthIt(SquadControl& c) {
    const auto isWanted = [](const EnemyReport& each) { return each.prize == Prize::Wanted; };
    if (c.leadership.triedCapture || std::ranges::none_of(c.board.sightings(), isWanted)) {
        return false;
    }
    const EnemyReport quarry = *quarryOf(c.board, c.centre());
    const std::vector<SquadMember*> captors = captorsFor(c, quarry.position);
    return c.now - quarry.at < 4s && !captors.empty() &&
           within(captors.front()->position, quarry.position, c.doctrine.captureRangeM) && isWinningAt(c, quarry.position);
}

void beginCapture(SquadControl& c) {
    c.enter(Phase::Capture);
    const std::optional<EnemyReport> quarry = quarryOf(c.board, c.centre());
    if (!quarry) {
        return;
    }
    c.leadership.triedCapture = true;
    c.board.quarry = quarry->id;
    c.plan.target = quarry->position;
    for (SquadMember* captor : captorsFor(c, quarry->position)) {
        captor->seizing = true;
    }
    for (SquadMember* member : c.board.team()) {
        c.task(*member, member->seizing ? Signal::Seize : Signal::Pin, member->position, quarry->position);
    }
}

bool continueCapture(SquadControl& c) {
    const auto quarry = std::ranges::find(c.board.sightings(), c.board.quarry, &EnemyReport::id);
    if (quarry == c.board.sightings().end()) {
        return false;
    }
    c.plan.target = quarry->position;
    const bool pursued = std::ranges::any_of(
        c.board.team(), [](const SquadMember* member) { return member->seizing && !member->ready; });
    const bool outnumbered = std::ssize(c.board.team()) < 2 * enemiesAbout(c, quarry->position);
    return pursued && (c.plan.reason == PlanReason::Ordered || (c.inPhase() < c.doctrine.captureMost && !outnumbered));
}

} // namespace lw::battle
