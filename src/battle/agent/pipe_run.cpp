#include "battle/agent/pipe_run.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

/// A signal that is sent over and over cannot pile pipes up without end.
constexpr std::size_t deepestInsertion = 16;

GoalStatus performOnce(Performer& performer, const rules::Goal& goal, GoalState& state) {
    const GoalStatus progress = performer.perform(goal, state);
    state.begun = true;
    return progress;
}

} // namespace

void PipeRun::start(Ref<rules::PipeRule> pipe) {
    frames_.assign(1, {pipe});
}

void PipeRun::insert(Ref<rules::PipeRule> pipe) {
    if (frames_.size() < deepestInsertion) {
        frames_.push_back({pipe, true});
    }
}

GoalStatus PipeRun::advance(Performer& performer) {
    performAlongside(performer);
    while (!frames_.empty()) {
        takeOwnVersion(performer);
        Frame& frame = frames_.back();
        if (frame.current.index >= frame.pipe->goals.size()) {
            const bool nested = !frame.inserted && frames_.size() > 1;
            frames_.pop_back();
            if (nested) {
                conclude(GoalStatus::Done);
            }
            continue;
        }
        const rules::Goal& goal = frame.pipe->goals[frame.current.index];
        if (!frame.current.begun && !performer.canBeginGoal()) {
            return GoalStatus::Running;
        }
        if (!frame.current.begun && !performer.admits(goal)) {
            frame.current = {frame.current.index + 1};
            continue;
        }
        if (goal.kind == rules::GoalKind::Run) {
            frames_.push_back({goal.pipe});
            continue;
        }
        const GoalStatus progress = performOnce(performer, goal, frame.current);
        if (progress == GoalStatus::Running) {
            if (goal.blocks) {
                return progress;
            }
            frame.alongside.push_back(frame.current);
        }
        if (!conclude(progress)) {
            return GoalStatus::Failed;
        }
    }
    return GoalStatus::Done;
}

bool PipeRun::isInside(Ref<rules::PipeRule> pipe) const {
    return std::ranges::count(frames_, pipe, &Frame::pipe) > 0;
}

void PipeRun::takeOwnVersion(Performer& performer) {
    Frame& frame = frames_.back();
    if (frame.current.index == 0 && !frame.current.begun) {
        frame.pipe = performer.ownVersionOf(frame.pipe, *this);
    }
}

void PipeRun::performAlongside(Performer& performer) {
    for (Frame& frame : frames_ | std::views::reverse) {
        for (auto state = frame.alongside.begin(); state != frame.alongside.end();) {
            // A mod may have shortened the pipe since the battle was saved.
            const bool running = state->index < frame.pipe->goals.size() &&
                                 performOnce(performer, frame.pipe->goals[state->index], *state) == GoalStatus::Running;
            state = running ? state + 1 : frame.alongside.erase(state);
        }
        if (frame.inserted) {
            return;
        }
    }
}

bool PipeRun::conclude(GoalStatus ending) {
    while (!frames_.empty()) {
        Frame& frame = frames_.back();
        const auto size = static_cast<std::uint32_t>(frame.pipe->goals.size());
        if (frame.current.index >= size) {
            return true;
        }
        const rules::Goal& goal = frame.pipe->goals[frame.current.index];
        if (ending != GoalStatus::Failed || goal.optional) {
            frame.current = {goal.last ? size : frame.current.index + 1};
            return true;
        }
        const bool inserted = frame.inserted;
        frames_.pop_back();
        if (inserted) {
            return true;
        }
    }
    return false;
}

Ref<rules::PipeRule> PipeRun::describedPipe() const {
    for (const Frame& frame : frames_ | std::views::reverse) {
        if (!frame.pipe->doing.empty()) {
            return frame.pipe;
        }
    }
    return {};
}

} // namespace lw::battle
