/// Alters a save behind its checksum and plays on from it, for the fuzzer and for its quick seeded version.
#pragma once

#include "battle/battle.hpp"
#include "core/random.hpp"
#include "game/game_state.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "save/save_file.hpp"

#include <charconv>

namespace lw::test {

/// One edit that keeps to the archive's words, since a stray byte is nearly always refused on sight.
inline std::string withAlteredWord(std::string_view body, Random& random) {
    std::vector<std::size_t> starts{0};
    for (std::size_t at = body.find(' '); at != std::string_view::npos; at = body.find(' ', at + 1)) {
        starts.push_back(at + 1);
    }
    const auto startOf = [&](std::size_t word) { return word < starts.size() ? starts[word] : body.size(); };
    const auto words = [&](std::size_t first, std::size_t count) {
        return std::string(body.substr(startOf(first), startOf(first + count) - startOf(first)));
    };
    const auto isName = [&](std::size_t word) { return startOf(word) < body.size() && body[startOf(word)] >= 'A'; };
    const std::size_t word = random.index(starts.size());
    const auto replacing = [&](std::size_t first, std::size_t count, const std::string& with) {
        return std::string(body.substr(0, startOf(first))).append(with).append(body.substr(startOf(first + count)));
    };

    // A name is its length and then its letters.
    if (word > 0 && isName(word)) {
        std::size_t other = 1 + random.index(starts.size() - 1);
        while (!isName(other)) {
            other = other % starts.size() + 1;
        }
        return replacing(word - 1, 2, words(other - 1, 2));
    }
    int number = 0;
    std::from_chars(body.begin() + startOf(word), body.end(), number);
    const auto near = [&](std::int64_t change) { return std::to_string(number + change) + ' '; };
    constexpr std::array extremes{"0 ",
                                  "1 ",
                                  "-1 ",
                                  "2 ",
                                  "7 ",
                                  "128 ",
                                  "-300 ",
                                  "70000 ",
                                  "9000000 ",
                                  "999999999 ",
                                  "-999999999 ",
                                  "4294967295 ",
                                  "300000000000000 ",
                                  "-300000000000000 ",
                                  "9223372036854775807 ",
                                  "1e-300 ",
                                  "1e300 "};
    const std::size_t item = 1 + random.index(random.chance(0.5) ? 3 : 24);
    switch (random.index(8)) {
    case 0: return replacing(word, 1, near(1));
    case 1: return replacing(word, 1, near(-1));
    case 2: return replacing(word, 1 + item, near(-1));                 // A list loses its first item,
    case 3: return replacing(word, 1, near(1) + words(word + 1, item)); // or has it twice.
    default: return replacing(word, 1, random.pick(extremes));
    }
}

inline std::string sealedAsSave(std::string_view body) {
    return save::seal(save::FileKind::Save, save::pack(save::Summary{}).value(), body);
}

/// Any outcome but a refusal or a game that goes on is a crash or an exception.
inline Result<> loadAndPlayOn(const campaign::StaticData& staticData, std::string_view file) {
    return save::decodeGame(staticData, file).map([](game::Game&& game) {
        game.setCommander(commander::CommanderKind::Standard);
        const bool beganInBattle = game.battle() != nullptr;
        for (int frame = 0; frame < 4; ++frame) {
            game.view();
            game.intelligence();
            if (game.battle()) {
                game.battle()->view();
            }
            // A battle that begins later starts from fresh state, and would take most of the time.
            if (beganInBattle == (game.battle() != nullptr)) {
                game.update(beganInBattle ? Duration(500ms) : Duration(8h));
            }
        }
        game.hash();
    });
}

} // namespace lw::test
