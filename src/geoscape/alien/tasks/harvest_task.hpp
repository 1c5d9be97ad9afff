/// Scouts, then harvesters that land in farmland and carry off resources.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class HarvestTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Harvest; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        const auto town = pickCity(context, rule);
        const auto fields = town ? pickGround(context, town->place, rule.spread, isFarmland) : std::nullopt;
        return fields ? std::optional(objectiveAt(context, *fields)) : std::nullopt;
    }

    Appeal appeal(TaskContext& /*context*/, const rules::TaskRule& rule,
                  const Objective& /*objective*/) const override {
        return {rule.resources / 2.0};
    }

private:
    static bool isFarmland(const earth::Atlas& atlas, earth::Position place) {
        return atlas.biomeAt(place) == earth::Biome::Farmland;
    }

    earth::Position workplace(TaskContext& context, const rules::Wave& /*wave*/) const override {
        return pickGround(context, objective().place, rule().spread, isFarmland).value_or(objective().place);
    }
};

} // namespace lw::geoscape
