#include "support/battle/battles.hpp"
#include "words/battle_words.hpp"

namespace lw {

TEST(BattleWords, ARefusalNamesTheSoldierAndTheRange) {
    using enum battle::OrderProblem;
    using enum battle::Ordnance;
    EXPECT_EQ(wordRefusal({EnemyNotInSight}).english(), "No such enemy is in sight");
    EXPECT_EQ(wordRefusal({OutOfRange, "Lindqvist"}).english(), "Lindqvist is out of range");
    EXPECT_EQ(wordRefusal({NoOrdnance, "Haddad", Rocket}).english(), "Haddad has no rocket");
    EXPECT_EQ(wordRefusal({ThrowTooFar, "Haddad", Grenade, 24}).english(), "Haddad cannot send a grenade beyond 24 m");
}

TEST(BattleWords, ASoldierIsDescribedByTheLayerThatSteers) {
    battle::Battle battle = test::aScenario("cove");
    const auto cover = [&] { return battle.view().soldiers[test::firstCover.number - 1]; };
    test::runFor(battle, 1s);
    EXPECT_EQ(stateOf(cover()).english(), "Rallied");
    EXPECT_EQ(reasonOf(cover()).english(), "Why: the Leader's order");

    ASSERT_TRUE(test::succeeds(battle.apply(battle::order::Move{{test::firstCover}, {12.5, 96.5}})));
    EXPECT_EQ(stateOf(cover()).english(), "Under orders");
    EXPECT_EQ(activityOf(cover()).english(), "Moving");
    EXPECT_EQ(reasonOf(cover()).english(), "Why: your order");
}

TEST(BattleWords, AModsStateWithNoNameIsShownByItsId) {
    const rules::StateRule state{.id = "lying-low"};
    const rules::PipeRule pipe{.id = "duck", .doing = "keeping down"};
    const battle::SquadMemberView soldier{.state = state, .activity = {.pipe = pipe}};
    EXPECT_EQ(stateOf(soldier).english(), "Lying low");
    EXPECT_EQ(activityOf(soldier).english(), "Keeping down");
}

TEST(BattleWords, ARoomIsNamedForItsFacility) {
    const auto lift = test::shippedRules().geo.facilities.find("lift");
    EXPECT_EQ(shownName(battle::Room{.purpose = {battle::RoomKind::Facility, lift}}).english(), "Access lift");
    EXPECT_EQ(shownName(battle::Room{.purpose = {battle::RoomKind::Shaft}}).english(), "Shaft");
    EXPECT_TRUE(shownName(battle::Room{}).empty());
}

} // namespace lw
