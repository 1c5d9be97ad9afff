/// Writes the sample saves into the folder that it is given, from one campaign that the computer plays.
#include "battle/battle.hpp"
#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "rules/ruleset.hpp"
#include "save/format.hpp"
#include "save/save_file.hpp"

#include <fmt/core.h>

namespace lw {
namespace {

constexpr Duration intoBattle = 40s;
constexpr Duration longestCampaign = 1500 * oneDay;
constexpr std::uint64_t mostSeeds = 10;

bool isRunning(const game::Game& game) {
    const campaign::PlayerView view = game.view();
    return view.standing == geoscape::Standing::Running && view.elapsed < longestCampaign;
}

bool isInTheThickOfBattle(const game::Game& game) {
    return game.battle() != nullptr && game.battle()->elapsed() >= intoBattle && !game.battle()->finished();
}

/// Finishes any battle, unless it is asked to stop in one. The span is of whole ticks.
void playFor(game::Game& game, Duration span, bool stopInBattle = false) {
    const GameTime end = game.now() + span;
    while (isRunning(game) && (game.battle() != nullptr || game.now() < end) &&
           !(stopInBattle && isInTheThickOfBattle(game))) {
        game.update(game.battle() ? intoBattle : oneDay, end);
    }
}

Result<> writeSample(const game::Game& game, const std::filesystem::path& folder, std::string_view name) {
    return save::saveGame(game, folder / fmt::format("{}-format-{}{}", name, save::currentFormat, save::saveExtension));
}

game::Game aCampaign(const campaign::World& world, Seed seed) {
    game::Game game = save::newGame(world, {.seed = seed, .difficulty = world.rules->geo.difficulties.find("veteran")});
    game.setCommander(commander::CommanderKind::Standard);
    return game;
}

struct Course {
    Seed seed;
    Duration length{};
};

/// The first campaign that is won, or else the longest.
Course fullestCampaign(const campaign::World& world) {
    Course longest;
    for (Seed seed{1}; seed.value <= mostSeeds; ++seed.value) {
        game::Game game = aCampaign(world, seed);
        playFor(game, longestCampaign);
        const Course course{seed, game.view().elapsed};
        if (game.view().standing == geoscape::Standing::Won) {
            return course;
        }
        longest = course.length > longest.length ? course : longest;
    }
    return longest;
}

Result<> sampleCampaign(const campaign::World& world, const std::filesystem::path& folder) {
    const Course course = fullestCampaign(world);
    game::Game game = aCampaign(world, course.seed);
    const auto playToShare = [&](double share) {
        playFor(game, std::chrono::ceil<std::chrono::days>(scaled(course.length, share) - game.view().elapsed));
    };
    playToShare(0.04);
    return writeSample(game, folder, "early")
        .and_then([&] {
            playToShare(0.3);
            playFor(game, longestCampaign, true);
            return game.battle() ? writeSample(game, folder, "mid-battle") : fail("the campaign has too few battles");
        })
        .and_then([&] {
            playToShare(0.93);
            return writeSample(game, folder, "late");
        });
}

Result<> writeSamples(const std::filesystem::path& folder) {
    const auto rules = rules::loadRuleset(dataFolder());
    if (!rules) {
        return fail(rules.error().front());
    }
    return earth::Atlas::load(dataFolder() / "earth").and_then([&](const earth::Atlas& atlas) {
        return sampleCampaign({**rules, atlas}, folder);
    });
}

} // namespace
} // namespace lw

int main(int argc, char** argv) try {
    const lw::Result<> written = argc == 2 ? lw::writeSamples(argv[1]) : lw::fail("usage: longwatch-samples FOLDER");
    if (!written) {
        fmt::print(stderr, "{}\n", written.error().describe());
    }
    return written ? 0 : 1;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
