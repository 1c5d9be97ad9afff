#include "save/save_file.hpp"

#include "core/text.hpp"
#include "game/game_state.hpp"
#include "rules/ruleset.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "save/state_hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>

namespace lw::save {
namespace {

namespace fs = std::filesystem;

auto blame(const fs::path& file) {
    return [&file](const Error& error) { return Error{error.cause, file}; };
}

Summary summarise(const game::Game& game, Keeping keeping) {
    const campaign::PlayerView view = game.view();
    return {.time = view.now,
            .elapsed = view.elapsed,
            .funds = view.funds,
            .difficulty = view.difficulty->name,
            .firstBase = view.bases.empty() ? "" : view.bases.front().name,
            .inBattle = game.battle() != nullptr,
            .mods = game.world().rules->mods,
            .keeping = keeping};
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
    return unpack(std::string(envelope.summary), {}, summary, envelope.format)
        .and_then([&] { return envelope.thumbnail(Thumbnail::bytes); })
        .map([&](std::string rgb) {
            summary.thumbnail = {std::move(rgb)};
            return std::move(summary);
        });
}

Result<> checkMods(const Summary& summary, const rules::Ruleset& rules) {
    constexpr std::size_t mostNamed = 20;
    std::vector<std::string> missing;
    for (const std::string& mod : summary.mods) {
        if (std::ranges::find(rules.mods, mod) == rules.mods.end() && missing.size() < mostNamed) {
            missing.push_back(fmt::format("'{:.100}'", printable(mod)));
        }
    }
    return missing.empty()
               ? Result<>()
               : fail(fmt::format("needs the mod {}; give {} with --mod", fmt::join(missing, " and the mod "),
                                  missing.size() == 1 ? "it" : "each"));
}

template <class Body>
Result<std::unique_ptr<Body>> bodyIn(const Envelope& envelope, const campaign::World& world) {
    auto body = std::make_unique<Body>();
    return summaryIn(envelope)
        .and_then([&](const Summary& summary) { return checkMods(summary, *world.rules); })
        .and_then([&] { return envelope.body(); })
        .and_then([&](const std::string& text) { return unpack(text, world, *body, envelope.format); })
        .map([&] { return std::move(body); });
}

Result<game::Game> gameIn(const Envelope& envelope, const campaign::World& world) {
    if (envelope.kind != FileKind::Save) {
        return fail("is a recording, not a save; longwatch-cli replay plays it");
    }
    return bodyIn<game::GameState>(envelope, world).map([&](std::unique_ptr<game::GameState> state) {
        return game::Game(world, std::move(state), hashOf);
    });
}

template <class Body>
Result<> write(FileKind kind, const game::Game& game, const Body& body, const fs::path& file, Keeping keeping = {},
               const Thumbnail& thumbnail = {}) {
    const Result<std::string> text = pack(body);
    if (!text) {
        return fail(text.error().cause, file);
    }
    const std::string summary = pack(summarise(game, keeping)).value();
    // A fault in the game must not put a file that cannot be loaded in the place of one that can. Finding that out
    // takes as long as compressing, so the two run side by side.
    auto sealing = std::async([&] { return seal(kind, summary, *text, thumbnail.rgb); });
    const Result<> unpacked = unpack(*text, game.world(), *std::make_unique<Body>(), currentFormat);
    const std::string bytes = sealing.get();
    const Result<> loaded =
        openEnvelope(bytes).and_then(summaryIn).and_then([&](const Summary& /*read*/) { return Result<>(unpacked); });
    if (!loaded) {
        return fail("is not written, because the result " + loaded.error().cause, file);
    }
    return replaceFile(file, bytes);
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

Result<> saveGame(const game::Game& game, const fs::path& file, Keeping keeping, const Thumbnail& thumbnail) {
    return write(FileKind::Save, game, game.state(), file, keeping, thumbnail);
}

Result<game::Game> loadGame(const campaign::World& world, const fs::path& file) {
    return withEnvelope(file, [&](const Envelope& envelope) { return gameIn(envelope, world); });
}

Result<game::Game> decodeGame(const campaign::World& world, std::string_view bytes) {
    return openEnvelope(bytes).and_then([&](const Envelope& envelope) { return gameIn(envelope, world); });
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
