#include "battle/decision/goals.hpp"

#include "battle/decision/effort.hpp"
#include "battle/decision/judgement.hpp"
#include "battle/field/queries.hpp"

#include <algorithm>

namespace lw::battle {
namespace {

using rules::Goal;
using rules::GoalKind;

/// How far from the end of a bound its cover may be.
constexpr double boundSlackM = 5.5;
constexpr double shortestBoundM = 3;
constexpr double outOfPlaceM = 2.5;
constexpr double laggingM = 6;

GoalStatus doneIf(bool succeeded) {
    return succeeded ? GoalStatus::Done : GoalStatus::Failed;
}

} // namespace

bool GoalPerformer::admits(const Goal& goal) {
    s_.spendEffort(effort::ofAGoal);
    return passes(s_, goal.guard) && (goal.chance >= 1 || s_.random.chance(goal.chance));
}

GoalStatus GoalPerformer::perform(const Goal& goal, GoalState& state) {
    s_.spendEffort(effort::ofAGoal);
    Agent& self = s_.self;
    switch (goal.kind) {
    case GoalKind::Posture: intent_.stance = goal.stance; break;
    case GoalKind::Pace: intent_.pace = goal.pace; break;
    case GoalKind::Fire: intent_.fire = goal.fire; break;
    case GoalKind::Acquire: return acquire();
    case GoalKind::Look: intent_.lookAt = locate(s_, goal.place, boundSlackM); break;
    case GoalKind::Locate: return headFor(locate(s_, goal.place, goal.metres));
    case GoalKind::FindPath: intent_.care = goal.care; return doneIf(s_.plan(intent_));
    case GoalKind::FollowPath: return isOver(goal, state) ? GoalStatus::Done : s_.travel(intent_);
    case GoalKind::Approach: return approach(goal);
    case GoalKind::Hide: return hide(goal, state);
    case GoalKind::Wait: return isOver(goal, state) ? GoalStatus::Done : GoalStatus::Running;
    case GoalKind::Signal: s_.say(goal.signal); break;
    case GoalKind::Run: // The pipe itself nests these.
    case GoalKind::Fail: return GoalStatus::Failed;
    case GoalKind::KeepFormation: return keepFormation(state);
    case GoalKind::AskTurn: s_.member.asksTurn = !s_.member.hasTurn; break;
    case GoalKind::EndTurn: s_.member.hasTurn = false; break;
    case GoalKind::Throw: return hurl(goal, state);
    case GoalKind::GiveAid: return s_.giveAid(intent_, state, self.mind.caller);
    case GoalKind::Lift: return s_.lift(intent_, goal.metres);
    case GoalKind::Stun: return s_.stun(intent_, state, s_.board.quarry);
    case GoalKind::ManGun: return manGun(state);
    case GoalKind::LeaveGun:
        self.arms.onGun = false;
        std::ranges::replace(s_.board.gunners, self.id, AgentId{});
        break;
    case GoalKind::Escape: self.mind.resolve = Status::Escaped; return GoalStatus::Running;
    case GoalKind::Surrender: self.mind.resolve = Status::Surrendered; return GoalStatus::Running;
    }
    return GoalStatus::Done;
}

GoalStatus GoalPerformer::headFor(std::optional<Vec2> point) {
    if (!point) {
        return GoalStatus::Failed;
    }
    intent_.destination = footing(s_.field, *point, s_.board.claimsBut(s_.self.id));
    intent_.care = rules::Care::Direct;
    intent_.path.clear();
    intent_.replans = 0;
    s_.member.claim = intent_.destination;
    return GoalStatus::Done;
}

bool GoalPerformer::isOver(const Goal& goal, GoalState& state) {
    if (!state.begun) {
        state.until = s_.now + s_.between(goal.least, goal.most);
    }
    return s_.now >= state.until ||
           std::ranges::any_of(goal.until, [&](rules::Condition condition) { return holds(s_, condition); });
}

GoalStatus GoalPerformer::acquire() {
    const KnownEnemy* contact = s_.self.senses.known(s_.self.arms.target);
    contact = contact ? contact : s_.self.senses.nearestKnown(s_.self.body.position);
    if (contact) {
        intent_.target = contact->last.id;
        intent_.lookAt = contact->last.position;
    }
    return doneIf(contact != nullptr);
}

GoalStatus GoalPerformer::approach(const Goal& goal) {
    const Vec2 post = s_.self.mind.tasking.post;
    headFor(post);
    if (within(s_.self.body.position, post, goal.metres)) {
        return GoalStatus::Done;
    }
    if (!s_.plan(intent_)) {
        return GoalStatus::Failed;
    }
    const Path way = intent_.path;
    const auto cells =
        static_cast<std::size_t>(std::max(shortestBoundM, goal.fraction * static_cast<double>(way.size())));
    if (cells + 1 >= way.size()) {
        return GoalStatus::Done;
    }
    const Vec2 end = centreOf(way[way.size() - cells]);
    // The search stops short of where the bound starts, so that every bound gains ground.
    const double slackM = std::clamp(distance(s_.self.body.position, end) - 1, 2.0, boundSlackM);
    const Ring ring{end, slackM, 0, s_.board.claimsBut(s_.self.id)};
    const std::optional<Vec2> firing = firingPosition(s_.field, ring, s_.self.mind.tasking.mark);
    if (firing && coverFrom(s_.field, *firing, s_.self.mind.tasking.mark) != Cover::None) {
        return headFor(firing);
    }
    return headFor(hidePoint(s_.field, ring, s_.self.mind.tasking.mark).value_or(firing.value_or(end)));
}

GoalStatus GoalPerformer::hide(const Goal& goal, GoalState& state) {
    if (!state.begun) {
        const Ring ring{s_.self.body.position, goal.metres, 0, s_.board.claimsBut(s_.self.id)};
        if (headFor(hidePoint(s_.field, ring, threatPoint(s_))) == GoalStatus::Failed) {
            return GoalStatus::Failed;
        }
    }
    return s_.travel(intent_);
}

GoalStatus GoalPerformer::keepFormation(GoalState& state) {
    if (s_.board.leader == s_.self.id || s_.board.leader == AgentId{}) {
        if (!state.begun) {
            headFor(s_.self.mind.tasking.post);
        }
        return s_.travel(intent_);
    }
    if (s_.now >= state.until) {
        state.until = s_.now + 1500ms;
        const Vec2 guide = s_.board.member(s_.board.leader).position;
        Vec2 slot = Field::clamped(s_.board.slotOf(s_.self.id));
        // A slot on the other side of a wall would send the follower the long way round.
        if (!s_.field.walkable(cellAt(slot)) || s_.field.at(slot).room != s_.field.at(guide).room) {
            slot = (slot + guide * 3) * 0.25;
        }
        if (!within(slot, s_.self.body.position, outOfPlaceM)) {
            headFor(slot);
        }
        intent_.pace = within(slot, s_.self.body.position, laggingM) ? Pace::Walk : Pace::Run;
    }
    s_.travel(intent_);
    return GoalStatus::Running;
}

GoalStatus GoalPerformer::hurl(const Goal& goal, GoalState& state) {
    const std::optional<Vec2> at = locate(s_, goal.place, boundSlackM);
    if (!at) {
        return GoalStatus::Failed;
    }
    // Smoke is a screen, so it goes down on the way to the place.
    const Vec2 here = s_.self.body.position;
    const Vec2 screen = here + direction(here, *at) * std::min(9.0, distance(here, *at));
    return s_.hurl(intent_, state, goal.ordnance, goal.ordnance == Ordnance::Smoke ? screen : *at);
}

GoalStatus GoalPerformer::manGun(GoalState& state) {
    const auto gun = s_.actions.gun();
    if (!gun) {
        return GoalStatus::Failed;
    }
    AgentId& gunner = s_.board.gunners.at(*s_.self.arms.gun);
    if (gunner != AgentId{} && gunner != s_.self.id) {
        return GoalStatus::Failed;
    }
    gunner = s_.self.id;
    if (!state.begun) {
        headFor(gun->position);
        intent_.destination = gun->position;
    }
    const GoalStatus progress = s_.travel(intent_);
    if (progress == GoalStatus::Done) {
        s_.actions.takeGun();
    } else if (progress == GoalStatus::Failed) {
        gunner = {};
    }
    return progress;
}

} // namespace lw::battle
