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
        if (wave.duty != rules::Duty::Land) {
            return Clearance::Go;
        }
        // An approach takes up to this long. Under the midnight sun the wave waits for the darkest hours instead.
        constexpr Duration approach = 3h;
        const auto sunAfter = [&](Duration span) {
            return earth::sunElevation(objective().place, context.sky.now() + span);
        };
        const Degrees early = sunAfter(approach / 3);
        const Degrees late = sunAfter(approach);
        const bool dark = early < Degrees{0} && late < Degrees{0};
        return dark || std::min(early, late) > sunAfter(approach / 2) ? Clearance::Go : Clearance::Wait;
    }
};

} // namespace lw::geoscape
