#include "cli/console_io.hpp"
#include "save/save_file.hpp"
#include "save/state_hash.hpp"

namespace lw::cli {
namespace {

Report describeSave(const save::Summary& summary, const game::Game& game) {
    const campaign::PlayerView view = game.view();
    return Report()
        .add("format", summary.format)
        .add("day", inDays(view.elapsed))
        .add("time", formatIsoTime(view.now))
        .addText("outcome", nameOf(view.standing))
        .add("difficulty", view.difficulty->id)
        .add("funds", view.funds.dollars)
        .add("bases", std::ssize(view.bases))
        .add("dogfights", std::ssize(view.dogfights))
        .add("in_battle", summary.inBattle)
        .add("hash", save::formatHash(game.hash()))
        .add("mods", summary.mods)
        .add("version", summary.release);
}

} // namespace

ExitStatus runInspect(const CommonOptions& common, const std::string& file) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        warnOfModOrder(*staticData.rules, file);
        return printResult(common, save::loadGame(staticData, file).and_then([&](const game::Game& game) {
            return save::readSummary(file).map(
                [&](const save::Summary& summary) { return describeSave(summary, game); });
        }));
    });
}

ExitStatus runReplay(const CommonOptions& common, const std::string& file) {
    return withStaticData(common, [&](const campaign::StaticData& staticData) {
        warnOfModOrder(*staticData.rules, file);
        return printResult(common, save::replayFile(staticData, file).map([](game::StateHash hash) {
            return Report().add("hash", save::formatHash(hash));
        }));
    });
}

} // namespace lw::cli
