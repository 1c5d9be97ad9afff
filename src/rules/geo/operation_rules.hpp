/// The Overmind's plans of several weeks, and the Wardens who run them.
#pragma once

#include "earth/sphere.hpp"
#include "rules/battle/precautions.hpp"
#include "rules/geo/task_rules.hpp"

#include <optional>

namespace lw::rules {

/// How an operation's place is picked from the Overmind's beliefs.
enum class OperationAim : std::uint8_t {
    Heartland,  ///< A large city, for choice where it has been losing UFOs.
    Frightened, ///< The capital of a bloc that it has frightened.
    Base,       ///< Where it takes a base to be.
    Losses,     ///< Where it last lost a UFO.
    Wilds       ///< Open country with room for an outpost.
};
constexpr auto namesOf(OperationAim /*tag*/) {
    return names("heartland", "frightened", "base", "losses", "wilds");
}

/// A task that only its operation starts.
struct StageTask {
    Ref<TaskRule> task;
    Ref<TaskRule> model; ///< The ordinary task from which it takes its kind, and whatever it does not give.
    bool moves = false;  ///< It is aimed at another large city near the operation's place.
};

struct Stage {
    StageTask usual;
    std::optional<StageTask> fallback; ///< What is tried once the usual one has failed.
};

struct Prize {
    int resources = 0;
    double technology = 0;
    double design = 0;
    double panic = 0;
    std::optional<double> takesBlocAt; ///< The bloc leaves if its panic is this high. If not, there is no prize.
    Duration blinds{};                 ///< The radars of the base that is near. Without one there is no prize.
    Duration plague{};
    double plaguePanic = 0;     ///< A day.
    bool freesCaptives = false; ///< They tell it where they were held. Without any there is no prize.
    bool wins = false;
};

struct OperationRule {
    std::string id;
    std::string name;
    std::string description; ///< What the analysts take it to be after.
    std::string advice;      ///< How it can be foiled.
    std::string succeeded;   ///< These two say afterwards what happened.
    std::string foiled;

    OperationAim aim = OperationAim::Heartland;
    std::vector<Stage> stages;
    Prize prize;
    int worth = 0;
    double weight = 0; ///< How often the scripted Overmind picks it.
    int fromDay = 0;
    Duration rest{};     ///< From its end until it is tried again.
    double pressure = 0; ///< The panic that the Overmind must have caused in the bloc.
    int setbacks = 0;    ///< The failed stages after which it still replans.

    /// How long the stages take from this one on, if none fails.
    Duration usualSpan(std::size_t firstStage = 0) const;
};

/// What a Warden may speak of.
enum class WardenCue : std::uint8_t { Succeeded, Foiled, TookBloc, Killed, Won, Fled, Cornered, Fell };
constexpr auto namesOf(WardenCue /*tag*/) {
    return names("succeeded", "foiled", "took-bloc", "killed", "won", "fled", "cornered", "fell");
}

struct WardenLine {
    std::string id;
    WardenCue cue{};
    std::string text;
};

struct WardenRule {
    std::string id;
    std::string name;
    std::string description;
    std::string region; ///< In words. It is all that lies nearer to this Warden's lair than to another's.
    earth::Position lair;
    Ref<UnitRule> unit;
    Ref<UnitRule> countsAs; ///< As a body or a captive. May be nothing.
    std::vector<WardenLine> lines;

    // What the epilogue says of it. Each may be empty.
    std::string ifFallen;
    std::string ifBeaten; ///< It lives, and the war is won.
    std::string ifVictorious;

    // Its temperament.
    std::vector<OperationAim> favours;
    double haste = 1;    ///< Divides the gaps between its waves.
    int escorts = 0;     ///< Added to each wave that lands in a last stage.
    int setbacks = 0;    ///< Added to each operation's.
    double leavesAt = 0; ///< The share of its health at which it is snatched from a battle, unless it is in its lair.
    Precautions ground;
};

/// How the Overmind runs its operations and its final design.
struct PlottingRules {
    int atOnce = 0;
    Duration oneMoreEvery{};
    int mostAtOnce = 0;
    Duration gap{};     ///< The least time between the starts of two.
    double contest = 0; ///< A place where it is sure to lose UFOs adds this share to an operation's worth.
    double favour = 0;  ///< The share that a Warden adds to the worth of what it favours.

    double designShare = 0; ///< Of its income.
    int designFromDay = 0;
    double designPerResource = 0;
    double technologyPerResource = 0; ///< What building it teaches.
    // What is taken off the design.
    double foilSetback = 0;
    double outpostSetback = 0;
    double wardenSetback = 0;
    double finalSetback = 0;

    Duration wardenAway{}; ///< After it has fled a battle.
    int lairCrew = 0;
    // What brings the humans nearer to a lair, which is found at 1.
    double trailOfFoil = 0;
    double trailOfFlight = 0;
    double trailOfCaptive = 0;
};

inline constexpr double finishedDesign = 100;

} // namespace lw::rules
