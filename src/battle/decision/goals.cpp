#include "battle/decision/goals.hpp"

#include "battle/decision/effort.hpp"
#include "battle/decision/judgement.hpp"
#include "battle/decision/thresholds.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

using rules::Goal;
using rules::GoalKind;

/// How far from the end of a bound its cover may be.
constexpr double boundSlackM = 5.5;
constexpr double shortestBoundM = 3;
constexpr int longestHiddenBound = 35;
constexpr double outOfPlaceM = 2.5;
constexpr double laggingM = 6;

/// How far along the way one is indoors, or has a building between oneself and the mark.
std::size_t cellsBehindWalls(const Field& field, const Path& way, Spot mark) {
    const auto isHidden = [&](Cell cell) {
        const ShotPath shot =
            pathOfShot(field, eyeAt(field, mark, BodyPosture::Stand), eyeAt(field, centreOf(cell), BodyPosture::Stand));
        return field[cell].room != 0 || (shot.struck && field[*shot.struck].structure != 0);
    };
    const auto ahead = way | std::views::reverse | std::views::take(longestHiddenBound);
    return static_cast<std::size_t>(std::ranges::distance(ahead.begin(), std::ranges::find_if_not(ahead, isHidden)));
}

GoalStatus doneIf(bool succeeded) {
    return succeeded ? GoalStatus::Done : GoalStatus::Failed;
}

} // namespace

bool GoalPerformer::admits(const Goal& goal) {
    situation_.spendEffort(effort::ofAGoal);
    return passes(situation_, goal.guard) && (goal.chance >= 1 || situation_.random.chance(goal.chance));
}

Ref<rules::PipeRule> GoalPerformer::ownVersionOf(Ref<rules::PipeRule> pipe, const PipeRun& run) {
    const auto applies = [&](const rules::PipeSwap& swap) {
        return swap.usual == pipe && !run.isInside(swap.pipe) && passes(situation_, swap.guard);
    };
    const rules::Quality* quality = situation_.self.profile.qualities.first(
        [&](const rules::Quality& each) { return std::ranges::any_of(each.swaps, applies); });
    situation_.show(quality);
    return quality ? std::ranges::find_if(quality->swaps, applies)->pipe : pipe;
}

GoalStatus GoalPerformer::perform(const Goal& goal, GoalState& state) {
    situation_.spendEffort(effort::ofAGoal);
    Agent& self = situation_.self;
    switch (goal.kind) {
    case GoalKind::Posture: intent_.stance = goal.stance; break;
    case GoalKind::Pace: intent_.pace = goal.pace; break;
    case GoalKind::Fire: intent_.fire = goal.fire; break;
    case GoalKind::Acquire: return acquire();
    case GoalKind::Look: intent_.lookAt = locate(situation_, goal.place, boundSlackM); break;
    case GoalKind::Locate: return headFor(locate(situation_, goal.place, goal.metres));
    case GoalKind::FindPath: intent_.care = goal.care; return doneIf(situation_.plan(intent_));
    case GoalKind::FollowPath: return isOver(goal, state) ? GoalStatus::Done : situation_.travel(intent_);
    case GoalKind::Approach: return approach(goal);
    case GoalKind::Hide: return hide(goal, state);
    case GoalKind::Wait: return isOver(goal, state) ? GoalStatus::Done : GoalStatus::Running;
    case GoalKind::Signal: situation_.say(goal.signal); break;
    case GoalKind::Run: // The pipe itself nests these.
    case GoalKind::Fail: return GoalStatus::Failed;
    case GoalKind::KeepFormation: return keepFormation(state);
    case GoalKind::AskTurn: situation_.member.asksTurn = !situation_.member.hasTurn; break;
    case GoalKind::EndTurn: situation_.member.hasTurn = false; break;
    case GoalKind::Throw: return throwOrdnance(goal, state);
    case GoalKind::TakePost: return takePost(state);
    case GoalKind::OpenDoor: return doneIf(openWayIn(situation_, intent_));
    case GoalKind::ThrowIn: return doneIf(throwIn(situation_));
    case GoalKind::SetCharge: return setCharge(situation_, intent_, state);
    case GoalKind::GiveAid: return situation_.giveAid(intent_, state, self.mind.caller);
    case GoalKind::Lift: return situation_.lift(intent_, goal.metres);
    case GoalKind::Drag: return situation_.drag(intent_, state, self.mind.caller);
    case GoalKind::Stun: return situation_.stun(intent_, state, situation_.board.captureTarget);
    case GoalKind::ManGun: return manGun(state);
    case GoalKind::LeaveGun:
        self.arms.onGun = false;
        std::ranges::replace(situation_.board.gunners, self.id, AgentId{});
        break;
    case GoalKind::Board: return situation_.boardVehicle(intent_, self.mind.ride);
    case GoalKind::BailOut: situation_.actions.bailOut(intent_.stance); break;
    case GoalKind::Escape: self.mind.leavesAs = Status::Escaped; return GoalStatus::Running;
    case GoalKind::Surrender: self.mind.leavesAs = Status::Surrendered; return GoalStatus::Running;
    }
    return GoalStatus::Done;
}

GoalStatus GoalPerformer::headFor(std::optional<Spot> point) {
    if (!point) {
        return GoalStatus::Failed;
    }
    intent_.destination = nearestFreeSpot(situation_.field, *point, situation_.board.claimsBut(situation_.self.id));
    intent_.care = rules::Care::Direct;
    intent_.path.clear();
    intent_.replans = 0;
    situation_.member.claim = intent_.destination;
    return GoalStatus::Done;
}

bool GoalPerformer::isOver(const Goal& goal, GoalState& state) {
    if (!state.begun) {
        state.until = situation_.now + situation_.between(goal.least, goal.most);
    }
    return situation_.now >= state.until ||
           std::ranges::any_of(goal.until, [&](rules::Condition condition) { return holds(situation_, condition); });
}

GoalStatus GoalPerformer::acquire() {
    const KnownEnemy* contact = situation_.self.senses.known(situation_.self.arms.target);
    contact = contact ? contact : situation_.self.senses.nearestKnown(situation_.self.body.position);
    if (contact) {
        intent_.target = contact->last.id;
        intent_.lookAt = contact->last.position;
    }
    return doneIf(contact != nullptr);
}

GoalStatus GoalPerformer::approach(const Goal& goal) {
    const Spot post = situation_.self.mind.tasking.post;
    headFor(post);
    if (roughWalkM(situation_.self.body.position, post) <= goal.metres) {
        return GoalStatus::Done;
    }
    if (!situation_.plan(intent_)) {
        return GoalStatus::Failed;
    }
    const Path way = intent_.path;
    const auto share =
        static_cast<std::size_t>(std::max(shortestBoundM, goal.fraction * static_cast<double>(way.size())));
    const std::size_t cells =
        std::max(share, cellsBehindWalls(situation_.field, way, situation_.self.mind.tasking.mark));
    if (cells + 1 >= way.size()) {
        return GoalStatus::Done;
    }
    const Spot end = centreOf(way[way.size() - cells]);
    // The search stops short of where the bound starts, so that every bound gains ground.
    const double slackM = std::clamp(distance(situation_.self.body.position, end) - 1, 2.0, boundSlackM);
    const Ring ring{end, slackM, 0, situation_.board.claimsBut(situation_.self.id)};
    const std::optional<Spot> firing = firingPosition(situation_.field, ring, situation_.self.mind.tasking.mark);
    if (firing && coverFrom(situation_.field, *firing, situation_.self.mind.tasking.mark) != Cover::None) {
        return headFor(firing);
    }
    return headFor(hidePoint(situation_.field, ring, situation_.self.mind.tasking.mark).value_or(firing.value_or(end)));
}

GoalStatus GoalPerformer::hide(const Goal& goal, GoalState& state) {
    if (!state.begun) {
        const Ring ring{situation_.self.body.position, goal.metres, 0, situation_.board.claimsBut(situation_.self.id)};
        if (headFor(hidePoint(situation_.field, ring, threatPoint(situation_))) == GoalStatus::Failed) {
            return GoalStatus::Failed;
        }
    }
    return situation_.travel(intent_);
}

GoalStatus GoalPerformer::takePost(GoalState& state) {
    if (!state.begun) {
        headFor(situation_.self.mind.tasking.post);
        intent_.destination = situation_.self.mind.tasking.post;
    }
    return situation_.travel(intent_);
}

GoalStatus GoalPerformer::keepFormation(GoalState& state) {
    if (situation_.board.leader == situation_.self.id || situation_.board.leader == AgentId{}) {
        if (!state.begun) {
            headFor(situation_.self.mind.tasking.post);
        }
        return situation_.travel(intent_);
    }
    if (situation_.now >= state.until) {
        state.until = situation_.now + 1500ms;
        const Spot guide = situation_.board.member(situation_.board.leader).position;
        Spot slot = situation_.field.clamped(situation_.board.slotOf(situation_.self.id));
        // A slot on the other side of a wall would send the follower the long way round.
        if (!situation_.field.walkable(cellAt(slot)) ||
            situation_.field.at(slot).room != situation_.field.at(guide).room) {
            slot = guide + (slot - guide) * 0.25;
        }
        if (!within(slot, situation_.self.body.position, outOfPlaceM)) {
            headFor(slot);
        }
        intent_.pace = within(slot, situation_.self.body.position, laggingM) ? Pace::Walk : Pace::Run;
    }
    situation_.travel(intent_);
    return GoalStatus::Running;
}

GoalStatus GoalPerformer::throwOrdnance(const Goal& goal, GoalState& state) {
    const std::optional<Spot> at = locate(situation_, goal.place, boundSlackM);
    if (!at) {
        return GoalStatus::Failed;
    }
    // Smoke is a screen, so it goes down on the way to the place.
    const Spot here = situation_.self.body.position;
    const Spot screen = here + direction(here, *at) * std::min(9.0, distance(here, *at));
    const bool fallsShort = goal.ordnance == Ordnance::Smoke && goal.place != rules::Place::Screen;
    return situation_.throwOrdnance(intent_, state, goal.ordnance, fallsShort ? screen : *at);
}

GoalStatus GoalPerformer::manGun(GoalState& state) {
    const auto gun = situation_.actions.gun();
    if (!gun) {
        return GoalStatus::Failed;
    }
    AgentId& gunner = situation_.board.gunners.at(*situation_.self.arms.gun);
    if (gunner != AgentId{} && gunner != situation_.self.id) {
        return GoalStatus::Failed;
    }
    gunner = situation_.self.id;
    if (!state.begun) {
        headFor(gun->position);
        intent_.destination = gun->position;
    }
    const GoalStatus progress = situation_.travel(intent_);
    if (progress == GoalStatus::Done) {
        situation_.actions.takeGun();
    } else if (progress == GoalStatus::Failed) {
        gunner = {};
    }
    return progress;
}

} // namespace lw::battle
