#include "geoscape/theatre/engagements.hpp"

#include <algorithm>
#include <cmath>

namespace lw::geoscape {
namespace {

/// The share of a wreck's salvage that total damage ruins.
constexpr double salvageRuined = 0.7;

/// Fractions are rounded by a draw that is keyed to the site, so that the debriefing and the stores agree.
Stores salvageOf(const Theatre& theatre, const Site& site) {
    const std::vector<rules::Stock> nothing;
    const auto& wreck = site.ufoType ? site.ufoType->salvage : nothing;
    const double share = site.salvage * std::min(1.0, (1 - salvageRuined * site.damage) *
                                                          theatre.humans.research.factor(rules::Bonus::Salvage));
    Random random({mixBits(theatre.setting.setup.seed.value) + site.id.number}, "salvage");
    Stores salvage;
    for (const auto& [item, count] : site.outpost ? theatre.setting.rules->overmind.outpostSalvage : wreck) {
        salvage.add({item, static_cast<int>(count * share + random.fraction())});
    }
    return salvage;
}

constexpr double leastStrength = 0.3;

double weightAt(const rules::Occasion& occasion, const Site& site, Duration elapsed) {
    const bool suitsTask = occasion.tasks.empty() || std::ranges::count(occasion.tasks, site.task) > 0;
    return occasion.site == site.kind && occasion.aircraftLost == site.aircraftLost &&
                   occasion.holdsPrisoner == site.prisoner.has_value() && suitsTask &&
                   occasion.lairOf == (site.lair ? site.warden : MaybeRef<rules::WardenRule>()) &&
                   occasion.fromDay * oneDay <= elapsed
               ? occasion.weight
               : 0;
}

/// The part of a stock that lies between two shares of it. What there is only one of goes with the first part.
int partOf(int count, double from, double to) {
    const auto upTo = [count](double share) {
        return static_cast<int>(std::ceil(count * std::min(share, 1.0) - 1e-6));
    };
    return upTo(to) - upTo(from);
}

/// An item that an objective brings by name is no part of the salvage.
std::vector<rules::Stock> sharedSalvage(const Theatre& theatre, const Site& site, const rules::EngagementTerms& terms) {
    std::vector<rules::Stock> salvage = salvageOf(theatre, site).all();
    for (const rules::ObjectiveReward& reward : terms.rewards) {
        std::erase_if(salvage, [&](const rules::Stock& stock) { return rules::countIn(reward.items, stock.item) > 0; });
    }
    return salvage;
}

} // namespace

Ref<rules::EngagementRule> engagementFor(const Theatre& theatre, const Site& site) {
    const auto& all = theatre.setting.rules->engagements;
    std::vector<double> weights;
    for (const rules::EngagementTerms& terms : all) {
        double& weight = weights.emplace_back(0);
        for (const rules::Occasion& occasion : terms.occasions) {
            weight = std::max(weight, weightAt(occasion, site, theatre.elapsed()));
        }
    }
    if (std::ranges::none_of(weights, [](double weight) { return weight > 0; })) {
        return {};
    }
    Random random({mixBits(mixBits(theatre.setting.setup.seed.value) + site.id.number) +
                   static_cast<std::uint64_t>(site.raidsFailed)},
                  "engagement");
    return all[random.weightedIndex(weights)].rule;
}

double alienStrength(const Theatre& theatre) {
    const rules::OvermindRules& rules = theatre.setting.rules->overmind;
    return std::clamp(1 + (theatre.overmind.income() - rules.ordinaryIncome) / rules.incomeStep, leastStrength,
                      rules.mostStrength);
}

Stake wholeStake(const Theatre& theatre, const Site& site) {
    return {.objectiveId = "clear",
            .salvage = salvageOf(theatre, site).all(),
            .calm = theatre.setting.rules->council.victoryCalm,
            .stopsTask = site.landedUfo || site.outpost};
}

std::vector<Stake> stakesOf(const Theatre& theatre, const Site& site) {
    if (!site.engagement) {
        return {wholeStake(theatre, site)};
    }
    const rules::GeoRules& rules = *theatre.setting.rules;
    const rules::EngagementTerms& terms = *rules.engagements.find(site.engagement->id);
    const std::vector<rules::Stock> salvage = sharedSalvage(theatre, site, terms);
    std::vector<Stake> stakes;
    double shared = 0;
    for (const rules::ObjectiveReward& reward : terms.rewards) {
        const rules::ObjectiveRule& objective = *site.engagement->objective(reward.objectiveId);
        Stores items;
        items.add(reward.items);
        for (const auto& [item, count] : salvage) {
            items.add({item, partOf(count, shared, shared + reward.salvage)});
        }
        shared += reward.salvage;
        if (std::ranges::count(site.objectivesPaid, reward.objectiveId) > 0) {
            stakes.push_back(
                {.objectiveId = reward.objectiveId, .panic = reward.panic, .weakensNext = reward.weakensNext});
            continue;
        }
        stakes.push_back({.objectiveId = reward.objectiveId,
                          .salvage = items.all(),
                          .funds = reward.funds,
                          .calm = reward.calm + (objective.main ? rules.council.victoryCalm : 0),
                          .panic = reward.panic,
                          .stopsTask = reward.stopsTask && (site.landedUfo || site.outpost),
                          .captive = objective.kind == rules::ObjectiveKind::Capture
                                         ? rules.itemOf(objective.unit, rules::ItemKind::Captive)
                                         : Ref<rules::ItemRule>(),
                          .weakensNext = reward.weakensNext,
                          .prisoner = reward.freesPrisoner && site.prisoner
                                          ? theatre.humans.findSoldier(*site.prisoner)->name
                                          : ""});
    }
    return stakes;
}

} // namespace lw::geoscape
