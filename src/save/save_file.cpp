#include "save/save_file.hpp"

#include "core/failures.hpp"
#include "core/text.hpp"
#include "core/version.hpp"
#include "game/game_state.hpp"
#include "rules/ruleset.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "save/format_1.hpp"
#include "save/state_hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <thread>

namespace lw::save {
namespace {

namespace fs = std::filesystem;

auto blame(const fs::path& file) {
    return [&file](const Error& error) { return error.in(file.string()); };
}

game::Snapshot snapshotOf(const campaign::Campaign& campaign) {
    return {pack(campaign).value()};
}

Summary summarise(const game::Game& game, AutosavePolicy keeping, Stamp stamp) {
    const campaign::PlayerView view = game.view();
    return {.time = view.now,
            .elapsed = view.elapsed,
            .funds = view.funds,
            .difficulty = view.difficulty->name,
            .difficultyId = view.difficulty->id,
            .firstBase = view.bases.empty() ? "" : view.bases.front().name,
            .inBattle = game.battle() != nullptr,
            .mods = game.staticData().rules->mods,
            .keeping = keeping,
            .stamp = stamp,
            .release = std::string(version()),
            .rules = game.staticData().rules->fingerprint};
}

/// Calls `read` with the opened envelope, and blames the file for any error.
template <class Read>
auto withEnvelope(const fs::path& file, Read read) {
    return readFile(file, largestFile)
        .and_then([&](const std::string& bytes) { return openEnvelope(bytes).and_then(read); })
        .map_error(blame(file));
}

Result<Summary> summaryIn(const Envelope& envelope) {
    Summary summary{.format = static_cast<int>(envelope.format), .release = std::string(format1::release)};
    return unpack(std::string(envelope.summary), {}, summary, envelope.format)
        .and_then([&] { return envelope.thumbnail(Thumbnail::bytes); })
        .map([&](std::string rgb) {
            summary.thumbnail = {std::move(rgb)};
            return std::move(summary);
        });
}

bool isOfThisVersion(const Summary& summary) {
    return summary.release == version() && std::cmp_equal(summary.format, currentFormat);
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
Result<std::unique_ptr<Body>> bodyIn(const Envelope& envelope, const Summary& summary,
                                     const campaign::StaticData& staticData) {
    auto body = std::make_unique<Body>();
    return checkMods(summary, *staticData.rules)
        .and_then([&] { return envelope.body(); })
        .and_then([&](const std::string& text) { return unpack(text, staticData, *body, envelope.format); })
        .map([&] { return std::move(body); });
}

Result<game::Game> gameIn(const Envelope& envelope, const campaign::StaticData& staticData) {
    if (envelope.kind != FileKind::Save) {
        return fail(failure::RecordingForSave{});
    }
    return summaryIn(envelope).and_then([&](const Summary& summary) {
        return bodyIn<game::GameState>(envelope, summary, staticData).map([&](std::unique_ptr<game::GameState> state) {
            if (summary.format == 1 && summary.mods.empty()) {
                state->campaign.recallBaseGamePurchases();
            }
            game::Game game(staticData, std::move(state), hashOf, snapshotOf);
            if (!isOfThisVersion(summary) || summary.rules != staticData.rules->fingerprint) {
                game.restartRecording();
            }
            return game;
        });
    });
}

template <class Body>
Result<> write(FileKind kind, const game::Game& game, const Body& body, const fs::path& file,
               AutosavePolicy keeping = {}, const Thumbnail& thumbnail = {}, Stamp stamp = {}) {
    const Result<std::string> text = pack(body);
    if (!text) {
        return fail(text.error().in(file.string()));
    }
    const std::string summary = pack(summarise(game, keeping, stamp)).value();
    // Load the result before writing it, so that a bug cannot replace a good save with a bad one. That
    // takes as long as compressing, so the two run side by side if they can. In a browser, asking for a thread would
    // hang.
    const auto policy =
        std::launch::deferred | (std::thread::hardware_concurrency() > 1 ? std::launch::async : std::launch::deferred);
    auto sealing = std::async(policy, [&] { return seal(kind, summary, *text, thumbnail.rgb); });
    const Result<> unpacked = unpack(*text, game.staticData(), *std::make_unique<Body>(), currentFormat);
    const std::string bytes = sealing.get();
    const Result<> loaded =
        openEnvelope(bytes).and_then(summaryIn).and_then([&](const Summary& /*read*/) { return Result<>(unpacked); });
    if (!loaded) {
        return fail(failure::SaveWouldNotLoad{loaded.error().cause}, file);
    }
    return replaceFile(file, bytes);
}

game::Recording recordingUpToNow(const game::GameState& state) {
    game::Recording recording = state.recording;
    recording.entries.push_back({state.campaign.moment(), hashOf(state.campaign)});
    return recording;
}

Result<game::Recording> recordingIn(const Envelope& envelope, const Summary& summary,
                                    const campaign::StaticData& staticData) {
    if (envelope.kind == FileKind::Save) {
        return bodyIn<game::GameState>(envelope, summary, staticData).map([](const auto& state) {
            return recordingUpToNow(*state);
        });
    }
    return bodyIn<game::Recording>(envelope, summary, staticData).map([](const auto& recording) {
        return std::move(*recording);
    });
}

Result<game::StateHash> replayFromItsBeginning(const game::Recording& recording,
                                               const campaign::StaticData& staticData) {
    campaign::Campaign campaign =
        recording.snapshot ? campaign::Campaign() : campaign::Campaign(staticData, recording.setup);
    const Result<> begun = recording.snapshot ? unpack(recording.snapshot->text, staticData, campaign) : Result<>();
    return begun.and_then([&] { return game::replay(recording, campaign, hashOf); });
}

std::string describeRules(std::uint64_t fingerprint, const std::vector<std::string>& mods) {
    return fmt::format("{:016x}, {}", fingerprint,
                       mods.empty() ? "no mods" : printable(fmt::format("'{:.100}'", fmt::join(mods, "', '"))));
}

/// A recording made with other rules is still tried, since a change of names or pictures does not affect play.
Result<game::StateHash> replayIn(const Envelope& envelope, const Summary& summary,
                                 const campaign::StaticData& staticData) {
    if (!isOfThisVersion(summary)) {
        return fail(fmt::format("was recorded by Longwatch {:.40}, and only that version can replay it; this is {}",
                                printable(summary.release), version()));
    }
    const auto withItsRules = [&](const Error& difference) {
        const rules::Ruleset& rules = *staticData.rules;
        return summary.rules == rules.fingerprint
                   ? difference
                   : Error{fmt::format("was recorded with other rules ({}) than these ({}), and {}",
                                       describeRules(summary.rules, summary.mods),
                                       describeRules(rules.fingerprint, rules.mods), difference.cause)};
    };
    return recordingIn(envelope, summary, staticData).and_then([&](const game::Recording& recording) {
        return replayFromItsBeginning(recording, staticData).map_error(withItsRules);
    });
}

} // namespace

game::Game newGame(const campaign::StaticData& staticData, const geoscape::Setup& setup) {
    auto state = std::make_unique<game::GameState>(campaign::Campaign(staticData, setup),
                                                   commander::Commander(setup.seed), game::Recording{setup});
    return {staticData, std::move(state), hashOf, snapshotOf};
}

Result<> saveGame(const game::Game& game, const fs::path& file, AutosavePolicy keeping, const Thumbnail& thumbnail,
                  Stamp stamp) {
    return write(FileKind::Save, game, game.state(), file, keeping, thumbnail, stamp);
}

Result<game::Game> loadGame(const campaign::StaticData& staticData, const fs::path& file) {
    return withEnvelope(file, [&](const Envelope& envelope) { return gameIn(envelope, staticData); });
}

Result<game::Game> decodeGame(const campaign::StaticData& staticData, std::string_view bytes) {
    return openEnvelope(bytes).and_then([&](const Envelope& envelope) { return gameIn(envelope, staticData); });
}

Result<Summary> readSummary(const fs::path& file) {
    return withEnvelope(file, summaryIn);
}

Result<Summary> peekSummary(const fs::path& file) {
    // Room for a hundred mods with the longest names.
    constexpr std::size_t bytes = 32'768;
    return readBeginningOfFile(file, bytes).and_then([](const std::string& beginning) {
        return peekEnvelope(beginning).and_then(summaryIn);
    });
}

Result<> saveRecording(const game::Game& game, const fs::path& file) {
    return write(FileKind::Recording, game, recordingUpToNow(game.state()), file);
}

Result<game::StateHash> replayFile(const campaign::StaticData& staticData, const fs::path& file) {
    return withEnvelope(file, [&](const Envelope& envelope) {
        return summaryIn(envelope).and_then(
            [&](const Summary& summary) { return replayIn(envelope, summary, staticData); });
    });
}

} // namespace lw::save
