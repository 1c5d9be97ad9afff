/// A goal pipe being carried out: how far it has got, with the pipes nested or inserted in it.
#pragma once

#include "core/fields.hpp"
#include "rules/battle/ai_rules.hpp"

namespace lw::battle {

enum class GoalStatus : std::uint8_t { Running, Done, Failed };

/// What one goal remembers while it runs.
struct GoalState {
    std::uint32_t index = 0; ///< In its pipe.
    bool begun = false;      ///< False the first time that it is performed.
    Duration until{};

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, index, begun, until); }
};

class PipeRun;

/// Whoever the pipe runs on.
class Performer {
public:
    virtual ~Performer() = default;

    /// While it cannot, the pipe waits before its next goal.
    virtual bool canBeginGoal() { return true; }
    /// What it runs where others would run this pipe. A version may run the usual pipe inside itself, so one that `run`
    /// is already inside is passed over.
    virtual Ref<rules::PipeRule> ownVersionOf(Ref<rules::PipeRule> pipe, const PipeRun& /*run*/) { return pipe; }
    /// Asked once, when the goal's turn comes. A goal that is not admitted is skipped.
    virtual bool admits(const rules::Goal& goal) = 0;
    virtual GoalStatus perform(const rules::Goal& goal, GoalState& state) = 0;
};

class PipeRun {
public:
    void start(Ref<rules::PipeRule> pipe);

    /// `pipe` finishes, or fails, before the running one resumes.
    void insert(Ref<rules::PipeRule> pipe);
    void stop() { frames_.clear(); }
    bool running() const { return !frames_.empty(); }
    bool isInside(Ref<rules::PipeRule> pipe) const;

    /// Performs goals until one blocks or the pipe ends.
    GoalStatus advance(Performer& performer);

    /// The innermost pipe that has a `doing` text, if any has.
    Ref<rules::PipeRule> describedPipe() const;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, frames_); }

private:
    struct Frame {
        Ref<rules::PipeRule> pipe;
        bool inserted = false;
        GoalState current;
        std::vector<GoalState> alongside;

        void serialize(auto& archive, unsigned /*version*/) { fields(archive, pipe, inserted, current, alongside); }
    };

    void performAlongside(Performer& performer);
    void takeOwnVersion(Performer& performer);

    /// Moves on from the innermost goal, which has ended. False if that fails the outermost pipe.
    bool conclude(GoalStatus ending);

    std::vector<Frame> frames_;
};

} // namespace lw::battle
