/// Starting, saving and loading games. A failed save leaves the old file whole, and a load builds a new Game, so a
/// failed one leaves the running game as it was.
#pragma once

#include "game/game.hpp"

#include <filesystem>

namespace lw::save {

inline constexpr std::string_view saveExtension = ".lwsave";

/// How a campaign's automatic saves are kept. It has no bearing on play.
struct AutosavePolicy {
    std::uint64_t campaign = 0; ///< Tells its saves from other campaigns'. The command line leaves it 0.
    bool ironman = false;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, campaign, ironman); }
};

struct Thumbnail {
    static constexpr int width = 192;
    static constexpr int height = 108;
    static constexpr std::size_t bytes = std::size_t{3} * width * height;

    std::string rgb; ///< Row by row from the top, or empty if there is no picture.
};

using WallTime = std::chrono::sys_time<Duration>;

/// When a save was written, which copying the file does not change. Both are zero if that is not known.
struct Stamp {
    WallTime written;
    WallTime order; ///< The same, unless the clock had been set back and that would have put it before an older save.

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, written, order); }
};

/// What a list of saves shows.
struct Summary {
    int format = 0;
    GameTime time;
    Duration elapsed{};
    Money funds;
    std::string difficulty;   ///< Its name, since a list of saves is shown without their mods.
    std::string difficultyId; ///< By which that name is translated. Format 1 does not have it.
    std::string firstBase;    ///< Empty if there is none.
    bool inBattle = false;
    std::vector<std::string> mods;
    AutosavePolicy keeping;
    Stamp stamp;
    std::string release;     ///< The version of Longwatch that wrote it.
    std::uint64_t rules = 0; ///< The fingerprint of the rules, which format 1 does not have.
    Thumbnail thumbnail;     ///< It has a part of the file to itself.

    void serialize(auto& archive, unsigned version) {
        fields(archive, time, elapsed, funds, difficulty, firstBase, inBattle, mods, keeping);
        if (version >= 2) {
            fields(archive, stamp, release, rules, difficultyId);
        }
    }
};

/// It starts under a human player.
game::Game newGame(const campaign::StaticData& staticData, const geoscape::Setup& setup);

/// The folder must exist. Nothing is written unless what would be written loads again.
Result<> saveGame(const game::Game& game, const std::filesystem::path& file, AutosavePolicy keeping = {},
                  const Thumbnail& thumbnail = {}, Stamp stamp = {});

/// A save of another version or other rules goes on recording from a snapshot, so that its later saves replay.
Result<game::Game> loadGame(const campaign::StaticData& staticData, const std::filesystem::path& file);

/// From the contents of a file. An error names none.
Result<game::Game> decodeGame(const campaign::StaticData& staticData, std::string_view bytes);

/// Verifies the whole file's checksum but unpacks none of the campaign, and needs no rules.
Result<Summary> readSummary(const std::filesystem::path& file);
/// Reads only the beginning of the file, and so gives no thumbnail and does not show that the rest is whole.
Result<Summary> peekSummary(const std::filesystem::path& file);

/// The commands and daily hashes since the campaign began or its snapshot was taken, and its hash now.
Result<> saveRecording(const game::Game& game, const std::filesystem::path& file);

/// Replays a recording, or the one inside a save, and returns the last hash. One that another version made is
/// refused, and the error names that version.
Result<game::StateHash> replayFile(const campaign::StaticData& staticData, const std::filesystem::path& file);

} // namespace lw::save
