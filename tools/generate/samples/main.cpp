/// Adds to a folder the sample saves of the current format that it lacks, and the known values of each.
#include "battle/battle.hpp"
#include "core/files.hpp"
#include "earth/atlas.hpp"
#include "generate/samples/known_values.hpp"
#include "rules/ruleset.hpp"
#include "save/format.hpp"
#include "save/save_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

namespace lw::samples {
namespace {

namespace fs = std::filesystem;
using commander::CommanderKind;

constexpr Duration intoBattle = 80s;
constexpr Duration longestCampaign = 1500 * oneDay;
constexpr std::uint64_t mostSeeds = 40;

/// The first moment that suits, in the first campaign that has one.
struct SampleSave {
    std::string name; ///< The tour of the screens loads those that are not in more/.
    std::function<bool(const game::Game&)> suits;
    CommanderKind commander = CommanderKind::Standard;
    save::AutosavePolicy keeping;
    bool modded = false;
};

auto fromDay(int day) {
    return [day](const game::Game& game) { return game.view().elapsed >= day * oneDay && game.battle() == nullptr; };
}

auto ended(geoscape::Standing standing) {
    return [standing](const game::Game& game) { return game.view().standing == standing; };
}

bool isInTheThickOfBattle(const game::Game& game) {
    return game.battle() != nullptr && game.battle()->elapsed() >= intoBattle && !game.battle()->finished();
}

bool isInDogfight(const game::Game& game) {
    return std::ranges::any_of(game.view().dogfights, [](const campaign::DogfightView& fight) {
        return fight.ufoHull < 1 && !fight.shots.empty();
    });
}

bool isBuildingAndMaking(const game::Game& game) {
    return std::ranges::any_of(game.inventory().bases, [](const campaign::BaseInventory& base) {
        const auto isBegun = [](const campaign::FacilityView& facility) { return facility.readyAt.has_value(); };
        return !base.jobs.empty() && !base.deliveries.empty() && std::ranges::any_of(base.facilities, isBegun);
    });
}

auto inEngagement(std::string_view id) {
    return [id](const game::Game& game) {
        const auto engagement = isInTheThickOfBattle(game) ? game.battle()->view().engagement : std::nullopt;
        return engagement && engagement->rule->id == id;
    };
}

bool hasAPrisoner(const game::Game& game) {
    return std::ranges::any_of(game.people().serving,
                               [](const campaign::PersonView& person) { return person.takenAt.has_value(); });
}

std::vector<SampleSave> allSamples() {
    std::vector<SampleSave> all{
        {"early", fromDay(15)},
        {"mid-battle",
         [](const game::Game& game) { return game.view().elapsed > 100 * oneDay && isInTheThickOfBattle(game); }},
        {"late", fromDay(350)},
        {"more/dogfight", isInDogfight},
        {"more/building", isBuildingAndMaking},
        {"more/prisoner", hasAPrisoner},
        {"more/convoy", inEngagement("escort-convoy")},
        {"more/evacuation", inEngagement("evacuation")},
        {"more/won", ended(geoscape::Standing::Won)},
        {.name = "more/lost", .suits = ended(geoscape::Standing::Lost), .commander = CommanderKind::Idle},
        {.name = "more/ironman", .suits = fromDay(3), .keeping = {.campaign = 1, .ironman = true}},
        {.name = "more/modded", .suits = fromDay(100), .modded = true}};
    for (const rules::SiteKind site : allOf<rules::SiteKind>()) {
        all.push_back({fmt::format("more/{}-site", nameOf(site)), [site](const game::Game& game) {
                           return isInTheThickOfBattle(game) && game.battle()->view().site == site;
                       }});
    }
    return all;
}

Result<game::Game> playUntilItSuits(const campaign::StaticData& staticData, const SampleSave& sample) {
    for (Seed seed{1}; seed.value <= mostSeeds; ++seed.value) {
        game::Game game = save::newGame(staticData, {seed, staticData.rules->geo.difficulties.find("veteran")});
        game.setCommander(sample.commander);
        for (campaign::PlayerView view = game.view();
             !sample.suits(game) && view.standing == geoscape::Standing::Running && view.elapsed < longestCampaign;
             view = game.view()) {
            game.update(game.battle() != nullptr || !view.dogfights.empty() ? Duration(10s) : oneDay);
        }
        if (sample.suits(game)) {
            return game;
        }
    }
    return fail(fmt::format("none of {} campaigns has a moment for the sample '{}'", mostSeeds, sample.name));
}

Result<> addSample(const campaign::StaticData& staticData, const SampleSave& sample, const fs::path& folder) {
    const fs::path file = folder / fmt::format("{}-format-{}{}", sample.name, save::currentFormat, save::saveExtension);
    const fs::path values = fs::path(file).replace_extension(".txt");
    Result<> saved;
    if (!fs::exists(file)) {
        saved = playUntilItSuits(staticData, sample).and_then([&](const game::Game& game) {
            return save::saveGame(game, file, sample.keeping);
        });
    }
    if (!saved || fs::exists(values)) {
        return saved;
    }
    return save::loadGame(staticData, file).and_then([&](const game::Game& game) {
        return replaceFile(values, fmt::format("{}\n", fmt::join(knownValuesOf(game), "\n")));
    });
}

Result<> addSamples(const fs::path& folder, const earth::Atlas& atlas) {
    const auto plain = rules::loadRuleset(dataFolder());
    const auto modded = rules::loadRuleset(dataFolder(), std::array{folder / "more/harbour.xml"});
    if (!plain || !modded) {
        return fail((plain ? modded : plain).error().front());
    }
    Result<> added;
    for (const SampleSave& sample : allSamples()) {
        added = added.and_then([&] { return addSample({sample.modded ? **modded : **plain, atlas}, sample, folder); });
    }
    return added;
}

} // namespace
} // namespace lw::samples

int main(int argc, char** argv) try {
    const auto addTo = [&](const lw::earth::Atlas& atlas) { return lw::samples::addSamples(argv[1], atlas); };
    const lw::Result<> written = argc == 2 ? lw::earth::Atlas::load(lw::dataFolder() / "earth").and_then(addTo)
                                           : lw::fail("usage: longwatch-samples FOLDER");
    if (!written) {
        fmt::print(stderr, "{}\n", written.error().describe());
    }
    return written ? 0 : 1;
} catch (const std::exception& fault) {
    std::fputs(fault.what(), stderr);
    std::fputs("\n", stderr);
    return 1;
}
