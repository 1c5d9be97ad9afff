#include "core/files.hpp"

#include "earth/atlas.hpp"
#include "game/game_state.hpp"
#include "measure/bench/benchmarks.hpp"
#include "platform/process.hpp"
#include "rules/ruleset.hpp"
#include "save/save_file.hpp"

#include <benchmark/benchmark.h>

namespace lw::bench {
namespace {

enum class SavedAt : std::uint8_t { Globe, Battle };

/// The computer player's campaign, up to a minute into its last battle. Nothing if it does not get that far.
std::optional<game::Game> playToTheFinale(const campaign::StaticData& staticData, Seed seed) {
    game::Game game =
        save::newGame(staticData, {.seed = seed, .difficulty = staticData.rules->geo.difficulties.find("veteran")});
    game.setCommander(commander::CommanderKind::Standard);
    const campaign::Campaign& campaign = game.state().campaign;
    while (campaign.isRunning()) {
        game.update(game.battle() ? 1min : oneDay);
        const geoscape::Theatre& theatre = campaign.theatre();
        if (theatre.encounter && theatre.sites.find(theatre.encounter->site)->kind == rules::SiteKind::Finale &&
            game.battle()->elapsed() >= 1min) {
            return game;
        }
    }
    return std::nullopt;
}

/// The longest of a few campaigns, played when it is first asked for.
class LateCampaign {
public:
    explicit LateCampaign(const campaign::StaticData& staticData) : world_(staticData) {}

    /// Leaves it saved in `file`.
    Result<game::Game> at(SavedAt moment, const std::filesystem::path& file) {
        constexpr std::uint64_t seeds = 8;
        for (; played_ < seeds; ++played_) {
            if (auto game = playToTheFinale(world_, {played_ + 1});
                game && (!longest_ || game->now() > longest_->now())) {
                longest_ = std::move(game);
            }
        }
        if (!longest_) {
            return fail("no campaign reached the finale");
        }
        auto game = save::saveGame(*longest_, file).and_then([&] { return save::loadGame(world_, file); });
        while (game && moment == SavedAt::Globe && game->battle() != nullptr) {
            game->update(1min);
        }
        return game.and_then([&](const game::Game& late) { return save::saveGame(late, file); }).map([&] {
            return std::move(*game);
        });
    }

private:
    campaign::StaticData world_;
    std::uint64_t played_ = 0;
    std::optional<game::Game> longest_;
};

void saveOrLoad(benchmark::State& state, const std::shared_ptr<LateCampaign>& late, SavedAt moment, bool loading) {
    const std::filesystem::path file = std::filesystem::temp_directory_path() /
                                       ("longwatch-bench-" + std::to_string(platform::threadId()) + ".lwsave");
    const Result<game::Game> game = late->at(moment, file);
    Result<> done = game.map([&](const game::Game& each) { state.counters["day"] = inDays(each.view().elapsed); });
    while (done && state.KeepRunning()) {
        done = loading ? save::loadGame(game->staticData(), file).map([](const game::Game& /*loaded*/) {})
                       : save::saveGame(*game, file);
    }
    if (!done) {
        state.SkipWithError(done.error().describe().c_str());
    }
    std::filesystem::remove(file);
}

void loadRules(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(rules::loadRuleset(dataFolder()));
    }
}

void loadAtlas(benchmark::State& state) {
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(earth::Atlas::load(dataFolder() / "earth"));
    }
}

} // namespace

void registerFiles(const campaign::StaticData& staticData) {
    const auto late = std::make_shared<LateCampaign>(staticData);
    constexpr int iterations = 20;
    for (auto* added :
         {benchmark::RegisterBenchmark("rules", loadRules), benchmark::RegisterBenchmark("atlas", loadAtlas),
          benchmark::RegisterBenchmark("save/globe", saveOrLoad, late, SavedAt::Globe, false),
          benchmark::RegisterBenchmark("load/globe", saveOrLoad, late, SavedAt::Globe, true),
          benchmark::RegisterBenchmark("save/battle", saveOrLoad, late, SavedAt::Battle, false),
          benchmark::RegisterBenchmark("load/battle", saveOrLoad, late, SavedAt::Battle, true)}) {
        added->Iterations(iterations)->Unit(benchmark::kMillisecond);
    }
}

} // namespace lw::bench
