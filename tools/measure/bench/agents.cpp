#include "battle/battle.hpp"
#include "battle/field/queries.hpp"
#include "battle/generation/landscape.hpp"
#include "battle/tick.hpp"
#include "measure/bench/benchmarks.hpp"
#include "rules/ruleset.hpp"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

using namespace battle;

constexpr Duration fightSpan = 60s;
constexpr int seedsFought = 20;

/// The field is cut into twelve plots, each with five soldiers and five aliens if it is used.
constexpr Cell plotSize{usualField / 4, usualField / 3};
constexpr int agentsPerPlot = 10;

enum class Plots : std::uint8_t { Open, Walled };

Cell cornerOf(int plot) {
    return {plot % 4 * plotSize.x, plot / 4 * plotSize.y};
}

void buildWalls(Field& field) {
    for (std::size_t i = 0; i < field.cellCount(); ++i) {
        if (const Cell cell = field.cellOf(i); cell.x % plotSize.x == 0 || cell.y % plotSize.y == 0) {
            field.reshape(cell).feature = Feature::Cliff;
        }
    }
}

/// With no leaders, who would gather everybody in one place. Nobody can be killed, so that the density holds.
BattleState aMelee(const rules::BattleRules& rules, Plots kind, int plots, Seed seed) {
    BattleState melee{.rules = rules, .random = Random(seed, "bench"), .field = Field(rules.terrainTypes)};
    growLandscape(melee.field, rules.terrainOf(earth::Biome::Farmland), melee.random);
    if (kind == Plots::Walled) {
        buildWalls(melee.field);
    }
    for (int i = 0; i < plots * agentsPerPlot; ++i) {
        const Cell within{melee.random.wholeBetween(3, plotSize.x - 3), melee.random.wholeBetween(3, plotSize.y - 3)};
        const Faction side = i % 2 == 0 ? Faction::Squad : Faction::Aliens;
        const auto unit = side == Faction::Squad ? rules.ruleOf(Role::Cover).unit : rules.races[0].trooper;
        Profile profile = profileOf(*unit);
        profile.health = 1e6;
        const Spot at = nearestFreeSpot(melee.field, centreOf(cornerOf(i / agentsPerPlot) + within));
        melee.admit({.side = side, .unit = unit, .character = unit->character, .at = at}, profile);
    }
    melee.briefOnTerrain();
    return melee;
}

void fightMelee(benchmark::State& state, Ref<rules::BattleRules> rules, Plots kind) {
    Seed seed;
    double active = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        BattleState melee = aMelee(*rules, kind, static_cast<int>(state.range()) / agentsPerPlot, seed);
        ++seed.value;
        state.ResumeTiming();
        while (melee.now < fightSpan) {
            tickState(melee);
            melee.events.clear();
        }
        active += static_cast<double>(std::ranges::count_if(melee.agents, &Agent::active));
    }
    state.counters["active"] = {active, benchmark::Counter::kAvgIterations};
}

/// A whole battle, of which a third are soldiers. The field is the same, so more agents are denser.
void fightAtALanding(benchmark::State& state, Ref<rules::BattleRules> rules) {
    Seed seed;
    const auto agents = static_cast<int>(state.range());
    double seconds = 0;
    while (state.KeepRunning()) {
        state.PauseTiming();
        BattleSetup setup = setupFor(*rules, rules::SiteKind::Landing, seed);
        ++seed.value;
        setup.squad = standardSquad(agents / 3);
        setup.squad.resize(static_cast<std::size_t>(agents / 3));
        setup.crew = agents - agents / 3;
        Battle battle(*rules, setup);
        state.ResumeTiming();
        while (!battle.finished()) {
            battle.tick();
            battle.takeAllEvents();
        }
        seconds += inSeconds(battle.elapsed());
    }
    state.counters["seconds"] = {seconds, benchmark::Counter::kAvgIterations};
}

} // namespace

void registerAgents(const rules::Ruleset& rules) {
    const Ref<rules::BattleRules> battle = rules.battle;
    for (auto* added :
         {benchmark::RegisterBenchmark("agents/walled", fightMelee, battle, Plots::Walled)->Arg(10)->Arg(100),
          benchmark::RegisterBenchmark("agents/open", fightMelee, battle, Plots::Open)->Arg(10)->Arg(100),
          benchmark::RegisterBenchmark("agents/landing", fightAtALanding, battle)->Arg(9)->Arg(90)}) {
        added->Iterations(seedsFought)->Unit(benchmark::kMillisecond);
    }
}

} // namespace lw::bench
