#include "support/ui/bench.hpp"
#include "support/ui/staged_scene.hpp"
#include "ui/battlefield/battlefield.hpp"
#include "ui/battlefield/level_chooser.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/screens/battle/aim.hpp"

namespace lw::ui::battlefield {
namespace {

/// A house of two storeys, with its walls on rows and columns 20 and 29.
class Levels : public testing::Test {
protected:
    /// Where the house is cut.
    int levelAfter(Duration span) {
        Cutaway cutaway = chooser.choose(scene);
        for (const Duration end = scene.view.elapsed + span; scene.view.elapsed < end;) {
            scene.view.elapsed += battle::tickLength;
            cutaway = chooser.choose(scene);
        }
        return cutaway.levelOf(house);
    }

    static constexpr Cell street{25, 40};
    static constexpr Cell downstairs{25, 25};
    static constexpr Cell upstairs{25, 25, 1};
    static constexpr Cell roof{25, 25, 2};

    test::StagedScene scene;
    std::uint8_t house = scene.buildHouse({20, 20}, 2);
    AgentView& soldier = scene.addSoldier(street);
    LevelChooser chooser;
};

TEST_F(Levels, OpensAsSomeoneGoesInAndClosesAWhileAfterTheyLeave) {
    EXPECT_EQ(levelAfter(1s), Cutaway::whole);
    test::StagedScene::put(soldier, downstairs);
    EXPECT_EQ(levelAfter(0s), 0);
    test::StagedScene::put(soldier, street);
    EXPECT_EQ(levelAfter(2s), 0);
    EXPECT_EQ(levelAfter(2s), Cutaway::whole);
}

TEST_F(Levels, OpensForAnEnemyInSightButPrefersTheSquad) {
    scene.addAlien(upstairs);
    EXPECT_EQ(levelAfter(0s), 1);
    test::StagedScene::put(soldier, downstairs);
    EXPECT_EQ(levelAfter(1s), 0);
}

TEST_F(Levels, AnswersASelectionAtOnceEvenInAPause) {
    test::StagedScene::put(soldier, roof);
    scene.addSoldier(downstairs);
    scene.addSoldier(downstairs + Cell{1, 0});
    EXPECT_EQ(levelAfter(0s), 0);
    scene.selected = {soldier.id};
    EXPECT_EQ(levelAfter(0s), 2);
}

TEST_F(Levels, DoesNotFlickerWhileSomeoneDithersOnTheStairs) {
    test::StagedScene::put(soldier, downstairs);
    levelAfter(0s);
    for (int step = 0; step < 10; ++step) {
        test::StagedScene::put(soldier, step % 2 == 0 ? upstairs : downstairs);
        ASSERT_EQ(levelAfter(400ms), 0);
    }
}

TEST_F(Levels, OpensForSomeoneWhoStaysBehindItButNotForOneWhoPasses) {
    levelAfter(0s);
    test::StagedScene::put(soldier, {25, 19});
    EXPECT_EQ(levelAfter(500ms), Cutaway::whole);
    EXPECT_EQ(levelAfter(1s), 0);
    test::StagedScene::put(soldier, {25, 30});
    EXPECT_EQ(levelAfter(4s), Cutaway::whole) << "in front, it hides nothing";
}

TEST_F(Levels, NamesTheFloorThatSomeoneIsOn) {
    const auto nameAt = [&](Cell cell) { return nameOfFloor(centreOf(cell), scene.field).english(); };
    EXPECT_EQ(nameAt(downstairs), "");
    EXPECT_EQ(nameAt(upstairs), "Level 1");
    EXPECT_EQ(nameAt(roof), "Roof");
    EXPECT_EQ(highestLevelOf(scene.field), 2);
}

TEST_F(Levels, SendsAMoveToTheFloorBesideAWallOrUnderARoofThatCannotBeReached) {
    EXPECT_EQ(cellAt(destinationOf(Aim::Run, centreOf(Cell{25, 29, 1}), scene)), (Cell{25, 28, 1}));
    EXPECT_EQ(cellAt(destinationOf(Aim::Run, centreOf(roof), scene)), roof);
    CellBox{20, 20, 30, 30}.forEach(2, [&](Cell cell) { scene.field.reshape(cell).outOfReach = true; });
    EXPECT_EQ(cellAt(destinationOf(Aim::Run, centreOf(roof), scene)), upstairs);
    EXPECT_EQ(cellAt(destinationOf(Aim::Grenade, centreOf(roof), scene)), roof);
}

TEST_F(Levels, PointsAtTheFloorThatIsShown) {
    Battlefield picture;
    Viewpoint viewpoint;
    test::UiBench bench([&](Ui& ui) {
        viewpoint.fill({0, 0, 320, 320}, ui.canvas().scale(), scene.field.side());
        viewpoint.frame({15, 12, 20, 20});
        viewpoint.arrive();
        picture.show(ui, {0, 0, 320, 320}, viewpoint, scene);
    });
    for (const Cell shown : {roof, upstairs, downstairs}) {
        scene.cutaway.cut(house, shown == roof ? Cutaway::whole : shown.level);
        test::must(bench.play("wait 0.1"));
        EXPECT_EQ(cellAt(picture.placeAt(viewpoint.projection()(raised(centreOf(shown))), scene.field)), shown);
    }
    test::StagedScene::put(soldier, upstairs);
    const auto figureOver = [&](Cell cell) {
        return figureAt(scene, viewpoint.projection(), viewpoint.projection()(raised(centreOf(cell), 1)));
    };
    EXPECT_EQ(figureOver(upstairs), &soldier);
    EXPECT_EQ(figureOver(downstairs), nullptr);
}

} // namespace
} // namespace lw::ui::battlefield
