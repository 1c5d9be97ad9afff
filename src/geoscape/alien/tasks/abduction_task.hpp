/// Landings near a town, timed to fall in its night.
#pragma once

#include "earth/sun.hpp"
#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class AbductionTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Abduction; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        return pickCity(context, rule);
    }

private:
    Clearance clear(TaskContext& context, const rules::Wave& wave) override {
        // An approach takes up to this long. Under the midnight sun the wave waits for the darkest hours instead.
        constexpr Duration approach = 3h;
        const auto sunAfter = [&](Duration span) {
            return earth::sunElevation(objective().place, context.sky.now() + span);
        };
        const bool dark = sunAfter(approach / 3) < Degrees{0} && sunAfter(approach) < Degrees{0};
        const bool darkest =
            sunAfter(approach / 3) > sunAfter(approach / 2) && sunAfter(approach) > sunAfter(approach / 2);
        return wave.duty != rules::Duty::Land || dark || darkest ? Clearance::Go : Clearance::Wait;
    }
};

} // namespace lw::geoscape
