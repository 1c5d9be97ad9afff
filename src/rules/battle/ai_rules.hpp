/// How agents think, as data: goal pipes, characters (nested states switched by signals) and danger priorities.
#pragma once

#include "core/ref.hpp"
#include "core/time.hpp"
#include "rules/battle/terms.hpp"

#include <string>
#include <vector>

namespace lw::rules {

/// What a goal or a reaction may ask about its agent.
enum class Condition : std::uint8_t {
    EnemySeen,
    EnemyKnown,
    EnemyClose,
    AttackersClose,
    InCover,
    ProneShot, ///< It could shoot at the threat lying down.
    StandShot, ///< It looks down on the threat, and could shoot at it only standing.
    AtWindow,
    Exposed,
    Prone,
    Suppressed,
    Bounding,
    GoingIn,
    Seizing,
    Carrying,
    Rescuing,
    MateFading, ///< The mate whom it answers has only moments to live.
    CanScreen,
    ShortOfMark, ///< It has a rocket, and must go nearer to hit the mark with it.
    GivingFire,  ///< Its state has it firing to suppress.
    HoldingFire,
    AtPost,
    PostAloft,
    OnGun,
    GunFree,
    Spare, ///< Enough others are nearer to its gun to keep it manned.
    TargetDown,
    Detected,
    Gunfire, ///< It has heard the enemy shoot lately.
    AtHome,
    Aboard,
    VehicleFailing, ///< The one that it rides in is badly damaged.
    Unescorted,     ///< No soldier is with it.
    Calm,           ///< It sees no enemy, and none has fired lately.
    SideFighting,   ///< Someone of its side has been shot at lately.
    Indoors,
    Night
};
constexpr auto namesOf(Condition /*tag*/) {
    return names("enemy-seen", "enemy-known", "enemy-close", "attackers-close", "in-cover", "prone-shot", "stand-shot",
                 "at-window", "exposed", "prone", "suppressed", "bounding", "going-in", "seizing", "carrying",
                 "rescuing", "mate-fading", "can-screen", "short-of-mark", "giving-fire", "holding-fire", "at-post",
                 "post-aloft", "on-gun", "gun-free", "spare", "target-down", "detected", "gunfire", "at-home", "aboard",
                 "vehicle-failing", "unescorted", "calm", "side-fighting", "indoors", "night");
}

/// Passes when every condition of `all` holds and none of `none` does.
struct Guard {
    std::vector<Condition> all;
    std::vector<Condition> none;
};

/// The atomic goals. Each is the name of an XML element inside a pipe.
enum class GoalKind : std::uint8_t {
    Posture,
    Pace,
    Fire,
    Acquire,
    Look,
    Locate,
    FindPath,
    FollowPath,
    Approach,
    Hide,
    Wait,
    Signal,
    Run,
    Fail,
    KeepFormation,
    AskTurn,
    EndTurn,
    Throw,
    TakePost,
    OpenDoor,
    ThrowIn,
    SetCharge,
    GiveAid,
    Lift,
    Drag,
    Stun,
    ManGun,
    LeaveGun,
    Board,
    BailOut,
    Escape,
    Surrender
};
constexpr auto namesOf(GoalKind /*tag*/) {
    return names("stance", "pace", "fire", "acquire", "look", "locate", "find-path", "follow-path", "approach", "hide",
                 "wait", "signal", "run", "fail", "keep-formation", "ask-turn", "end-turn", "throw", "take-post",
                 "open-door", "throw-in", "set-charge", "give-aid", "lift", "drag", "stun", "man-gun", "leave-gun",
                 "board", "bail-out", "escape", "surrender");
}

/// `Suppress` also shoots at where an enemy was last known to be.
enum class FireMode : std::uint8_t { Hold, AtWill, Suppress };
constexpr auto namesOf(FireMode /*tag*/) {
    return names("hold", "at-will", "suppress");
}

/// How much a path pays to stay out of the enemy's sight.
enum class Care : std::uint8_t { Direct, Covered, Unseen };
constexpr auto namesOf(Care /*tag*/) {
    return names("direct", "covered", "unseen");
}

/// The places that a goal can name. The post and the mark are the two points in a leader's signal: where to be, and
/// where the enemy is.
enum class Place : std::uint8_t {
    Post,
    Mark,
    Home,
    Here,
    Threat,
    Cause,
    Front, ///< The ground that its emplacement faces.
    Wing,  ///< To one side of its emplacement.
    Vantage,
    Window,
    FiringPosition,
    AmbushSpot,
    NearPost,
    NearHome,
    Aside,
    Away,
    Shelter,
    Safety,
    Caller,
    Screen,
    Room,
    Group,
    Van ///< Ahead of its leader, on the way to where the leader is going.
};
constexpr auto namesOf(Place /*tag*/) {
    return names("post", "mark", "home", "here", "threat", "cause", "front", "wing", "vantage", "window",
                 "firing-position", "ambush-spot", "near-post", "near-home", "aside", "away", "shelter", "safety",
                 "caller", "screen", "room", "group", "van");
}

struct PipeRule;

/// One step of a pipe. Which members matter depends on its kind; docs/battle-rules.md lists them.
struct Goal {
    GoalKind kind = GoalKind::Wait;
    Guard guard;           ///< The goal is skipped unless this passes.
    double chance = 1;     ///< Of not being skipped.
    bool blocks = true;    ///< Otherwise it runs alongside the goals after it.
    bool optional = false; ///< Its failure does not fail the pipe.
    bool last = false;     ///< Unless it is skipped, the pipe ends with it.

    BodyPosture stance = BodyPosture::Stand;
    Pace pace = Pace::Walk;
    FireMode fire = FireMode::Hold;
    Place place = Place::Post;
    Care care = Care::Direct;
    Signal signal = Signal::Done;
    Ordnance ordnance = Ordnance::Grenade;
    Ref<PipeRule> pipe;
    double metres = 0;
    double fraction = 1;
    Duration least{};
    Duration most{};
    std::vector<Condition> until; ///< Any of these ends a wait or a move early.
};

struct PipeRule {
    std::string id;
    std::string doing; ///< For the player: "taking cover".
    std::vector<Goal> goals;
};

struct Reaction {
    int priority = 0;
    Ref<PipeRule> pipe; ///< Nothing if the cause is ignored.
    Guard guard;
    Duration rest{}; ///< How long the cause is ignored after its reaction ends.
};

struct DangerRule {
    std::string id;
    PerEnum<Cause, Reaction> reactions;
    bool heedsOnlyFirst = false;
};

/// What a state does about a signal: go to another state, insert a pipe into the running one, or neither.
struct Handler {
    Signal signal = Signal::Done;
    std::string to;
    Ref<PipeRule> insert;
};

struct StateRule {
    std::string id;
    std::string name;   ///< For the player. If it is empty, the id is shown.
    std::string parent; ///< Empty at the top.
    Ref<PipeRule> pipe; ///< Repeats for as long as the state lasts.
    std::vector<Handler> handlers;
};

/// How a character acts on a mate's call-out.
struct Reply {
    Signal to = Signal::Contact;
    Ref<PipeRule> pipe;
    Guard guard;
};

struct CharacterRule {
    std::string id;
    std::string start;
    std::vector<StateRule> states; ///< Inherited ones too.
    std::vector<Reply> replies;
    Ref<DangerRule> danger; ///< Nothing if it has no danger machine.
    Ref<PipeRule> panic;    ///< Nothing if it never panics.
    bool followsLeader = false;
    bool takesRoles = false; ///< Its leader may make it a Scout, Cover or Breach.

    /// Null if there is none.
    const StateRule* state(std::string_view name) const;

    /// The handler of the state itself or else of its nearest ancestor that has one. Null if none has.
    const Handler* handler(std::string_view stateName, Signal signal) const;
};

/// An arrow in a character's diagram, inherited or not.
struct StateChange {
    std::string from;
    Signal signal = Signal::Done;
    std::string to;
};

/// Every transition that can be taken from the character's start, found by the look-up that agents use.
std::vector<StateChange> transitionsOf(const CharacterRule& character);

} // namespace lw::rules
