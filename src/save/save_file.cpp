#include "save/save_file.hpp"

#include "core/files.hpp"
#include "game/game_state.hpp"
#include "rules/ruleset.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "save/state_hash.hpp"

namespace lw::save {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largestFile = 64 * mebibyte;

auto blame(const fs::path& file) {
    return [&file](const Error& error) { return Error{error.cause, file}; };
}

Summary summarise(const game::Game& game) {
    const campaign::PlayerView view = game.view();
    return {.time = view.now,
            .elapsed = view.elapsed,
            .funds = view.funds,
            .difficulty = view.difficulty->name,
            .firstBase = view.bases.empty() ? "" : view.bases.front().name,
            .inBattle = game.battle() != nullptr,
            .mods = game.world().rules->mods};
}

template <class Body>
Result<> write(FileKind kind, const game::Game& game, const Body& body, const fs::path& file) {
    return pack(body)
        .and_then(
            [&](const std::string& text) { return replaceFile(file, seal(kind, pack(summarise(game)).value(), text)); })
        .map_error(blame(file));
}

/// Calls `read` with the opened envelope, and blames the file for any error.
template <class Read>
auto withEnvelope(const fs::path& file, Read read) {
    return readFile(file, largestFile)
        .and_then([&](const std::string& bytes) { return openEnvelope(bytes).and_then(read); })
        .map_error(blame(file));
}

Result<Summary> summaryIn(const Envelope& envelope) {
    Summary summary{.format = static_cast<int>(envelope.format)};
    return unpack(std::string(envelope.summary), {}, summary).map([&] { return summary; });
}

template <class Body>
Result<std::unique_ptr<Body>> bodyIn(const Envelope& envelope, const campaign::World& world) {
    const Result<Summary> summary = summaryIn(envelope);
    if (!summary) {
        return fail(summary.error());
    }
    for (const std::string& mod : summary->mods) {
        if (std::ranges::find(world.rules->mods, mod) == world.rules->mods.end()) {
            return fail("needs the mod '" + mod + "'; give it with --mod");
        }
    }
    auto body = std::make_unique<Body>();
    return envelope.body().and_then([&](const std::string& text) { return unpack(text, world, *body); }).map([&] {
        return std::move(body);
    });
}

game::Recording recordingUpToNow(const game::GameState& state) {
    game::Recording recording = state.recording;
    recording.entries.push_back({state.campaign.moment(), hashOf(state.campaign)});
    return recording;
}

Result<game::Recording> recordingIn(const Envelope& envelope, const campaign::World& world) {
    if (envelope.kind == FileKind::Save) {
        return bodyIn<game::GameState>(envelope, world).map([](const auto& state) { return recordingUpToNow(*state); });
    }
    return bodyIn<game::Recording>(envelope, world).map([](const auto& recording) { return std::move(*recording); });
}

} // namespace

game::Game newGame(const campaign::World& world, const geoscape::Setup& setup) {
    auto state = std::make_unique<game::GameState>(campaign::Campaign(world, setup), commander::Commander(setup.seed),
                                                   game::Recording{setup});
    return {world, std::move(state), hashOf};
}

Result<> saveGame(const game::Game& game, const fs::path& file) {
    return write(FileKind::Save, game, game.state(), file);
}

Result<game::Game> loadGame(const campaign::World& world, const fs::path& file) {
    return withEnvelope(file, [&](const Envelope& envelope) -> Result<game::Game> {
        if (envelope.kind != FileKind::Save) {
            return fail("is a recording, not a save; longwatch-cli replay plays it");
        }
        return bodyIn<game::GameState>(envelope, world).map([&](std::unique_ptr<game::GameState> state) {
            return game::Game(world, std::move(state), hashOf);
        });
    });
}

Result<Summary> readSummary(const fs::path& file) {
    return withEnvelope(file, summaryIn);
}

Result<> saveRecording(const game::Game& game, const fs::path& file) {
    return write(FileKind::Recording, game, recordingUpToNow(game.state()), file);
}

Result<game::StateHash> replayFile(const campaign::World& world, const fs::path& file) {
    return withEnvelope(file, [&](const Envelope& envelope) {
        return recordingIn(envelope, world).and_then([&](const game::Recording& recording) {
            return game::replay(recording, world, hashOf);
        });
    });
}

} // namespace lw::save
