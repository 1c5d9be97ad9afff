#include "battle/battle.hpp"
#include "battle/location.hpp"
#include "battle/opening_plans.hpp"
#include "campaign/bridge/battle_bridge.hpp"
#include "cli/batch.hpp"
#include "cli/orders_file.hpp"
#include "cli/trace.hpp"
#include "platform/process.hpp"
#include "rules/maps/map_rules.hpp"
#include "save/state_hash.hpp"
#include "words/battle_words.hpp"

#include <fmt/format.h>

namespace lw::cli {
namespace {

Result<battle::BattleSetup> withForces(battle::BattleSetup setup, const rules::BattleRules& rules,
                                       const BattleOptions& options) {
    if (options.studied) {
        setup.studied.assign(rules.units.begin(), rules.units.end());
    }
    Result<> named;
    if (!options.race.empty()) {
        named = ruleNamed(rules.races, options.race).map([&](Ref<rules::RaceRule> race) { setup.race = race; });
    }
    for (const std::string& id : options.vehicles) {
        named = named.and_then([&] { return ruleNamed(rules.units, id); }).and_then([&](Ref<rules::UnitRule> unit) {
            setup.vehicles.push_back(unit);
            return unit->vehicle && setup.vehicles.size() <= battle::mostSquadVehicles
                       ? Result<>()
                       : fail("--vehicle takes up to four units that are vehicles, and '" + id +
                              "' is not one of them");
        });
    }
    if (named && !options.wanted.empty()) {
        named = ruleNamed(rules.units, options.wanted).map([&](Ref<rules::UnitRule> unit) { setup.wanted = {unit}; });
    }
    return named.map([&] { return setup; });
}

Result<battle::BattleSetup> withQualities(battle::BattleSetup setup, const rules::BattleRules& rules,
                                          const BattleOptions& options) {
    for (const std::string& id : options.traits) {
        const auto trait = ruleNamed(rules.traits, id);
        if (!trait) {
            return fail(trait.error());
        }
        for (battle::SoldierSetup& soldier : setup.squad) {
            if (soldier.qualities.hasRoomFor(**trait)) {
                soldier.qualities.traits.push_back(*trait);
            }
        }
    }
    for (const std::string& id : options.perks) {
        const auto perk = ruleNamed(rules.perks, id);
        if (!perk) {
            return fail(perk.error());
        }
        for (battle::SoldierSetup& soldier : setup.squad) {
            if ((*perk)->role.value_or(soldier.role) == soldier.role &&
                std::ranges::count(soldier.qualities.perks, *perk) == 0) {
                soldier.qualities.perks.push_back(*perk);
            }
        }
    }
    return setup;
}

Result<battle::SiteChoices> choicesOf(const campaign::StaticData& staticData, const BattleOptions& options) {
    const rules::MapRules& maps = *staticData.rules->battle.maps;
    battle::SiteChoices choices{.biome = options.biome, .weather = options.weather};
    if (options.at) {
        choices.location = battle::locationOf(*staticData.atlas, *options.at);
    }
    Result<> named;
    if (!options.place.empty()) {
        named = ruleNamed(maps.places, options.place).map([&](Ref<rules::PlaceRule> place) { choices.place = place; });
    }
    if (named && !options.style.empty()) {
        named = ruleNamed(maps.styles, options.style).map([&](Ref<rules::StyleRule> style) { choices.style = style; });
    }
    return named.map([&] { return choices; });
}

Result<battle::BattleSetup> plainSetupOf(const rules::Ruleset& ruleset, const BattleOptions& options, Seed seed) {
    const rules::BattleRules& rules = ruleset.battle;
    if (options.site) {
        return battle::setupFor(rules, *options.site, seed);
    }
    if (!options.engagement.empty()) {
        return ruleNamed(rules.engagements, options.engagement).map([&](Ref<rules::EngagementRule> engagement) {
            return campaign::usualSetupOf(*engagement, ruleset, seed);
        });
    }
    return ruleNamed(rules.scenarios, options.scenario).map([&](Ref<rules::ScenarioRule> scenario) {
        return battle::setupFor(*scenario, seed);
    });
}

/// With dice, `run` counts those on from the seed, which stays as it is.
Result<battle::BattleSetup> setupOf(const rules::Ruleset& rules, const BattleOptions& options,
                                    const battle::SiteChoices& choices, Seed run) {
    auto setup = plainSetupOf(rules, options, options.dice ? Seed{options.batch.seed} : run);
    if (setup) {
        if (options.dice) {
            setup->dice = Seed{*options.dice + (run.value - options.batch.seed)};
        }
        battle::situate(*setup, rules.battle, choices);
        setup->night = setup->night || options.night;
        setup->tactic = options.tactic.value_or(setup->tactic);
        if (options.covers) {
            setup->squad = battle::standardSquad(*options.covers);
        }
    }
    return setup.and_then([&](const battle::BattleSetup& plain) { return withForces(plain, rules.battle, options); })
        .and_then([&](const battle::BattleSetup& armed) { return withQualities(armed, rules.battle, options); });
}

/// The orders that give the plan with this name. None for an empty name.
Result<std::vector<battle::Order>> ordersForPlan(const battle::Battle& fought, const std::string& name) {
    if (name.empty()) {
        return {};
    }
    std::vector<std::string> names;
    for (const battle::OpeningPlan& plan : plansOffered(fought.view())) {
        if (names.emplace_back(planName(plan)) == name) {
            return ordersFor(plan);
        }
    }
    return fail("this battle has no plan '" + name + "'" +
                (names.empty() ? ", since it has no engagement" : "; --plans lists those that it has"));
}

/// An order that is refused changes nothing, as at the screen, and is reported.
void give(battle::Battle& fought, const battle::Order& order, std::vector<std::string>& refusals) {
    if (const battle::OrderVerdict verdict = fought.apply(order); !verdict) {
        refusals.push_back(
            fmt::format("{} s: {}", inSeconds(fought.elapsed()), wordRefusal(verdict.error()).english()));
    }
}

Report::Words objectivesOf(const battle::BattleResult& result) {
    Report::Words objectives;
    for (const battle::ObjectiveResult& objective : result.objectives) {
        objectives.emplace_back(objective.id, objective.met ? "met" : "failed");
    }
    return objectives;
}

ExitStatus listPlans(const CommonOptions& common, const battle::Battle& briefed) {
    const battle::BattleView briefing = briefed.view();
    if (!briefing.engagement) {
        return printUsageError(Error{"--plans needs a battle with an engagement"});
    }
    for (const battle::OpeningPlan& plan : plansOffered(briefing)) {
        std::vector<int> lengthsM;
        std::vector<int> exposedM;
        for (const battle::RouteLeg& leg : routeOf(briefing, briefed.battleRules(), plan)) {
            lengthsM.push_back(static_cast<int>(leg.way.size()));
            exposedM.push_back(leg.exposedM);
        }
        if (print(common, Report().add("plan", planName(plan)).add("legs_m", lengthsM).add("exposed_m", exposedM)) !=
            ExitStatus::Success) {
            return ExitStatus::BadInput;
        }
    }
    return ExitStatus::Success;
}

Result<Report> fight(const rules::BattleRules& rules, const battle::BattleSetup& setup, const BattleOptions& options,
                     std::span<const battle::TimedOrder> orders) {
    Trace trace(options.trace);
    const double before = platform::threadCpuTime().count();
    battle::Battle fought(rules, setup);
    const Result<std::vector<battle::Order>> plan = ordersForPlan(fought, options.plan);
    if (!plan) {
        return fail(plan.error());
    }
    std::vector<std::string> refusals;
    for (const battle::Order& order : *plan) {
        give(fought, order, refusals);
    }
    while (!fought.finished() && !trace.hasFailed()) {
        for (; !orders.empty() && orders.front().at <= fought.elapsed(); orders = orders.subspan(1)) {
            give(fought, orders.front().order, refusals);
        }
        fought.tick();
        trace.write(fought.takeAllEvents());
    }
    const double cpuS = platform::threadCpuTime().count() - before;
    if (const Result<> traced = trace.flush(); !traced) {
        return fail(traced.error());
    }
    const battle::BattleResult result = fought.result();
    std::vector<std::string> phases;
    phases.reserve(result.phases.size());
    for (const battle::Phase phase : result.phases) {
        phases.emplace_back(nameOf(phase));
    }
    std::vector<std::string> captives;
    captives.reserve(result.captives.size());
    for (const Ref<rules::UnitRule> captive : result.captives) {
        captives.push_back(captive->id);
    }
    return Report()
        .add("seed", setup.seed.value)
        .addText("outcome", nameOf(result.outcome))
        .add("seconds", inSeconds(result.duration))
        .add("squad", std::ssize(result.soldiers))
        .add("squad_dead", result.soldiersDead())
        .add("downed", result.downed)
        .add("bled_out", result.bledOut)
        .add("aliens", result.aliens)
        .add("aliens_dead", result.aliensDead)
        .add("civilians", result.civilians)
        .add("civilians_saved", result.civilians - result.civiliansLost)
        .add("shots_from_above", result.shotsFromAbove)
        .add("hits", result.hits)
        .add("friendly_hits", result.friendlyHits)
        .addText("engagement", setup.engagement ? std::string_view(setup.engagement->id) : "none")
        .add("objectives", objectivesOf(result))
        .add("score", result.score())
        .add("dice", setup.dice ? Report::Value(setup.dice->value) : Report::Value())
        .add("refused", refusals)
        .add("phases", phases)
        .add("captives", captives)
        .add("race", setup.race->id)
        .addText("biome", nameOf(setup.biome))
        .addText("place", setup.place ? std::string_view(setup.place->id) : "none")
        .add("style", (setup.style ? *setup.style : rules.maps->styleOf({})).id)
        .addText("weather", nameOf(setup.weather))
        .add("prefabs", fought.prefabIds())
        .add("hash", save::formatHash(save::hashOf(fought)))
        .add("cpu_s", cpuS);
}

} // namespace

ExitStatus runBattle(const CommonOptions& common, const BattleOptions& options) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        const rules::Ruleset& rules = *staticData.rules;
        const Result<battle::SiteChoices> choices = choicesOf(staticData, options);
        if (!choices) {
            return printUsageError(choices.error());
        }
        const Result<battle::BattleSetup> first = setupOf(rules, options, *choices, {options.batch.seed});
        if (!first) {
            return printUsageError(first.error());
        }
        if (options.listsPlans) {
            return listPlans(common, battle::Battle(rules.battle, *first));
        }
        if (const auto plan = options.plan.empty() ? Result<std::vector<battle::Order>>()
                                                   : ordersForPlan(battle::Battle(rules.battle, *first), options.plan);
            !plan) {
            return printUsageError(plan.error());
        }
        const auto orders =
            options.orders.empty() ? Result<std::vector<battle::TimedOrder>>() : readOrders(options.orders);
        if (!orders) {
            return printError(orders.error());
        }
        warnOfFlaws(common, *staticData.atlas);
        return runBatch(common, options.batch, [&](Seed seed) {
            return setupOf(rules, options, *choices, seed).and_then([&](const battle::BattleSetup& setup) {
                return fight(rules.battle, setup, options, *orders);
            });
        });
    });
}

} // namespace lw::cli
