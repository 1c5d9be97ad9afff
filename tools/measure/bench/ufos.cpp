#include "earth/atlas.hpp"
#include "geoscape/geo_data.hpp"
#include "measure/bench/benchmarks.hpp"
#include "rules/ruleset.hpp"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

/// Between them they survey, land, hunt and escort.
constexpr std::array stagedTasks{"research", "harvest", "abduction", "air-superiority", "build-outpost"};

/// It ends before the first monthly review, at which so many aliens would win.
constexpr Duration stagedSpan = 20 * oneDay;

/// Starts the tasks at cities all over the world, under the radar of one base. Returns how many UFOs flew.
int runTasks(const campaign::StaticData& staticData, std::int64_t tasks, Seed seed) {
    const rules::GeoRules& rules = staticData.rules->geo;
    geoscape::GeoData geo(rules, *staticData.atlas, {seed, rules.difficulties.find("veteran")});
    geoscape::Theatre& theatre = geo.theatre();
    theatre.placeBase("Berlin", earth::Position::at(52.5, 13.4));
    Random random(seed, "bench");
    const auto cities = staticData.atlas->cities();
    for (std::size_t i = 0; std::cmp_less(i, tasks); ++i) {
        const earth::Position place = random.pick(cities).position;
        theatre.overmind.start(*rules.tasks.find(stagedTasks.at(i % stagedTasks.size())),
                               {place, theatre.blocAt(place)}, geoscape::Reason::Scripted);
    }
    for (const GameTime end = geo.now() + stagedSpan; geo.isRunning() && geo.now() < end;) {
        geo.update(1h, end);
        geo.takeNotices();
        geo.takeAlienEvents();
    }
    return theatre.overmind.journal().tally().ufosLaunched;
}

void flyUfos(benchmark::State& state, const campaign::StaticData& staticData) {
    Seed seed;
    double ufos = 0;
    while (state.KeepRunning()) {
        ufos += runTasks(staticData, state.range(), seed);
        ++seed.value;
    }
    state.counters["ufos"] = {ufos, benchmark::Counter::kAvgIterations};
}

} // namespace

void registerUfos(const campaign::StaticData& staged) {
    benchmark::RegisterBenchmark("ufos", flyUfos, staged)
        ->Arg(10)
        ->Arg(100)
        ->Arg(1000)
        ->Iterations(3)
        ->Unit(benchmark::kMillisecond);
}

} // namespace lw::bench
