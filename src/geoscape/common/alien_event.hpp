/// What the Overmind does, with its reasons. The player sees none of it unless it is decrypted or the campaign is over.
#pragma once

#include "earth/sphere.hpp"
#include "geoscape/common/ids.hpp"
#include "geoscape/common/leads.hpp"
#include "rules/geo/geo_rules.hpp"

#include <optional>

namespace lw::geoscape {

enum class AlienEventKind : std::uint8_t {
    TaskStarted,
    TaskSucceeded,
    TaskFailed,
    TaskCalledOff,
    EscortsAdded,
    UfoLaunched,
    UfoLost,
    BaseFound,
    OutpostLost,
    OperationBegun,
    OperationReplanned,
    OperationSucceeded,
    OperationFoiled,
    CountermeasureAdopted,
    CountermeasureDropped,
    WardenFell
};
constexpr auto namesOf(AlienEventKind /*tag*/) {
    return names("task-started", "task-succeeded", "task-failed", "task-called-off", "escorts-added", "ufo-launched",
                 "ufo-lost", "base-found", "outpost-lost", "operation-begun", "operation-replanned", "operation-won",
                 "operation-lost", "countermeasure-adopted", "countermeasure-dropped", "warden-fell");
}

/// What weighed most in a decision.
enum class Reason : std::uint8_t {
    None,
    Scripted,        ///< It was drawn by weight.
    Unexplored,      ///< Little is known of the region.
    SafeGround,      ///< No UFO has been lost there lately.
    AvoidingDanger,  ///< It was moved here from a more dangerous place.
    WorthTheRisk,    ///< The gain outweighs the losses that it expects.
    RipeForTaking,   ///< The bloc is frightened enough.
    NeedsSupply,     ///< An outpost is running out.
    Revenge,         ///< Too many UFOs have been lost.
    CoveringAnother, ///< Another task is flying into danger.
    Danger,          ///< UFOs have been lost near the objective.
    HeavyLosses,     ///< Half of a wave did not come back.
    BaseNotFound,
    ObjectiveGone,
    Starved,
    Raided,
    Contesting, ///< The humans hold that ground.
    Stage       ///< An operation calls for it.
};
constexpr auto namesOf(Reason /*tag*/) {
    return names("none", "scripted", "unexplored", "safe-ground", "avoiding-danger", "worth-the-risk",
                 "ripe-for-taking", "needs-supply", "revenge", "covering-another", "danger", "heavy-losses",
                 "base-not-found", "objective-gone", "starved", "raided", "contesting", "stage");
}

struct AlienEvent {
    AlienEventKind kind{};
    GameTime time;
    earth::Position place;
    TaskId task; ///< This and the next name nothing unless it is a task's.
    MaybeRef<rules::TaskRule> rule;
    MaybeRef<rules::BlocRule> bloc; ///< Nothing over the open sea.
    Reason reason = Reason::None;
    double risk = 0;                ///< The chance, as it believed, of losing each UFO sent there.
    MaybeRef<rules::CraftType> ufo; ///< For a UFO launched or lost.
    bool escorted = false;          ///< Whether a UFO that was launched has an escort, or is one.

    MaybeRef<rules::OperationRule> operation;
    std::optional<OperationOutcome> outcome;
    MaybeRef<rules::CountermeasureRule> countermeasure;
    MaybeRef<rules::WardenRule> warden;

    void serialize(auto& archive, unsigned version) {
        fields(archive, kind, time, place, task, rule, bloc, reason, risk, ufo, escorted);
        if (version >= 2) {
            fields(archive, operation, outcome, countermeasure, warden);
        }
    }
};

/// One of the things between which it chose: a task or an operation.
struct Weighing {
    Ref<rules::TaskRule> task;
    Ref<rules::OperationRule> operation;
    earth::Position place;
    double score = 0;
};

} // namespace lw::geoscape
