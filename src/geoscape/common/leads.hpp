/// What the player has observed of the Overmind's operations and Wardens, and is told of them afterwards.
#pragma once

#include "geoscape/common/ids.hpp"
#include "rules/geo/campaign_rules.hpp"
#include "rules/geo/operation_rules.hpp"

namespace lw::geoscape {

enum class ClueSource : std::uint8_t { Sighting, Report, Wreck, Captive, Signal };
constexpr auto namesOf(ClueSource /*tag*/) {
    return names("sighting", "report", "wreck", "captive", "signal");
}

/// One observation. Each source shows only some things.
struct Clue {
    GameTime time;
    ClueSource source{};
    earth::Position place;
    Km error;                       ///< How far from there the work may really be.
    MaybeRef<rules::CraftType> ufo; ///< As it seemed.
    std::optional<rules::TaskKind> task;
    MaybeRef<rules::OperationRule> named;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, time, source, place, error, ufo, task, named);
        checkLoaded(error > Km{}, "a clue is too exact");
    }
};

enum class OperationOutcome : std::uint8_t {
    Succeeded,
    Broken,       ///< More stages failed than it could bear.
    Guarded,      ///< The humans were ready for its prize.
    TooCalm,      ///< The bloc would not turn.
    NothingThere, ///< What it was after was gone, or had never been there.
    Leaderless,   ///< Its Warden fell.
    Feint         ///< There was no operation, only a decoy.
};
constexpr auto namesOf(OperationOutcome /*tag*/) {
    return names("succeeded", "broken", "guarded", "too-calm", "nothing-there", "leaderless", "feint");
}

/// What an operation really was, once it is over.
struct Hindsight {
    GameTime time;
    MaybeRef<rules::OperationRule> operation; ///< Nothing for a feint.
    OperationOutcome outcome{};
    earth::Position place;
    std::string city;
    MaybeRef<rules::WardenRule> warden;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, time, operation, outcome, place, city, warden);
        checkLoaded(operation || outcome == OperationOutcome::Feint, "an operation that has ended has no kind");
    }
};

/// The clues that belong together, since their UFOs signal in one cipher.
struct Lead {
    LeadId id;
    std::vector<Clue> clues; ///< Oldest first.
    std::optional<Hindsight> hindsight;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, id, clues, hindsight);
        checkLoaded(!clues.empty() || hindsight, "a lead has no clue");
    }
};

/// What the analysts make of a lead's clues.
struct Assessment {
    Ref<rules::OperationRule> likeliest; ///< Nothing without clues.
    Ref<rules::OperationRule> otherwise; ///< The next likeliest, if that is worth naming.
    double confidence = 0;
    earth::Position place;
    Km spread;
    GameTime due;
};

/// Something that a Warden has said.
struct Transmission {
    GameTime time;
    Ref<rules::WardenRule> warden;
    std::string line; ///< Its id. A mod may have removed it since.
    std::string city;
    std::string soldier;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, time, warden, line, city, soldier); }
};

/// What is known of a Warden who has spoken or been met.
struct WardenFile {
    Ref<rules::WardenRule> warden;
    int meetings = 0;
    double trail = 0; ///< Its lair is found at 1.
    bool fallen = false;
    PerEnum<rules::WardenCue, int> spoken;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, warden, meetings, trail, fallen, spoken);
        checkLoaded(std::ranges::min(spoken.values) >= 0, "a Warden has said less than nothing");
    }
};

} // namespace lw::geoscape
