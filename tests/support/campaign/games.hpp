/// Whole games on the shipped rules, and ways of playing them up to a point.
#pragma once

#include "battle/battle.hpp"
#include "game/game_state.hpp"
#include "save/save_file.hpp"
#include "support/campaign/verdicts.hpp"
#include "support/geoscape/shipped_atlas.hpp"
#include "support/rules/shipped_rules.hpp"

namespace lw::test {

inline campaign::StaticData staticDataOf(const rules::Ruleset& rules = shippedRules()) {
    return {rules, shippedAtlas()};
}

/// With a base in Berlin.
inline game::Game aGame(commander::CommanderKind commander = commander::CommanderKind::Person, Seed seed = {},
                        const rules::Ruleset& rules = shippedRules()) {
    game::Game game = save::newGame(staticDataOf(rules), {seed, rules.geo.difficulties.find("veteran")});
    must(game.submit(campaign::PlaceBase{earth::Position::at(52.5, 13.4), "Berlin"}));
    game.setCommander(commander);
    return game;
}

/// Plays until `holds(game)`, which is asked after each frame, or for `span` of time on the globe, finishing any
/// battle. Returns whether it held.
inline bool playUntil(game::Game& game, const auto& holds, Duration span = 90 * oneDay, Duration frame = 1h) {
    const GameTime end = game.now() + span;
    while (!holds(game) && game.state().campaign.isRunning() && (game.battle() != nullptr || game.now() < end)) {
        game.update(frame, end);
    }
    return holds(game);
}

inline void play(game::Game& game, Duration span, Duration frame = 1h) {
    playUntil(game, [](const game::Game& /*game*/) { return false; }, span, frame);
}

inline bool inDogfight(const game::Game& game) {
    return !game.view().dogfights.empty();
}

inline bool inBattle(const game::Game& game) {
    return game.battle() != nullptr;
}

} // namespace lw::test
