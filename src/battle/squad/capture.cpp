#include "battle/squad/capture.hpp"

#include <algorithm>
#include <tuple>

namespace lw::battle {
namespace {

std::ptrdiff_t enemiesAbout(const SquadControl& control, Spot place) {
    return std::ranges::count_if(control.board.sightings(), [&](const EnemyReport& enemy) {
        return control.now - enemy.at < 10s && within(enemy.position, place, control.doctrine.captureRangeM);
    });
}

/// Whether the place has been scouted, and all that has been found is a few who have not dug in.
bool crewSeemsSmall(SquadControl& control) {
    const std::vector<EnemyReport>& found = control.board.sightings();
    return control.leadership.scouted && std::ranges::none_of(found, &EnemyReport::dugIn) &&
           std::ssize(control.board.team()) >= control.doctrine.captureOdds * std::ssize(found);
}

bool isWinningAt(SquadControl& control, Spot place) {
    const auto left = static_cast<int>(control.board.team().size());
    const auto all = static_cast<int>(std::ranges::count(control.board.members, false, &SquadMember::auxiliary));
    const bool gunBears = std::ranges::any_of(control.board.sightings(), [&](const EnemyReport& enemy) {
        return enemy.dugIn && control.now - enemy.at < 20s &&
               within(enemy.position, place, control.doctrine.captureRangeM);
    });
    return (control.board.enemiesDown() >= control.doctrine.captureAfterKills || crewSeemsSmall(control)) &&
           left >= control.doctrine.captureStrength * all && !gunBears &&
           left >= control.doctrine.captureOdds * enemiesAbout(control, place);
}

/// Those with batons who are nearest. The Leader is chosen last.
std::vector<SquadMember*> captorsFor(SquadControl& control, Spot target) {
    std::vector<SquadMember*> captors = control.board.team();
    std::erase_if(captors, [](const SquadMember* member) { return !member->hasBaton || member->takenOver; });
    std::ranges::sort(captors, {}, [&](const SquadMember* member) {
        return std::tuple(member->id == control.board.leader, distance(member->position, target), member->id);
    });
    captors.resize(std::min(captors.size(), static_cast<std::size_t>(control.doctrine.captors)));
    return captors;
}

/// The one that the battle is fought for is worth worse odds than any other, and as many tries as it takes.
bool canTakeTheSpared(SquadControl& control) {
    const auto quarry = std::ranges::find(control.board.sightings(), control.board.spared, &EnemyReport::id);
    if (quarry == control.board.sightings().end() || control.now - quarry->at > 6s) {
        return false;
    }
    const std::vector<SquadMember*> captors = captorsFor(control, quarry->position);
    return !captors.empty() && within(captors.front()->position, quarry->position, control.doctrine.captureRangeM) &&
           std::ssize(control.board.team()) >= 2 * enemiesAbout(control, quarry->position);
}

} // namespace

std::optional<EnemyReport> chooseCaptureTarget(const Blackboard& board, Spot from) {
    std::vector<EnemyReport> candidates = board.sightings();
    std::erase_if(candidates, [](const EnemyReport& each) { return each.captureValue == CaptureValue::Unstunnable; });
    if (candidates.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(candidates, {}, [&](const EnemyReport& each) {
        return std::tuple(each.id != board.spared, each.captureValue != CaptureValue::Wanted,
                          distance(from, each.position));
    });
}

bool captureIsWorthIt(SquadControl& control) {
    if (canTakeTheSpared(control)) {
        return true;
    }
    const auto isWanted = [](const EnemyReport& each) { return each.captureValue == CaptureValue::Wanted; };
    if (control.leadership.triedCapture || std::ranges::none_of(control.board.sightings(), isWanted)) {
        return false;
    }
    const EnemyReport target = *chooseCaptureTarget(control.board, control.centre());
    const std::vector<SquadMember*> captors = captorsFor(control, target.position);
    return control.now - target.at < 4s && !captors.empty() &&
           within(captors.front()->position, target.position, control.doctrine.captureRangeM) &&
           isWinningAt(control, target.position);
}

void beginCapture(SquadControl& control) {
    control.enter(Phase::Capture);
    const std::optional<EnemyReport> target = chooseCaptureTarget(control.board, control.centre());
    if (!target) {
        return;
    }
    control.leadership.triedCapture = true;
    control.board.captureTarget = target->id;
    control.plan.target = target->position;
    for (SquadMember* captor : captorsFor(control, target->position)) {
        captor->seizing = true;
    }
    for (SquadMember* member : control.board.team()) {
        control.task(*member, member->seizing ? Signal::Seize : Signal::Pin, member->position, target->position);
    }
}

bool continueCapture(SquadControl& control) {
    const auto target = std::ranges::find(control.board.sightings(), control.board.captureTarget, &EnemyReport::id);
    if (target == control.board.sightings().end()) {
        return false;
    }
    control.plan.target = target->position;
    const bool pursued = std::ranges::any_of(
        control.board.team(), [](const SquadMember* member) { return member->seizing && !member->ready; });
    const bool outnumbered = std::ssize(control.board.team()) < 2 * enemiesAbout(control, target->position);
    return pursued && (control.plan.reason == PlanReason::Ordered ||
                       (control.inPhase() < control.doctrine.captureMost && !outnumbered));
}

} // namespace lw::battle
