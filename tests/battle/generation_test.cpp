#include "battle/field/paths.hpp"
#include "battle/field/queries.hpp"
#include "battle/generation/generated_map.hpp"
#include "support/battle/battles.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lw::battle {
namespace {

using rules::SiteKind;

SiteSpec specFor(SiteKind kind, earth::Biome biome = earth::Biome::Forest) {
    const rules::BattleRules& rules = test::battleRules();
    return {.kind = kind,
            .terrain = rules.terrainOf(biome),
            .garrison = rules.garrisonOf(kind),
            .race = rules.races[0],
            .crew = rules.garrisonOf(kind).crew,
            .ufoRadiusM = 9,
            .types = rules.terrainTypes};
}

GeneratedMap generated(const SiteSpec& spec, std::uint64_t seed = 1) {
    Random random({seed}, "site");
    return generateSite(spec, random);
}

void expectPlayable(const GeneratedMap& site) {
    Pathfinder pathfinder;
    const auto reachable = [&](Spot place) {
        return pathfinder.find(site.field, cellAt(site.start), cellAt(place)).has_value();
    };
    EXPECT_TRUE(reachable(site.field.rally));
    EXPECT_TRUE(reachable(nearestFreeSpot(site.field, site.field.objective)));
    EXPECT_TRUE(reachable(site.field.exit));
    for (std::size_t i = 0; i < site.field.rooms.size(); ++i) {
        EXPECT_TRUE(reachable(site.field.rooms[i].centre));
        EXPECT_EQ(site.field.at(site.field.rooms[i].centre).room, i + 1);
    }
    for (const Occupant& alien : site.aliens) {
        EXPECT_TRUE(reachable(alien.at));
        EXPECT_FALSE(within(alien.at, site.start, daySightM + 4) && lineOfFire(site.field, alien.at, site.start));
    }
}

class EverySite : public testing::TestWithParam<SiteKind> {};

TEST_P(EverySite, IsReachableThroughoutAndStartsOutOfSightInEveryBiome) {
    int variant = 0;
    for (const earth::Biome biome : allOf<earth::Biome>()) {
        SCOPED_TRACE(nameOf(biome));
        SiteSpec spec = specFor(GetParam(), biome);
        spec.ufoRadiusM = 6 + variant % 9;
        spec.ufoDamage = GetParam() == SiteKind::Crash ? 0.1 * variant : 0;
        spec.base = setupFor(test::battleRules(), SiteKind::Base, {static_cast<std::uint64_t>(variant)}).base;
        const GeneratedMap site = generated(spec, static_cast<std::uint64_t>(++variant));
        EXPECT_EQ(site.aliens.size(), spec.crew);
        EXPECT_FALSE(site.field.rooms.empty());
        expectPlayable(site);
    }
}

INSTANTIATE_TEST_SUITE_P(Sites, EverySite, testing::ValuesIn(allOf<SiteKind>()),
                         [](const auto& given) { return std::string(nameOf(given.param)); });

TEST(Scenarios, AreReachableThroughoutAndStartOutOfSight) {
    for (const rules::ScenarioRule& scenario : test::battleRules().scenarios) {
        SCOPED_TRACE(scenario.id);
        SiteSpec spec = specFor(scenario.site, scenario.biome);
        spec.map = scenario.map.value();
        expectPlayable(generated(spec));
    }
}

TEST(UfoSites, HaveAHullThatCannotBeSeenThroughAnEmplacementAndATransport) {
    const GeneratedMap site = generated(specFor(SiteKind::Landing));
    const auto fromMiddle = [&](const Room& room) { return distance(room.centre, site.field.objective); };
    const CellSet seen = viewshed(site.field, std::ranges::min(site.field.rooms, {}, fromMiddle).centre, daySightM);
    const Landmark& ufo = *std::ranges::find(site.field.landmarks, Landmark::Kind::Ufo, &Landmark::kind);
    for (std::size_t i = 0; i < site.field.cellCount(); ++i) {
        ASSERT_TRUE(!seen.has(site.field.cellOf(i)) ||
                    within(centreOf(site.field.cellOf(i)), ufo.centre, ufo.halfSize.x));
    }
    EXPECT_EQ(site.emplacements.size(), 1);
    EXPECT_EQ(std::ranges::count(site.field.landmarks, Landmark::Kind::Transport, &Landmark::kind), 1);
}

TEST(Objectives, AreTheMiddleOfTheStructureAndDoNotTellWhereTheOfficerIs) {
    std::set<int> rooms;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        const GeneratedMap site = generated(specFor(SiteKind::Outpost), seed);
        const Field& field = site.field;
        EXPECT_EQ(field.objective,
                  std::ranges::find(field.landmarks, Landmark::Kind::AlienBuilding, &Landmark::kind)->centre);
        const Occupant& officer = site.aliens.front();
        EXPECT_EQ(officer.unit->id, "warden");
        EXPECT_NE(officer.at, field.objective);
        rooms.insert(field.at(officer.at).room);
    }
    EXPECT_FALSE(rooms.contains(0));
    EXPECT_GE(rooms.size(), 3);
}

TEST(BaseSites, FollowTheBasesOwnGrid) {
    SiteSpec spec = specFor(SiteKind::Base);
    spec.base = {{1, 1, {RoomKind::Lift}, true}, {2, 1, {RoomKind::Stores}}, {2, 2, {RoomKind::Radar}}};
    const GeneratedMap site = generated(spec);
    const std::vector<Room>& rooms = site.field.rooms;
    ASSERT_EQ(rooms.size(), 3);
    EXPECT_EQ(rooms[0].purposeId(), "lift");
    EXPECT_EQ(rooms[1].purposeId(), "stores");
    EXPECT_EQ(rooms[2].purposeId(), "radar");
    EXPECT_EQ(direction(rooms[0].centre, rooms[1].centre), (Spot{1, 0}));
    EXPECT_EQ(direction(rooms[1].centre, rooms[2].centre), (Spot{0, 1}));
    EXPECT_EQ(site.field.at(site.start).room, 3);
    for (const Occupant& alien : site.aliens) {
        EXPECT_EQ(site.field.at(alien.at).room, 1);
    }
}

TEST(BaseSites, ArePlayableHoweverLittleOrScatteredTheBaseIs) {
    for (const BaseLayout& base :
         {BaseLayout{}, BaseLayout{{0, 0, {RoomKind::Lift}, true}}, BaseLayout{{3, 3, {RoomKind::Stores}}},
          BaseLayout{{0, 0, {RoomKind::Lift}, true}, {9, 9, {RoomKind::Radar}}}}) {
        SiteSpec spec = specFor(SiteKind::Base);
        spec.base = base;
        expectPlayable(generated(spec));
    }
}

} // namespace
} // namespace lw::battle
