#include "support/ui/battle_host.hpp"
#include "support/ui/bench.hpp"
#include "support/ui/staged_scene.hpp"
#include "ui/battlefield/tags.hpp"
#include "ui/battlefield/words.hpp"
#include "ui/screens/battle/aim.hpp"
#include "ui/screens/battle/battle_screen.hpp"
#include "ui/screens/battle/message_feed.hpp"

#include <fmt/format.h>

namespace lw::ui::battlefield {
namespace {

namespace order = battle::order;
using test::errorOf;
using test::succeeds;
using testing::HasSubstr;

/// The cove, on screen.
class BattleOnScreen : public testing::Test {
protected:
    Result<> play(std::string_view script) { return bench_.play(script); }

    /// Where a control is, as a script gives a point.
    std::string placeOf(std::string_view label, Point offset = {}) const {
        const auto found = std::ranges::find_if(
            controls_, [&](const PlacedControl& each) { return each.control.label.english() == label; });
        const Point at = controls_.at(static_cast<std::size_t>(found - controls_.begin())).area.centre() + offset;
        return fmt::format("{} {}", at.x / 1280, at.y / 720);
    }

    SquadMemberView firstOf(battle::Role role) const {
        const battle::BattleView view = host.battle().view();
        return *std::ranges::find(view.soldiers, role, &SquadMemberView::role);
    }

    Result<> select(battle::Role role) { return play(fmt::format("click \"{}\"", firstOf(role).name)); }

    test::FakeBattleHost host{test::aScenario("cove")};
    battlefield::BattlePreferences preferences;

private:
    BattleScreen screen_{host, preferences};
    std::vector<PlacedControl> controls_;
    test::UiBench bench_{[this](Ui& ui) {
        screen_.show(ui);
        controls_ = ui.controls();
    }};
};

TEST_F(BattleOnScreen, GivesNoOrdersWhileThePlayerOnlyWatches) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"")));
    ASSERT_TRUE(succeeds(play("click Everyone\nkey O\nkey I\nwheel 2\ndrag 0.3 0.5 0.5 0.6\nclick 8x\nwait 2")));
    EXPECT_EQ(host.battle().elapsed(), 16s);
    EXPECT_TRUE(host.accepted.empty());
}

TEST_F(BattleOnScreen, LeavesItsSwitchesForTheNextBattle) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"\nkey O\nclick \"Pause on contact\"\nclick \"Skip to result\"")));
    test::FakeBattleHost next{test::aScenario("cove")};
    BattleScreen screen(next, preferences);
    test::UiBench bench([&](Ui& ui) { screen.show(ui); });
    EXPECT_TRUE(succeeds(bench.play("click 8x\nwait-for \"Paused: contact\"")));
    EXPECT_TRUE(preferences.overlays.plan);
    EXPECT_TRUE(preferences.overlays.states);
}

TEST_F(BattleOnScreen, DebriefsOnWhatACampaignGains) {
    ASSERT_TRUE(succeeds(play("click \"Skip to result\"")));
    EXPECT_FALSE(play("expect \"Worth on the market\""));

    const rules::GeoRules& geo = test::shippedRules().geo;
    const rules::RankRule& rank = geo.ranks[1];
    host.haul = {.salvage = {{geo.items.find("rifle"), 37}},
                 .captives = {{geo.items.find("ashen-captive")}},
                 .captivesLost = 2,
                 .survivors = {{{1}, 52h, rank}}};
    for (const std::string& text :
         std::vector<std::string>{"Rifle", "37", "Live Ashen", "Died for want of a cell", "Worth on the market",
                                  "2 d 4 h in hospital", "Promoted to " + rank.name}) {
        EXPECT_TRUE(succeeds(play(fmt::format("expect \"{}\"", text))));
    }
}

TEST_F(BattleOnScreen, IsLeftOnceFromTheDebriefing) {
    ASSERT_TRUE(succeeds(play("click \"Skip to result\"\nexpect Debriefing")));
    EXPECT_EQ(host.leavings, 0);
    ASSERT_TRUE(succeeds(play("click Continue")));
    EXPECT_EQ(host.leavings, 1);
}

TEST_F(BattleOnScreen, MovesThePlansMarksToWhereTheyAreDragged) {
    ASSERT_TRUE(succeeds(play("click 8x\nwait-for \"Cover bounds\"\nclick Pause\nwait 4")));
    const Vec2 before = *host.battle().view().plan.breachPoint;
    // Some places are refused, for a rock or a tree.
    for (int step = 4; host.accepted.empty() && step < 10; ++step) {
        const float south = 10.0F * static_cast<float>(step);
        ASSERT_TRUE(
            succeeds(play(fmt::format("drag {} {}", placeOf("Breach point"), placeOf("Breach point", {0, south})))));
    }
    const Vec2 after = host.last<order::SetBreachPoint>().at;
    EXPECT_NEAR(after.x, before.x, 0.3);
    EXPECT_GT(after.y, before.y + 2);
    EXPECT_LT(distance(*host.battle().view().plan.breachPoint, after), 1);
}

TEST_F(BattleOnScreen, ShowsTheBattlesReasonOnADisabledControl) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"\nhover Go")));
    const Text reason = wordRefusal(host.battle().check(order::SayGo{}).error());
    EXPECT_TRUE(succeeds(play(fmt::format("expect \"{}\"", reason.english()))));
    EXPECT_THAT(errorOf(play("click Go")), HasSubstr("disabled"));
}

TEST_F(BattleOnScreen, OrdersOnlyThoseSelected) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"")));
    ASSERT_TRUE(succeeds(select(battle::Role::Scout)));
    ASSERT_TRUE(succeeds(play("click Prone")));
    EXPECT_EQ(host.last<order::SetPosture>().who, Team{firstOf(battle::Role::Scout).figure.id});
    ASSERT_TRUE(succeeds(play("click Breach\nclick \"Take over\"")));
    EXPECT_THAT(host.last<order::TakeOver>().who,
                testing::AllOf(testing::SizeIs(2), testing::Contains(firstOf(battle::Role::Breach).figure.id)));
}

TEST_F(BattleOnScreen, LetsEscapeDropAnOrderBeforeItOpensTheMenu) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"\nclick Everyone\nclick Run\nkey Escape\nclick-at 0.4 0.4")));
    EXPECT_TRUE(host.accepted.empty());
    EXPECT_EQ(host.menusOpened, 0);
    ASSERT_TRUE(succeeds(play("key Escape")));
    EXPECT_EQ(host.menusOpened, 1);
}

TEST_F(BattleOnScreen, EndsAnAimThatIsRefusedAndSoonDropsTheReason) {
    // With the whole field in view, its far corner is beyond any throw.
    ASSERT_TRUE(succeeds(play("click \"Plan first\"\nclick Everyone\nclick Smoke\nhover Follow\nwheel -20\nwait 2")));
    ASSERT_TRUE(succeeds(play("click-at 0.7 0.1")));
    ASSERT_EQ(host.refusals.size(), 1U);
    const std::string reason = '"' + wordRefusal(host.refusals.back()).english() + '"';
    EXPECT_TRUE(succeeds(play("expect " + reason + "\nwait 5\nexpect-no " + reason)));
}

TEST_F(BattleOnScreen, DropsAnAimOnceItsOrderCannotBeGiven) {
    ASSERT_TRUE(succeeds(play("click \"Plan first\"\nclick Ambush\nclick \"Set line\"\nclick Frontal\nkey Escape")));
    EXPECT_EQ(host.menusOpened, 1);
}

TEST(Aim, SnapsFromBlockedGroundToOpenGroundCloseBy) {
    battle::Battle battle = test::aScenario("cove");
    ASSERT_TRUE(battle.apply(order::ChooseManoeuvre{battle::Manoeuvre::Assault}));
    FieldScene scene{battle.view()};
    scene.selected = {scene.view.soldiers.front().figure.id};
    const battle::Field& field = *scene.view.field;
    int tried = 0;
    for (std::size_t index = 0; index < field.cellsOnALevel(); ++index) {
        const battle::Cell cell = field.cellOf(index);
        if (field.walkable(cell) || !field.walkable({cell.x + 1, cell.y})) {
            continue;
        }
        ++tried;
        for (const Aim aim : {Aim::CoverLine, Aim::BreachPoint, Aim::Run, Aim::Walk}) {
            ASSERT_TRUE(battle.check(orderFor(aim, {centreOf(cell)}, battle, scene)));
            ASSERT_DOUBLE_EQ(distance(destinationOf(aim, centreOf(cell), scene), centreOf(cell)), 1);
        }
        ASSERT_EQ(distance(destinationOf(Aim::Grenade, centreOf(cell), scene), centreOf(cell)), 0);
    }
    EXPECT_GT(tried, 0);
}

TEST(Tags, LabelOnlyTheRoomsThatHaveAName) {
    const auto pictureWith = [](const std::vector<battle::Room>& rooms) {
        battle::Field field(test::shippedRules().battle.terrainTypes);
        field.rooms = rooms;
        FieldScene scene;
        scene.view.field = field;
        test::UiBench bench([&](Ui& ui) {
            ui.canvas().fill(ui.area(), palette::text);
            showTags(ui, {{}, 10}, scene, {});
        });
        test::must(bench.play(""));
        const Image& picture = bench.shell().picture();
        return std::vector(picture.row(200), picture.row(201));
    };
    EXPECT_TRUE(pictureWith({{{20, 20}, {battle::RoomKind::Ordinary}}}) == pictureWith({}));
    EXPECT_FALSE(pictureWith({{{20, 20}, {battle::RoomKind::Stores}}}) == pictureWith({}));
}

TEST(MessageFeed, TellsOfARescueAndOfADoorWithTheEnemyBehindIt) {
    test::StagedScene scene;
    const AgentId helper = scene.addSoldier({5, 5}).id;
    const AgentId patient = scene.addSoldier({6, 5}).id;
    scene.view.soldiers[0].name = "Ana";
    scene.view.soldiers[1].name = "Bo";
    MessageFeed feed;
    for (const battle::Happening& what : std::vector<battle::Happening>{
             battle::Dragged{helper, patient}, battle::Stacked{battle::Faction::Squad, {}, 2, false},
             battle::Stacked{battle::Faction::Squad, {}, 3, true}}) {
        feed.report({{}, true, what}, scene);
    }
    test::UiBench bench([&](Ui& ui) { feed.show(ui, ui.area(), scene); });
    EXPECT_TRUE(succeeds(bench.play("expect \"Ana drags Bo\"\nexpect \"3 stacked\"\nexpect-no \"2 stacked\"")));
}

TEST(Aim, GivesAJobForOneToSomeoneWhoCanDoIt) {
    const battle::Battle battle = test::aScenario("cove");
    FieldScene scene{battle.view()};
    const auto idOf = [&](battle::Role role) {
        return std::ranges::find(scene.view.soldiers, role, &SquadMemberView::role)->figure.id;
    };
    scene.selected = {idOf(battle::Role::Cover)};
    EXPECT_THAT(refusalText(checkAim(Aim::Smoke, battle, scene)).english(),
                HasSubstr(scene.soldier(scene.selected[0])->name));

    scene.selected.push_back(idOf(battle::Role::Leader));
    EXPECT_TRUE(checkAim(Aim::Smoke, battle, scene));
    const battle::Order given = orderFor(Aim::Smoke, {scene.view.plan.rally}, battle, scene);
    EXPECT_EQ(std::get<order::Throw>(given).who, idOf(battle::Role::Leader));
}

TEST(Aim, ReadsARightClickFromWhatIsUnderIt) {
    FieldScene scene;
    scene.view.soldiers = {{.figure = {.id = {1}}}, {.figure = {.id = {2}}, .bleeding = true}};
    scene.view.others = {{.id = {3}, .side = battle::Faction::Aliens},
                         {.id = {4}, .side = battle::Faction::Civilians},
                         {.id = {5}, .side = battle::Faction::Aliens, .status = battle::Status::Surrendered}};
    EXPECT_EQ(rightClickAim({.figure = {2}}, scene), Aim::Aid);
    EXPECT_EQ(rightClickAim({.figure = {3}}, scene), Aim::Fire);
    for (const AgentId other : {AgentId{}, AgentId{1}, AgentId{4}, AgentId{5}}) {
        EXPECT_EQ(rightClickAim({.figure = other}, scene), Aim::Run) << other.number;
    }
}

} // namespace
} // namespace lw::ui::battlefield
