#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "measure/bench/benchmarks.hpp"
#include "rules/ruleset.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

int main(int argc, char** argv) try {
    using namespace lw;
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) {
        return 2;
    }
    const auto atlas = earth::Atlas::load(dataFolder() / "earth");
    const auto shipped = rules::loadRuleset(dataFolder());
    const auto staged = rules::loadRuleset(dataFolder(), std::array{std::filesystem::path(STAGED_MOD)});
    if (!atlas || !shipped || !staged) {
        const Error& error = atlas ? (shipped ? staged : shipped).error().front() : atlas.error();
        fmt::print(stderr, "{}\n", error.describe());
        return 1;
    }
    bench::registerFiles({**shipped, *atlas});
    bench::registerUfos({**staged, *atlas});
    bench::registerAgents(**shipped);
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return 0;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
