/// What the player can read of the Overmind's mind: as much as has been decrypted, and all of it once the campaign is
/// over.
#pragma once

#include "geoscape/common/alien_event.hpp"

namespace lw::campaign {

/// One of its decisions, or how one turned out, without what cannot be read yet.
struct DecodedSignal {
    geoscape::AlienEventKind kind{};
    GameTime time;
    Ref<rules::TaskRule> task; ///< Nothing unless it is a task's.
    Ref<rules::BlocRule> bloc; ///< May be nothing.
    std::optional<earth::Position> place;
    geoscape::Reason reason = geoscape::Reason::None;
    std::optional<double> risk; ///< The chance, as it believed, of losing each UFO sent there.

    // Each may be nothing.
    Ref<rules::OperationRule> operation;
    std::optional<geoscape::OperationOutcome> outcome;
    Ref<rules::CountermeasureRule> countermeasure;
    Ref<rules::WardenRule> warden;
};

/// What it believed and owned on one day.
struct BeliefView {
    struct Danger {
        earth::Position place; ///< Where a UFO was lost.
        double weight = 0;     ///< From 1, fading.
    };
    struct Suspicion {
        earth::Position place;
        Km spread; ///< Zero once a scout has found the base.
    };

    GameTime time;
    std::int64_t resources = 0;
    double technology = 0;
    std::vector<earth::Position> outposts;
    std::vector<Danger> dangers;
    std::optional<Suspicion> base;
    double design = 0;
};

struct Intelligence {
    rules::Decryption decryption{};
    std::vector<DecodedSignal> signals; ///< Oldest first.
    std::vector<BeliefView> beliefs;    ///< Oldest first, and empty until the campaign is over.
};

} // namespace lw::campaign
