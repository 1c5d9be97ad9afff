/// Starting, saving and loading games. A failed save leaves the old file whole, and a load builds a new Game, so a
/// failed one leaves the running game as it was.
#pragma once

#include "game/game.hpp"

#include <filesystem>

namespace lw::save {

inline constexpr std::string_view saveExtension = ".lwsave";

/// What a list of saves shows.
struct Summary {
    int format = 0;
    GameTime time;
    Duration elapsed{};
    Money funds;
    std::string difficulty; ///< Its name.
    std::string firstBase;  ///< Empty if there is none.
    bool inBattle = false;
    std::vector<std::string> mods;

    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, time, elapsed, funds, difficulty, firstBase, inBattle, mods);
    }
};

/// A person is in command of it.
game::Game newGame(const campaign::World& world, const geoscape::Setup& setup);

/// The folder must exist.
Result<> saveGame(const game::Game& game, const std::filesystem::path& file);

Result<game::Game> loadGame(const campaign::World& world, const std::filesystem::path& file);

/// Verifies the whole file's checksum but unpacks none of the campaign, and needs no rules.
Result<Summary> readSummary(const std::filesystem::path& file);

/// The commands and daily hashes since the campaign began, and its hash now.
Result<> saveRecording(const game::Game& game, const std::filesystem::path& file);

/// Replays a recording, or the one inside a save, and returns the last hash.
Result<game::StateHash> replayFile(const campaign::World& world, const std::filesystem::path& file);

} // namespace lw::save
