#include "campaign/bridge/battle_bridge.hpp"
#include "geoscape/theatre/removal.hpp"
#include "rules/maps/style.hpp"
#include "support/campaign/games.hpp"

#include <fmt/format.h>

namespace lw::campaign::whole {

using commander::CommanderKind;
using earth::Position;
using namespace test;

TEST(Campaign, TheStandardCommanderInterceptsAndAssaults) {
    game::Game game = aGame(CommanderKind::Standard);
    EXPECT_TRUE(playUntil(game, [](const game::Game& played) { return played.view().battlesWon > 0; }));
    EXPECT_GT(game.view().ufosDowned, 0);
}

TEST(Campaign, TheIdleCommanderPlacesABaseAndDoesNothingMore) {
    game::Game game = save::newGame(staticDataOf(), {{}, shippedRules().geo.difficulties.find("veteran")});
    game.setCommander(CommanderKind::Idle);
    play(game, 10 * oneDay);
    EXPECT_EQ(game.view().bases.size(), 1U);
    EXPECT_EQ(std::ranges::count_if(game.state().recording.entries,
                                    [](const auto& entry) { return entry.what.index() == 0; }),
              1);
}

TEST(Campaign, FrameLengthChangesNothing) {
    game::Game coarse = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(coarse, inBattle));
    const Duration span = coarse.view().elapsed + 6h;
    play(coarse, 6h);
    for (const Duration frame : {Duration(1337ms), Duration(5s), 1000 * oneDay}) {
        game::Game game = aGame(CommanderKind::Standard);
        play(game, span, frame);
        EXPECT_EQ(game.hash(), coarse.hash()) << inSeconds(frame);
    }
}

TEST(Campaign, SeedsDiffer) {
    game::Game one = aGame(CommanderKind::Idle, {1});
    game::Game two = aGame(CommanderKind::Idle, {2});
    play(one, oneDay);
    play(two, oneDay);
    EXPECT_NE(one.state().campaign.theatre().overmind.tasks()[0]->objective().place,
              two.state().campaign.theatre().overmind.tasks()[0]->objective().place);
}

TEST(Campaign, TheGlobeWaitsForABattleWhoseResultAppliesOnce) {
    game::Game game = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(game, inBattle));
    game.setCommander(CommanderKind::Person);
    const PlayerView before = game.view();
    EXPECT_EQ(errorOf(game.check(ConcludeBattle{})), "The battle is not over.");
    EXPECT_EQ(errorOf(game.check(Recall{before.aircraft[0].id})), "Not while a battle lasts.");
    EXPECT_TRUE(game.update(1h));
    const battle::BattleResult result = game.battle()->result();
    game.update(1h);
    EXPECT_EQ(game.now(), before.now);
    EXPECT_EQ(game.view().battlesFought, 0);

    must(game.submit(ConcludeBattle{}));
    EXPECT_EQ(errorOf(game.submit(ConcludeBattle{})), "There is no battle.");
    const PlayerView after = game.view();
    EXPECT_EQ(after.battlesFought, 1);
    EXPECT_EQ(!game.science().seen.empty(), result.outcome == battle::BattleOutcome::Won);
    EXPECT_EQ(after.bases[0].soldiers, before.bases[0].soldiers - result.soldiersDead());
    EXPECT_EQ(std::ranges::count(game.inventory().bases[0].soldiers, 1, &SoldierView::battles),
              std::ssize(result.soldiers) - result.soldiersDead());
}

TEST(BattleBridge, DefendsTheBaseOnItsOwnGridAtItsOwnHour) {
    geoscape::Theatre theatre(shippedRules().geo, shippedAtlas(),
                              {{}, shippedRules().geo.difficulties.find("veteran")});
    const Position sahara = Position::at(24, 12);
    const geoscape::BaseId base = theatre.placeBase("Sahara", sahara).id();
    theatre.sites.open({.kind = rules::SiteKind::Base, .position = sahara, .crew = 9}, theatre.context());
    theatre.encounter = {theatre.sites.at(0).id, base};
    const battle::BattleSetup setup = setupOfEncounter(theatre, shippedRules().battle, {});
    EXPECT_EQ(setup.biome, earth::Biome::Desert);
    EXPECT_FALSE(setup.night);
    EXPECT_EQ(setup.crew, 9);
    EXPECT_EQ(setup.squad.size(), 10U);
    EXPECT_EQ(setup.base.size(), 9U);
    EXPECT_EQ(std::ranges::count(setup.base, true, &battle::BaseModule::entrance), 4);
    EXPECT_EQ(std::ranges::count(setup.base, rules::CraftRole::Interceptor, &battle::BaseModule::parked), 2);
    EXPECT_EQ(setup.style->id, "arid");
    theatre.advanceTo(theatre.now() + 12h);
    EXPECT_TRUE(setupOfEncounter(theatre, shippedRules().battle, {}).night);
}

TEST(PlayerView, ShowsNoUfoThatHasNotBeenDetected) {
    const auto blind = mustLoad(loadWithMod(R"(<facility id="radar" radar-chance="0"/>)"));
    game::Game game = aGame(CommanderKind::Idle, {}, *blind);
    EXPECT_FALSE(playUntil(
        game, [](const game::Game& played) { return !played.view().contacts.empty() || !played.view().sites.empty(); },
        15 * oneDay));
    EXPECT_GT(game.state().campaign.theatre().overmind.journal().tally().ufosLaunched, 5);
    EXPECT_TRUE(game.intelligence().signals.empty());
}

TEST(Intelligence, IsRevealedInStages) {
    for (const auto level : {rules::Decryption::Tasks, rules::Decryption::Places, rules::Decryption::Reasons}) {
        const auto rules = mustLoad(loadWithMod("<campaign decryption='" + std::string(nameOf(level)) + "'/>"));
        game::Game game = aGame(CommanderKind::Idle, {}, *rules);
        play(game, 4 * oneDay);
        const Intelligence known = game.intelligence();
        EXPECT_EQ(known.signals.at(0).task->id, "research");
        EXPECT_EQ(known.signals[0].place.has_value(), level != rules::Decryption::Tasks);
        EXPECT_EQ(known.signals[0].reason != geoscape::Reason::None, level == rules::Decryption::Reasons);
        EXPECT_TRUE(known.beliefs.empty());
    }
}

/// Every event of the Overmind's, and every belief, as text.
std::vector<std::string> mindOf(game::Game& game) {
    std::vector<std::string> lines;
    for (const geoscape::AlienEvent& event : game.takeAlienEvents()) {
        lines.push_back(fmt::format("{} {} {} {} {}", formatIsoTime(event.time), nameOf(event.kind),
                                    event.place.vector().x, nameOf(event.reason), event.risk));
    }
    for (const geoscape::BeliefSnapshot& beliefs : game.state().campaign.theatre().overmind.journal().snapshots()) {
        lines.push_back(fmt::format("{} {}", beliefs.resources, beliefs.base ? beliefs.base->place.vector().x : 9));
    }
    return lines;
}

/// Plays the standard commander's campaign again, command for command, with one more base that launches nothing.
void expectTheSameMindWithABaseAt(Position hidden, const std::string& mod) {
    const auto rules = mustLoad(
        loadWithMod(mod + R"(<overmind grievance="1"/><requests most-at-once="0"/><task id="retaliation" from-day="0"/>
        <base-plan id="new-base" price="0" list="append"><built facility="battery" column="2" row="3"/></base-plan>
        <difficulty id="veteran" starting-funds="90000000"/>)"));
    game::Game played = aGame(CommanderKind::Standard, {}, *rules);
    play(played, 40 * oneDay);
    const std::vector<std::string> expected = mindOf(played);
    ASSERT_GT(played.view().ufosDowned, 1);

    game::Game game = aGame(CommanderKind::Person, {}, *rules);
    must(game.submit(PlaceBase{hidden, "Hidden"}));
    for (const auto& entry : std::span(played.state().recording.entries).subspan(1)) {
        playUntil(
            game, [&](const game::Game& so) { return so.state().campaign.moment() >= entry.moment; },
            entry.moment.time - game.now());
        if (const auto* command = std::get_if<Command>(&entry.what)) {
            must(game.submit(*command));
        }
    }
    play(game, played.now() - game.now());
    EXPECT_EQ(mindOf(game), expected);
}

TEST(Fairness, ABaseFarFromTheScoutsChangesNoDecision) {
    expectTheSameMindWithABaseAt(Position::at(-25, 135), "");
}

TEST(Fairness, ABaseThatScoutsFlyOverAndMissChangesNoDecision) {
    expectTheSameMindWithABaseAt(Position::at(51, 16), R"(<overmind spot-chance="0"/>)");
}

TEST(Fairness, AnEquippedBaseThatLaunchesNothingCouldBeAnywhere) {
    const auto mindWithBaseAt = [](Position place) {
        game::Game game = save::newGame(staticDataOf(), {{}, shippedRules().geo.difficulties.find("veteran")});
        must(game.submit(PlaceBase{place, "Quiet"}));
        play(game, 40 * oneDay);
        return mindOf(game);
    };
    EXPECT_EQ(mindWithBaseAt(Position::at(52.5, 13.4)), mindWithBaseAt(Position::at(-15, -48)));
}

} // namespace lw::campaign::whole
