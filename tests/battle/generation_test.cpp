#include "battle/field/queries.hpp"
#include "battle/field/sight.hpp"
#include "battle/generation/connection.hpp"
#include "battle/generation/crash.hpp"
#include "battle/generation/siting.hpp"
#include "battle/generation/strongholds.hpp"
#include "support/battle/maps.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lw::battle {
namespace {

using rules::SiteKind;
using test::generated;
using test::setupIn;

/// The cells that can be reached from `from`, or with `backwards` those from which it can be.
CellSet joinedTo(const Field& field, Cell from, bool backwards) {
    constexpr std::array<Cell, 6> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {0, 0, 1}, {0, 0, -1}}};
    CellSet joined;
    joined.add(from);
    for (std::vector<Cell> frontier{from}; !frontier.empty();) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        for (const Cell step : steps) {
            const Cell next = cell + step;
            if (field.walkable(next) && !joined.has(next) &&
                (backwards ? field.canStep(next, cell) : field.canStep(cell, next))) {
                joined.add(next);
                frontier.push_back(next);
            }
        }
    }
    return joined;
}

int cellsCutOff(const Field& field, Spot start) {
    const CellSet there = joinedTo(field, cellAt(start), false);
    const CellSet back = joinedTo(field, cellAt(start), true);
    int count = 0;
    for (std::size_t i = 0; i < field.cellCount(); ++i) {
        const Cell cell = field.cellOf(i);
        count += field.walkable(cell) && !(there.has(cell) && back.has(cell)) ? 1 : 0;
    }
    return count;
}

void expectPlayable(const GeneratedMap& site) {
    const Field& field = site.field;
    EXPECT_EQ(cellsCutOff(field, site.start), 0);
    for (const Spot spot : {site.start, field.rally, field.exit}) {
        EXPECT_TRUE(field.walkable(cellAt(spot)));
    }
    for (std::size_t i = 0; i < field.rooms.size(); ++i) {
        ASSERT_TRUE(field.walkable(cellAt(field.rooms[i].centre)));
        ASSERT_EQ(field.at(field.rooms[i].centre).room, i + 1);
    }
    for (const Occupant& alien : site.aliens) {
        EXPECT_TRUE(field.walkable(cellAt(alien.at)));
        EXPECT_FALSE(within(alien.at, site.start, daySightM + 4) && lineOfFire(field, alien.at, site.start));
    }
}

const Landmark& landmarkOf(const Field& field, Landmark::Kind kind) {
    return field.landmarks.at(
        static_cast<std::size_t>(std::ranges::find(field.landmarks, kind, &Landmark::kind) - field.landmarks.begin()));
}

TEST(Places, AreEachPlayableAndTakeTurnsAtTheirSitesAndTheStyles) {
    const rules::MapRules& maps = *test::battleRules().maps;
    std::size_t turn = 0;
    for (const rules::PlaceRule& place : maps.places) {
        SCOPED_TRACE(place.id);
        ++turn;
        BattleSetup setup = setupIn(place.id, place.sites.at(turn % place.sites.size()), turn);
        setup.style = maps.styles[turn % maps.styles.size()];
        const GeneratedMap site = generated(setup);
        EXPECT_EQ(site.aliens.size(), setup.crew);
        EXPECT_GE(site.prefabIds.size(), place.id == "wilderness" ? 1 : 4);
        expectPlayable(site);
    }
}

TEST(Scenarios, ArePlayableOnMapsOfTheUsualSize) {
    for (const rules::ScenarioRule& scenario : test::battleRules().scenarios) {
        SCOPED_TRACE(scenario.id);
        const GeneratedMap site = generated(setupFor(scenario, {1}));
        EXPECT_EQ(site.field.side(), usualField);
        expectPlayable(site);
    }
}

TEST(Scenarios, GiveTheirBuildingsRoofs) {
    const Field field = generated(setupFor(*test::battleRules().scenarios.find("cove"), {1})).field;
    const Cell inside = cellAt(field.rooms.at(0).centre);
    EXPECT_EQ(field[inside + oneLevel].ground, Ground::Plating);
    EXPECT_EQ(field.landmarks.at(field[inside].structure - 1U).kind, Landmark::Kind::AlienBuilding);
}

TEST(MapSizes, GrowWithTheFight) {
    BattleSetup setup = setupIn("wilderness", SiteKind::Crash);
    setup.ufoId = "scout";
    setup.crew = 2;
    const int small = generated(setup).field.side();
    setup.crew = 30;
    EXPECT_LE(small, 88);
    EXPECT_EQ(generated(setup).field.side(), 128);
}

TEST(UfoSites, HaveTheHullOfTheirClassOrTheNearestInSize) {
    BattleSetup setup = setupIn("wilderness", SiteKind::Landing);
    const auto hullOf = [&](const std::string& id, int radiusM) {
        setup.ufoId = id;
        setup.ufoRadiusM = radiusM;
        const std::vector<std::string> ids = generated(setup).prefabIds;
        const auto& prefabs = test::battleRules().maps->prefabs;
        return prefabs.find(*std::ranges::find(ids, rules::PrefabKind::Ufo,
                                               [&](const auto& each) { return prefabs.find(each)->kind; }));
    };
    EXPECT_TRUE(hullOf("scout", 14)->serves("ufo-scout"));
    EXPECT_TRUE(hullOf("from-a-mod", 14)->serves("ufo-assault-ship"));
    EXPECT_LE(hullOf("from-a-mod", 6)->width, 13);
}

TEST(UfoSites, HaveAnEmplacementAndATransport) {
    const GeneratedMap site = generated(setupIn("wilderness", SiteKind::Landing));
    EXPECT_EQ(site.emplacements.size(), 1);
    EXPECT_EQ(std::ranges::count(site.field.landmarks, Landmark::Kind::Transport, &Landmark::kind), 1);
    EXPECT_EQ(Vec2(site.field.objective), landmarkOf(site.field, Landmark::Kind::Ufo).centre);
}

TEST(Crashes, CutThroughABuildingAndLeaveNothingAfloat) {
    Field field(test::battleRules().terrainTypes, smallestField);
    Random random({1}, "crash");
    raiseBuilding(field, {{26, 20}, {36, 44}}, Feature::Wall, random);
    // An awning, which hangs only from the wall that the furrow takes.
    for (const Cell cell : {Cell{37, 32, 1}, Cell{37, 33, 1}}) {
        field.reshape(cell).ground = Ground::Roof;
    }
    plough(field, {.hull = Plot::around({12, 32}, {13, 13}), .trail = {1, 0}, .damage = 1}, random);
    for (int x = 20; x <= 40; ++x) {
        EXPECT_FALSE(field.traitsAt({x, 32}).dividesRooms());
        EXPECT_FALSE(field.hasFloor({x, 32, 1}));
        EXPECT_EQ((field[{x, 32}].ground), Ground::Scorched);
    }
    EXPECT_TRUE(field.hasFloor({30, 22, 1}));
    EXPECT_EQ((field[{26, 20}].feature), Feature::Wall);
}

TEST(FloatingFloors, ComeDownWithAllAboveThem) {
    Field field(test::battleRules().terrainTypes, smallestField);
    field.place({10, 10}, Feature::Wall);
    for (const Cell cell : {Cell{10, 10, 1}, Cell{11, 10, 1}, Cell{13, 10, 1}, Cell{13, 10, 2}}) {
        field.reshape(cell).ground = Ground::Floor;
    }
    field.place({13, 10, 1}, Feature::Wall);
    dropFloatingFloors(field, {{8, 8}, {15, 15}});
    EXPECT_TRUE(field.hasFloor({11, 10, 1}));
    EXPECT_FALSE(field.hasFloor({13, 10, 1}));
    EXPECT_FALSE(field.hasFloor({13, 10, 2}));
}

void enclose(Field& field, const Plot& plot, Feature feature) {
    forCellsOf(field, plot,
               [&](Cell cell) { field.place(cell, plot.grown(-1).holds(cell) ? Feature::None : feature); });
}

TEST(Connecting, OpensAFenceButNoHouseAndMarksWhatIsCutOff) {
    Field field(test::battleRules().terrainTypes, smallestField);
    enclose(field, {{10, 10}, {20, 20}}, Feature::Barricade);
    const Plot house{{30, 10}, {40, 20}};
    enclose(field, house, Feature::Wall);
    forCellsOf(field, house, [&](Cell cell) { field.reshape(cell).structure = 1; });
    field.reshape({30, 10, 1}).ground = Ground::Floor;
    field.rooms = {{.centre = centreOf({35, 15})}, {.centre = centreOf({15, 15})}};
    field.reshape({35, 15}).room = 1;
    field.reshape({15, 15}).room = 2;
    connect(field, centreOf({2, 2}), {});
    EXPECT_EQ(cellsCutOff(field, centreOf({2, 2})), 0);
    EXPECT_TRUE(field.walkable({15, 15}));
    EXPECT_TRUE((field[{35, 15}].outOfReach));
    EXPECT_TRUE((field[{30, 10, 1}].outOfReach));
    ASSERT_EQ(field.rooms.size(), 1);
    EXPECT_EQ((field[{15, 15}].room), 1);
}

TEST(Connecting, CutsADoorToAPlaceThatMustBeReached) {
    Field field(test::battleRules().terrainTypes, smallestField);
    enclose(field, {{30, 10}, {40, 20}}, Feature::Wall);
    connect(field, centreOf({2, 2}), std::array{centreOf({35, 15})});
    EXPECT_TRUE(joinedTo(field, {2, 2}, false).has({35, 15}));
}

TEST(TerrorSites, KeepTheAliensToAFewRoomsWithSomeUpstairsAndTheCiviliansOutOfThose) {
    int upstairs = 0;
    int civiliansIndoors = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const GeneratedMap site = generated(setupIn("city-block", SiteKind::Terror, seed));
        const Field& field = site.field;
        EXPECT_GT(field.rooms.size(), 60);
        EXPECT_THAT(std::ranges::count(field.rooms, true, &Room::suspected),
                    testing::AllOf(testing::Ge(6), testing::Le(20)));
        for (const Occupant& alien : site.aliens) {
            upstairs += alien.at.level > 0 ? 1 : 0;
        }
        for (const Occupant& civilian : site.civilians) {
            const RoomNumber room = field.at(civilian.at).room;
            civiliansIndoors += room != 0 ? 1 : 0;
            EXPECT_TRUE(room == 0 || !field.rooms[room - 1U].suspected);
        }
    }
    EXPECT_GE(upstairs, 3);
    EXPECT_GE(civiliansIndoors, 6);
}

TEST(Objectives, AreTheMiddleOfTheStructureAndDoNotTellWhereTheOfficerIs) {
    std::set<double> distancesM;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const GeneratedMap site = generated(setupIn("wilderness", SiteKind::Outpost, seed));
        const Field& field = site.field;
        const Occupant& officer = site.aliens.front();
        EXPECT_EQ(officer.unit->id, "warden");
        ASSERT_NE(field.at(officer.at).room, 0);
        EXPECT_EQ(Vec2(field.objective), field.landmarks.at(field.at(officer.at).structure - 1U).centre);
        distancesM.insert(distance(officer.at, field.objective));
    }
    EXPECT_GE(distancesM.size(), 3);
}

TEST(Finales, SeatTheRootInTheMiddleOfTheSanctum) {
    const GeneratedMap site = generated(setupFor(test::battleRules(), SiteKind::Finale, {1}));
    EXPECT_EQ(site.aliens.front().unit->id, "root");
    EXPECT_EQ(site.field.at(site.aliens.front().at).room,
              site.field.at(groundFloorRoomsAtObjective(site.field).at(0)).room);
    expectPlayable(site);
}

GeneratedMap baseOf(BaseLayout modules) {
    BattleSetup setup = setupFor(test::battleRules(), SiteKind::Base, {1});
    setup.base = std::move(modules);
    return generated(setup);
}

std::string_view purposeAt(const Field& field, Spot spot) {
    return field.rooms.at(field.at(spot).room - 1U).purposeId();
}

TEST(BaseSites, FollowTheBasesOwnGridWithAPrefabForEachFacility) {
    const GeneratedMap site = baseOf({{1, 1, {RoomKind::Lift}, true},
                                      {2, 1, {RoomKind::Stores}},
                                      {2, 2, {RoomKind::Command}, false, rules::Furnishing::Bunks}});
    const Field& field = site.field;
    EXPECT_EQ(purposeAt(field, site.start), "command");
    EXPECT_GT(site.start.x - field.exit.x, 8);
    EXPECT_GT(site.start.y - field.exit.y, 8);
    for (const Occupant& alien : site.aliens) {
        EXPECT_EQ(purposeAt(field, alien.at), "lift");
    }
    const auto& prefabs = test::battleRules().maps->prefabs;
    for (const char* use : {"facility-lift", "facility-stores", "facility-quarters"}) {
        EXPECT_TRUE(std::ranges::any_of(site.prefabIds, [&](const auto& id) { return prefabs.find(id)->serves(use); }));
    }
}

TEST(BaseSites, HaveAHangarAsOneHallWithItsAircraftIfItIsHome) {
    BaseModule hangar{0, 0, {RoomKind::Hangar}, true, rules::Furnishing::Drums, 2};
    const GeneratedMap empty = baseOf({hangar});
    hangar.parked = rules::CraftRole::Interceptor;
    const GeneratedMap home = baseOf({hangar});
    EXPECT_EQ(home.prefabIds.size(), empty.prefabIds.size() + 1);
    const Spot middle = empty.entrances.at(0);
    for (const Vec2 corner : {Vec2{-9, -9}, Vec2{9, -9}, Vec2{-9, 9}, Vec2{9, 9}}) {
        EXPECT_EQ(home.field.at(middle + corner).room, home.field.at(middle).room);
    }
    EXPECT_FALSE(home.field.walkable(cellAt(middle)));
    expectPlayable(home);
}

TEST(BaseSites, ArePlayableHoweverLittleOrScatteredTheBaseIs) {
    for (const BaseLayout& base :
         {BaseLayout{}, BaseLayout{{0, 0, {RoomKind::Lift}, true}}, BaseLayout{{3, 3, {RoomKind::Stores}}},
          BaseLayout{{0, 0, {RoomKind::Lift}, true}, {4, 4, {RoomKind::Radar}}}}) {
        expectPlayable(baseOf(base));
    }
}

} // namespace
} // namespace lw::battle
