/// Everything that a task can read or spend. There is no way from here to the humans' true state.
#pragma once

#include "core/random.hpp"
#include "geoscape/alien/mind/assets.hpp"
#include "geoscape/alien/mind/journal.hpp"
#include "geoscape/common/setup.hpp"

namespace lw::earth {
class Atlas;
}

namespace lw::geoscape {

/// Where a task is aimed, and at what.
struct Objective {
    earth::Position place;
    MaybeRef<rules::BlocRule> bloc; ///< Nothing over the open sea.
    OutpostId outpost;              ///< For a supply run.
    TaskId covers;                  ///< For a feint.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, place, bloc, outpost, covers); }
};

/// What a task has from the operation whose stage it is.
struct Commission {
    OperationId operation;
    MaybeRef<rules::WardenRule> warden;
    bool decisive = false; ///< It is the last stage, or one that is being tried again. The Warden then sees to it.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, operation, warden, decisive); }
};

/// What one task knows of another.
struct TaskBrief {
    TaskId id;
    rules::TaskKind kind{};
    Objective objective;
    std::optional<GameTime> finalWaveAt; ///< While that wave is the next, and waits to be launched.
    int worth = 0;
    bool isStage = false;
};

struct TaskContext {
    const rules::GeoRules& rules;
    const earth::Atlas& atlas;
    const Airspace& sky;
    OvermindKind mind;
    Beliefs& beliefs;
    Assets& assets;
    Journal& journal;
    Random& random;
    std::vector<TaskBrief> tasks;

    /// The risk that the Overmind heeds. The scripted one heeds none, and so never reroutes, escorts or gives up.
    double heededRisk(earth::Position place) const { return mind == OvermindKind::Scripted ? 0 : beliefs.risk(place); }
};

} // namespace lw::geoscape
