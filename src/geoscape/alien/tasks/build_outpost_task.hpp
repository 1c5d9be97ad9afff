/// A survey, then builders under escort. The outpost earns resources and launches the UFOs that work near it.
#pragma once

#include "geoscape/alien/tasks/invasion_task.hpp"
#include "geoscape/alien/tasks/targets.hpp"

namespace lw::geoscape {

class BuildOutpostTask final : public InvasionTask {
public:
    rules::TaskKind kind() const override { return rules::TaskKind::BuildOutpost; }

    std::optional<Objective> propose(TaskContext& context, const rules::TaskRule& rule) const override {
        constexpr Km backCountry{1200};
        constexpr Km apart{3000};
        const auto town = pickCity(context, rule);
        const auto site = town ? pickGround(context, town->place, backCountry) : std::nullopt;
        const auto& outposts = context.assets.outposts;
        const auto isNear = [&](const Outpost& outpost) { return earth::distance(outpost.position, *site) < apart; };
        if (!site || isFull(context) || std::ranges::any_of(outposts, isNear)) {
            return std::nullopt;
        }
        return objectiveAt(context, *site);
    }

private:
    static bool isFull(const TaskContext& context) {
        return std::ssize(context.assets.outposts) >= context.rules.overmind.mostOutposts;
    }

    Clearance clear(TaskContext& context, const rules::Wave& /*wave*/) override {
        return isFull(context) ? Clearance::Abandon : Clearance::Go;
    }

    bool mustGetAway() const override { return false; }

    void reward(TaskContext& context) override {
        context.assets.outposts.push_back({.id = context.assets.outpostIds.next(),
                                           .position = objective().place,
                                           .storesUntil = context.sky.now() + context.rules.overmind.outpostStores});
    }
};

} // namespace lw::geoscape
