#include "battle/opening_plans.hpp"

#include "battle/field/driving.hpp"
#include "battle/field/paths.hpp"
#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"

#include <algorithm>
#include <ranges>

namespace lw::battle {
namespace {

class RouteFinder {
public:
    RouteFinder(const BattleView& view, rules::Care care, Spot from)
        : field_(*view.field), care_(care), here_(from), threats_(view.engagement->reconnaissance.guns) {
        std::ranges::copy(view.engagement->reconnaissance.patrols, std::back_inserter(threats_));
    }

    void visit(const ObjectiveView& objective) {
        for (std::vector<Spot> spots : {objective.shields, objective.spots}) {
            while (!spots.empty()) {
                const auto nearest =
                    std::ranges::min_element(spots, {}, [&](Spot spot) { return distance(spot, here_); });
                goTo(*nearest, objective.rule);
                spots.erase(nearest);
            }
        }
        if (objective.destination && objective.rule->vehicle) {
            follow(findDrive(field_, cellAt(here_), cellAt(*objective.destination), *objective.rule->vehicle->vehicle),
                   objective.rule);
        } else if (objective.destination) {
            goTo(*objective.destination, objective.rule);
        }
    }

    void goTo(Spot spot, Ref<rules::ObjectiveRule> objective) {
        const Spot goal = nearestFreeSpot(field_, spot);
        sortNearestFirst(threats_, here_);
        follow(pathfinder_.find(field_, cellAt(here_), cellAt(goal), care_, threats_).value_or(Path{cellAt(goal)}),
               objective);
    }

    std::vector<RouteLeg> legs;

private:
    void follow(const Path& path, Ref<rules::ObjectiveRule> objective) {
        RouteLeg& leg = legs.emplace_back(RouteLeg{{here_}, objective});
        std::ranges::transform(path | std::views::reverse, std::back_inserter(leg.way), centreOf);
        leg.exposedM = static_cast<int>(std::ranges::count_if(leg.way, [&](Spot on) { return isWatched(on); }));
        here_ = leg.way.back();
    }
    bool isWatched(Spot spot) const {
        const double watchedM = daySightM * std::min(field_.sky.sight, field_.night ? 0.6 : 0.8);
        return std::ranges::any_of(
            threats_, [&](Spot threat) { return within(threat, spot, watchedM) && lineOfFire(field_, threat, spot); });
    }

    const Field& field_;
    rules::Care care_;
    Spot here_;
    std::vector<Spot> threats_;
    Pathfinder pathfinder_;
};

} // namespace

std::vector<OpeningPlan> plansOffered(const BattleView& view) {
    std::vector<OpeningPlan> plans;
    if (!view.engagement) {
        return plans;
    }
    for (const LandingZone& zone : view.engagement->zones) {
        for (const ObjectiveView& objective : view.engagement->objectives) {
            for (const Tempo tempo : allOf<Tempo>()) {
                plans.push_back({zone.bearing, objective.rule->id, tempo});
            }
        }
    }
    return plans;
}

std::string planName(const OpeningPlan& plan) {
    return std::string(nameOf(plan.zone)) + "/" + plan.objective + "/" + std::string(nameOf(plan.tempo));
}

std::vector<Order> ordersFor(const OpeningPlan& plan) {
    return {order::ChooseZone{plan.zone}, order::GoFor{plan.objective}, order::SetTempo{plan.tempo}};
}

std::vector<RouteLeg> routeOf(const BattleView& view, const rules::BattleRules& rules, const OpeningPlan& plan) {
    const EngagementView& engagement = *view.engagement;
    const Spot ramp = std::ranges::find(engagement.zones, plan.zone, &LandingZone::bearing)->ramp;
    RouteFinder route(view, rules.ruleOf(plan.tempo).care, nearestFreeSpot(*view.field, ramp));
    for (const bool first : {true, false}) {
        for (const ObjectiveView& objective : engagement.objectives) {
            if ((objective.rule->id == plan.objective) == first && (first || objective.rule->main)) {
                route.visit(objective);
            }
        }
    }
    if (const rules::ObjectiveRule& main = engagement.rule->mainObjective();
        main.kind != rules::ObjectiveKind::Clear && !view.underground) {
        route.goTo(ramp, {});
    }
    return std::move(route.legs);
}

} // namespace lw::battle
