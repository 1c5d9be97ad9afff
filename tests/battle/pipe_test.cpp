#include "battle/agent/pipe_run.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using rules::Goal;
using rules::GoalKind;
using rules::PipeRule;

/// A goal is a letter that lasts some ticks. The log shows what was performed, with a bar after each tick.
class Recorder final : public Performer {
public:
    bool admits(const Goal& goal) override { return goal.chance > 0; }

    GoalStatus perform(const Goal& goal, GoalState& state) override {
        log += static_cast<char>(goal.metres);
        state.until = state.begun ? state.until - 1ms : goal.least;
        if (state.until > Duration{}) {
            return GoalStatus::Running;
        }
        return goal.kind == GoalKind::Fail ? GoalStatus::Failed : GoalStatus::Done;
    }

    GoalStatus finish(PipeRun& run) {
        for (;; log += '|') {
            if (const GoalStatus progress = run.advance(*this); progress != GoalStatus::Running) {
                return progress;
            }
        }
    }

    std::string log;
};

Goal letter(char name, int ticks = 0) {
    return {.metres = static_cast<double>(name), .least = Duration(ticks)};
}

Goal failing(char name) {
    return {.kind = GoalKind::Fail, .metres = static_cast<double>(name)};
}

Goal nested(const PipeRule& pipe) {
    return {.kind = GoalKind::Run, .pipe = pipe};
}

template <class Value>
Goal with(Goal goal, Value Goal::* member, Value value) {
    goal.*member = value;
    return goal;
}

/// The log, and then "!" if the pipe failed.
std::string logOf(std::vector<Goal> goals) {
    const PipeRule pipe{.goals = std::move(goals)};
    PipeRun run;
    run.start(pipe);
    Recorder recorder;
    const GoalStatus ending = recorder.finish(run);
    return recorder.log + (ending == GoalStatus::Failed ? "!" : "");
}

TEST(GoalPipes, ABlockingGoalHoldsUpTheNext) {
    EXPECT_EQ(logOf({letter('a'), letter('b', 2), letter('c')}), "ab|b|bc");
}

TEST(GoalPipes, AGoalThatDoesNotBlockRunsAlongsideTheNext) {
    EXPECT_EQ(logOf({with(letter('a', 1), &Goal::blocks, false), letter('b', 3)}), "ab|ab|b|b");
}

TEST(GoalPipes, ANestedPipeFinishesInItsPlace) {
    const PipeRule inner{.goals = {letter('x', 1), letter('y')}};
    EXPECT_EQ(logOf({letter('a'), nested(inner), letter('b')}), "ax|xyb");
}

TEST(GoalPipes, AFailureEndsEveryPipeUpToAnOptionalGoal) {
    const PipeRule inner{.goals = {failing('x'), letter('y')}};
    EXPECT_EQ(logOf({nested(inner), letter('b')}), "x!");
    EXPECT_EQ(logOf({with(nested(inner), &Goal::optional, true), letter('b')}), "xb");
}

TEST(GoalPipes, ALastGoalEndsThePipeUnlessItIsSkipped) {
    const Goal last = with(letter('a'), &Goal::last, true);
    EXPECT_EQ(logOf({last, letter('b')}), "a");
    EXPECT_EQ(logOf({with(last, &Goal::chance, 0.0), letter('b')}), "b");
}

TEST(GoalPipes, AnInsertedPipeFinishesOrFailsBeforeTheRunningOneResumes) {
    const PipeRule main{.doing = "walking", .goals = {letter('a', 2), letter('b')}};
    const PipeRule urgent{.doing = "ducking", .goals = {letter('x', 1), failing('y'), letter('z')}};
    PipeRun run;
    Recorder recorder;
    run.start(main);
    run.advance(recorder);
    run.insert(urgent);
    EXPECT_EQ(run.describedPipe()->doing, "ducking");
    EXPECT_EQ(recorder.finish(run), GoalStatus::Done);
    EXPECT_EQ(recorder.log, "ax|xya|ab");
}

} // namespace
} // namespace lw::battle
