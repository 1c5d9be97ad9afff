/// Scouts, then a raid on a large city, which spreads heavy panic.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class TerrorTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Terror; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        return pickCity(context, rule, [](const earth::City& city) { return city.population >= 1'000'000; });
    }

    rules::SiteKind landingSite() const override { return rules::SiteKind::Terror; }

private:
    earth::Position workplace(TaskContext& /*context*/, const rules::Wave& /*wave*/) const override {
        return objective().place;
    }
    bool mustGetAway() const override { return false; }
};

} // namespace lw::geoscape
