/// The queue in front of an agent's one danger machine.
#pragma once

#include "battle/comms/terms.hpp"
#include "battle/field/geometry.hpp"
#include "rules/battle/qualities.hpp"

#include <functional>
#include <optional>

namespace lw::battle {

struct DangerAlert {
    Cause cause = Cause::EnemyDetected;
    Spot position;
    AgentId source;
    Duration expires{};

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, cause, position, source, expires); }
};

class DangerQueue {
public:
    /// Replaces a waiting alarm of the same cause. Ignored while that cause is resting.
    void raise(const DangerAlert& alarm, Duration now);

    /// Takes the waiting alarm of the highest priority, the earliest of equals, and drops the rest. It passes over
    /// those that have expired, that have no reaction, or whose reaction's guard does not pass.
    std::optional<DangerAlert> take(const rules::DangerRule& rule, Duration now,
                                    const std::function<bool(const rules::Guard&)>& passes,
                                    const rules::Qualities& own = {});

    /// The reaction to the alarm last taken has ended.
    void finish(const rules::DangerRule& rule, Duration now, const rules::Qualities& own = {});

    bool waiting() const { return !waiting_.empty(); }

    /// The alarm last taken.
    const std::optional<DangerAlert>& heeded() const { return heeded_; }

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, waiting_, heeded_, restsUntil_); }

private:
    std::vector<DangerAlert> waiting_;
    std::optional<DangerAlert> heeded_;
    PerEnum<Cause, Duration> restsUntil_;
};

} // namespace lw::battle
