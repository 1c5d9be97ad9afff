/// Survey flights, days apart, of which some land. The Overmind learns the region and advances its technology.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class ResearchTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::Research; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        return pickCity(context, rule);
    }

    Appeal appeal(TaskContext& context, const rules::TaskRule& rule, const Objective& objective) const override {
        const double unknown = 1 - context.beliefs.footholdIn(objective.bloc)->knowledge;
        return {rule.worth * unknown, unknown > 0.5 ? Reason::Unexplored : Reason::None};
    }

private:
    void reward(TaskContext& context) override {
        if (Foothold* foothold = context.beliefs.footholdIn(objective().bloc)) {
            foothold->knowledge = 1;
        }
    }
};

} // namespace lw::geoscape
