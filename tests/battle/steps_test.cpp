/// Queued steps, teams and go-codes.
#include "support/battle/trials.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

using test::firstBreach;
using test::firstCover;
using test::secondBreach;

order::Team wholeSquad() {
    return {{1}, {2}, {3}, {4}, {5}, {6}, {7}, {8}};
}

class GivenSteps : public testing::Test {
protected:
    void stage(const std::string& map = "") {
        trial_.emplace(test::TrialParts{.map = map});
        battle = trial_->begin();
        give(order::TakeOver{wholeSquad()});
    }
    void give(const Order& order) { EXPECT_TRUE(test::succeeds(battle.apply(order))); }
    SquadMemberView soldier(AgentId id) const { return battle.view().soldiers.at(id.number - 1); }
    double metresFrom(AgentId id, Spot spot) const { return distance(soldier(id).figure.position, spot); }

    Battle battle;

private:
    std::optional<test::Trial> trial_;
};

TEST_F(GivenSteps, AreTakenInTurnAndEndFacingAsTold) {
    stage();
    const Spot corner{40.5, 8.5};
    const Spot end{40.5, 35.5};
    give(order::FollowSteps{{firstCover}, {{.at = corner}}});
    give(order::FollowSteps{{firstCover}, {{.at = end, .pace = Pace::Walk, .facing = Spot{10.5, 35.5}}}, true});
    ASSERT_TRUE(test::runUntil(battle, [&] { return metresFrom(firstCover, corner) < 2; }));
    test::runFor(battle, 40s);
    EXPECT_LT(metresFrom(firstCover, end), 2);
    EXPECT_LT(soldier(firstCover).figure.facing.x, -0.9);
}

TEST_F(GivenSteps, SpreadAGroupOutWhereItArrives) {
    stage();
    give(order::FollowSteps{wholeSquad(), {{.at = {35.5, 40.5}}}});
    test::runFor(battle, 25s);
    for (const AgentId one : wholeSquad()) {
        EXPECT_LT(metresFrom(one, {35.5, 40.5}), 10);
        for (const AgentId other : wholeSquad()) {
            EXPECT_TRUE(one == other || metresFrom(one, soldier(other).figure.position) > 1.3);
        }
    }
}

TEST_F(GivenSteps, WaitForTheirCodeWhichReleasesEveryTeamThatHasIt) {
    stage();
    EXPECT_EQ(test::problemOf(battle.check(order::GiveCode{GoCode::A})), OrderProblem::NobodyAwaitsCode);
    const Spot goal{35.5, 40.5};
    give(order::FollowSteps{{firstCover}, {{.at = goal, .after = GoCode::A}}});
    give(order::FollowSteps{{firstBreach}, {{.at = goal, .after = GoCode::A}}});
    give(order::FollowSteps{{secondBreach}, {{.at = goal, .after = GoCode::B}}});
    test::runFor(battle, 20s);
    EXPECT_GT(metresFrom(firstCover, goal), 15);
    give(order::GiveCode{GoCode::A});
    test::runFor(battle, 20s);
    EXPECT_LT(metresFrom(firstCover, goal), 4);
    EXPECT_LT(metresFrom(firstBreach, goal), 4);
    EXPECT_GT(metresFrom(secondBreach, goal), 15);
}

TEST_F(GivenSteps, ToCoverEndWhereThePreviewShowed) {
    stage(R"(<patch x="36" y="34" width="1" depth="8" feature="barricade"/>)");
    const order::FollowSteps toCover{{firstCover, firstBreach},
                                     {{.kind = StepKind::TakeCover, .at = {33.5, 38.5}, .facing = Spot{70.5, 38.5}}}};
    const auto shown = battle.preview(toCover);
    give(toCover);
    test::runFor(battle, 20s);
    for (std::size_t i = 0; i < toCover.who.size(); ++i) {
        EXPECT_TRUE(shown[i][0].covered);
        EXPECT_THAT(cellAt(shown[i][0].post).x, testing::AnyOf(34, 35));
        EXPECT_LT(metresFrom(toCover.who[i], shown[i][0].post), 1);
    }
}

TEST_F(GivenSteps, ToSuppressFireOnEmptyGroundAndToWatchDoNot) {
    stage();
    give(order::FollowSteps{{firstCover}, {{.at = {35.5, 25.5}}, {StepKind::Suppress, {35.5, 55.5}}}});
    give(order::FollowSteps{{firstBreach}, {{StepKind::Watch, {15.5, 50.5}}}});
    test::runFor(battle, 20s);
    const test::BattleLog trace = battle.takeAllEvents();
    EXPECT_GT(test::shotsBy(trace, firstCover), 3);
    EXPECT_EQ(test::shotsBy(trace, firstBreach), 0);
    const AgentView watcher = soldier(firstBreach).figure;
    EXPECT_GT(dot(watcher.facing, direction(watcher.position, Spot{15.5, 50.5})), watchedArcCosine);
}

TEST_F(GivenSteps, ToWatchLeaveFireHeld) {
    stage();
    give(order::HoldFire{{firstCover}});
    give(order::FollowSteps{{firstCover}, {{StepKind::Watch, {15.5, 50.5}}}});
    test::runFor(battle, 2s);
    EXPECT_TRUE(soldier(firstCover).holdingFire);
}
TEST_F(GivenSteps, StackOutsideADoorAndGoInOnTheCode) {
    stage(R"(<building x="30" y="30" width="9" depth="9"/>)");
    const Field field = *battle.view().field;
    std::optional<Spot> door;
    forCellsWithin(field, {34.5, 34.5}, 8, [&](Cell cell) {
        const bool outer =
            std::ranges::any_of(neighbours, [&](Cell step) { return field[cell + step].structure == 0; });
        door = outer && field.traitsAt(cell).kind == FeatureKind::Door ? centreOf(cell) : door;
    });
    ASSERT_TRUE(door);
    const order::Team pair{firstBreach, secondBreach};
    const auto indoors = [&] {
        return std::ranges::count_if(pair, [&](AgentId id) { return field.at(soldier(id).figure.position).room != 0; });
    };
    EXPECT_EQ(test::problemOf(battle.check(order::FollowSteps{pair, {{StepKind::Stack, {70.5, 70.5}}}})),
              OrderProblem::NoDoor);
    give(order::FollowSteps{pair,
                            {{StepKind::Stack, *door}, {.kind = StepKind::GoIn, .at = *door, .after = GoCode::C}}});
    test::runFor(battle, 30s);
    EXPECT_LT(metresFrom(firstBreach, *door), 4);
    EXPECT_EQ(indoors(), 0);
    give(order::GiveCode{GoCode::C});
    test::runFor(battle, 10s);
    EXPECT_EQ(indoors(), 2);
}

TEST_F(GivenSteps, AreRefusedPastTheLimit) {
    stage();
    order::FollowSteps many{{firstCover}, std::vector<OrderStep>(mostSteps, {.at = {30.5, 30.5}}), true};
    give(many);
    many.steps.resize(1);
    EXPECT_EQ(test::problemOf(battle.check(many)), OrderProblem::TooManySteps);
}

TEST(Teams, HaveJustThoseWhoWereLastNamedAndTakeNobodyOver) {
    Battle battle = test::aScenario("cove");
    ASSERT_TRUE(battle.apply(order::FormTeam{{firstBreach, secondBreach}, 2}));
    ASSERT_TRUE(battle.apply(order::FormTeam{{firstBreach, firstCover}, 2}));
    for (const SquadMemberView& each : battle.view().soldiers) {
        EXPECT_EQ(each.team, each.figure.id == firstBreach || each.figure.id == firstCover ? 2 : 0);
        EXPECT_FALSE(each.takenOver);
    }
    EXPECT_EQ(test::problemOf(battle.check(order::FormTeam{{firstCover}, 4})), OrderProblem::NoSuchTeam);
}

} // namespace
} // namespace lw::battle
