#include "battle/battle.hpp"
#include "battle/location.hpp"
#include "cli/batch.hpp"
#include "cli/trace.hpp"
#include "platform/process.hpp"
#include "rules/maps/map_rules.hpp"
#include "save/state_hash.hpp"

namespace lw::cli {
namespace {

Result<battle::BattleSetup> withAliens(battle::BattleSetup setup, const rules::BattleRules& rules,
                                       const BattleOptions& options) {
    if (options.studied) {
        setup.studied.assign(rules.units.begin(), rules.units.end());
    }
    Result<> named;
    if (!options.race.empty()) {
        named = ruleNamed(rules.races, options.race).map([&](Ref<rules::RaceRule> race) { setup.race = race; });
    }
    if (named && !options.wanted.empty()) {
        named = ruleNamed(rules.units, options.wanted).map([&](Ref<rules::UnitRule> unit) { setup.wanted = {unit}; });
    }
    return named.map([&] { return setup; });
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

Result<battle::BattleSetup> setupOf(const rules::BattleRules& rules, const BattleOptions& options,
                                    const battle::SiteChoices& choices, Seed seed) {
    auto setup = options.site
                     ? battle::setupFor(rules, *options.site, seed)
                     : ruleNamed(rules.scenarios, options.scenario).map([&](Ref<rules::ScenarioRule> scenario) {
                           return battle::setupFor(*scenario, seed);
                       });
    if (setup) {
        battle::situate(*setup, rules, choices);
        setup->night = setup->night || options.night;
        setup->tactic = options.tactic.value_or(setup->tactic);
        if (options.covers) {
            setup->squad = battle::standardSquad(*options.covers);
        }
    }
    return setup.and_then([&](const battle::BattleSetup& plain) { return withAliens(plain, rules, options); });
}

Result<Report> fight(const rules::BattleRules& rules, const battle::BattleSetup& setup, const std::string& tracePath) {
    Trace trace(tracePath);
    const double before = platform::threadCpuTime().count();
    battle::Battle fought(rules, setup);
    while (!fought.finished() && !trace.hasFailed()) {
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
        if (const auto usage = setupOf(rules.battle, options, *choices, {}); !usage) {
            return printUsageError(usage.error());
        }
        warnOfFlaws(common, *staticData.atlas);
        return runBatch(common, options.batch, [&](Seed seed) {
            return setupOf(rules.battle, options, *choices, seed).and_then([&](const battle::BattleSetup& setup) {
                return fight(rules.battle, setup, options.trace);
            });
        });
    });
}

} // namespace lw::cli
