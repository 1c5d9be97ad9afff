#include "battle/generation/layout.hpp"
#include "support/battle/maps.hpp"
#include "support/geoscape/shipped_atlas.hpp"

#include <gmock/gmock.h>

#include <set>

namespace lw::battle {
namespace {

using rules::SiteKind;

/// All of the mod's places in one, since loading is slow.
constexpr const char* layoutMod = R"(
  <prefab id="test-hut" uses="test-hut"><plan>
    #####
    #...#
    #...#
    ##+##
  </plan></prefab>
  <place id="strips" name="S">
    <strip side="front back" depth-m="5"><pave ground="road"/></strip>
    <strip side="left" share="0.5"><pave ground="sand"/></strip>
    <strip side="front right" depth-m="1" skip-map-edge="true"><pave ground="mud"/></strip>
  </place>
  <layout id="tarred"><pave ground="road"/></layout>
  <place id="blocks" name="B">
    <grid width-m="17-19" depth-m="17-19" gap-m="5" street="tarred"><pave ground="sand"/></grid>
  </place>
  <place id="rows" name="R">
    <strip side="front" depth-m="4"><row feature="car" setback-m="0" gap-m="2" margin-m="3" row-gap-m="0"/></strip>
    <row feature="crate" biomes="ice"/>
  </place>
  <place id="terrace" name="T">
    <strip side="front" depth-m="10"><lots use="nothing*100 test-hut" setback-m="2"><pave ground="sand"/></lots></strip>
    <strip side="back" depth-m="3"><lots use="test-hut"/></strip>
  </place>
  <layout id="for-ever"><scatter ground="sand" share="1"/><group layout="for-ever"/><group layout="for-ever"/></layout>
  <place id="endless" name="E"><group layout="for-ever"/></place>
  <scenario id="drawn" name="D" briefing="D" site="terror" biome="desert" race="ashen" place="terrace" style="arid" weather="fog">
    <map side-m="64" start-x="20" start-y="30" rally-x="24" rally-y="30" objective-x="42" objective-y="31">
      <stand prefab="test-hut" x="40" y="30" facing="west"/>
      <alien unit="ashen" x="42" y="32"/>
    </map>
  </scenario>)";

const rules::BattleRules& layoutRules() {
    static const auto loaded = test::mustLoad(test::loadWithMod(layoutMod));
    return loaded->battle;
}

struct LaidOut {
    Field field{layoutRules().terrainTypes, smallestField};
    std::vector<Lot> lots;

    explicit LaidOut(std::string_view place) {
        const BattleSetup setup{.place = layoutRules().maps->places.find(place),
                                .style = layoutRules().maps->styles.find("plain")};
        Random random({3}, "layout");
        layOut(field, specOf(layoutRules(), setup), setup.place->steps, Plot::of(field), lots, random);
    }

    int count(auto test) const {
        int cells = 0;
        forCellsOf(field, Plot::of(field), [&](Cell cell) { cells += test(field[cell]) ? 1 : 0; });
        return cells;
    }
    int cellsOf(Ground ground) const {
        return count([&](const Tile& tile) { return tile.ground == ground; });
    }
};

TEST(Frontages, CountFromTheLeftAndTheFrontWhicheverWayTheyFace) {
    const Plot plot{{10, 20}, {19, 25}};
    const auto corner = [&](Facing front) { return Frontage{plot, front}.part(1, 0, 1, 1).plot.first; };
    EXPECT_EQ(corner(Facing::South), (Cell{11, 25}));
    EXPECT_EQ(corner(Facing::West), (Cell{10, 21}));
    EXPECT_EQ(corner(Facing::North), (Cell{18, 20}));
    EXPECT_EQ(corner(Facing::East), (Cell{19, 24}));
}

TEST(LayoutSteps, StripsLeaveTheRestToLaterSteps) {
    const LaidOut map("strips");
    EXPECT_EQ(map.cellsOf(Ground::Road), 2 * 5 * 64);
    EXPECT_EQ(map.cellsOf(Ground::Sand), 32 * 54);
    EXPECT_EQ(map.cellsOf(Ground::Mud), 32);
}

TEST(LayoutSteps, AGridFillsItsPlotWithBlocksStreetsAndCrossings) {
    const LaidOut map("blocks");
    EXPECT_EQ(map.cellsOf(Ground::Sand), 54 * 54);
    EXPECT_EQ(map.cellsOf(Ground::Road), 4 * 5 * 54);
    EXPECT_EQ(map.cellsOf(Ground::Grass), 4 * 5 * 5);
}

TEST(LayoutSteps, RowsSpaceWholeThingsAndHeedTheirConditions) {
    const LaidOut map("rows");
    EXPECT_EQ(map.count([](const Tile& tile) { return tile.feature != Feature::None; }), 2 * 10 * 8);
}

TEST(LayoutSteps, LotsPackATerraceAndPassOverWhatDoesNotFit) {
    const LaidOut map("terrace");
    EXPECT_EQ(map.lots.size(), 12);
    EXPECT_EQ(map.cellsOf(Ground::Sand), 12 * 5 * 10);
}

TEST(LayoutSteps, ALayoutThatNamesItselfComesToAnEnd) {
    EXPECT_EQ(LaidOut("endless").cellsOf(Ground::Sand), 64 * 64);
}

TEST(Scenarios, MayStandPrefabsAndNameAPlaceAStyleAndWeather) {
    const Battle battle(layoutRules(), setupFor(*layoutRules().scenarios.find("drawn"), {1}));
    const BattleView view = battle.view();
    EXPECT_EQ(view.place->id, "terrace");
    EXPECT_EQ(view.style->id, "arid");
    EXPECT_EQ(view.field->sky.weather, rules::Weather::Fog);
    EXPECT_EQ(view.field->side(), 64);
    EXPECT_EQ(view.field->traitsAt({40, 32}).kind, FeatureKind::Door);
    EXPECT_GT(view.field->rooms.size(), 5);
    EXPECT_EQ(std::ranges::count(view.field->rooms, true, &Room::suspected), 1);
}

Location locationAt(double latitude, double longitude, const char* date = "2030-01-15") {
    return locationOf(test::shippedAtlas(), earth::Position::at(latitude, longitude), parseIsoTime(date));
}

BattleSetup setupAt(const Location& location, SiteKind site, std::uint64_t seed) {
    BattleSetup setup{.seed = {seed}, .site = site};
    situate(setup, test::battleRules(), {location});
    return setup;
}

TEST(Locations, KnowTheirCountrySurroundingsAndSeason) {
    const Location cairo = locationAt(30.04, 31.24);
    EXPECT_EQ(cairo.countryCode, "EG");
    EXPECT_EQ(cairo.surroundings, rules::Surroundings::City);
    EXPECT_FALSE(cairo.coastal);
    EXPECT_EQ(cairo.season, rules::Season::Winter);
    EXPECT_EQ(locationAt(30.04, 31.24, "2030-03-01").season, rules::Season::Spring);
    const Location capeTown = locationAt(-33.92, 18.42);
    EXPECT_TRUE(capeTown.coastal);
    EXPECT_EQ(capeTown.season, rules::Season::Summer);
    EXPECT_EQ(locationAt(23, 12).surroundings, rules::Surroundings::Remote);
    EXPECT_FALSE(locationAt(40, -40).countryCode.empty());
}

TEST(Locations, PickTheStyleThePlaceAndTheWeather) {
    const Location cairo = locationAt(30.04, 31.24);
    const Location oslo = locationAt(59.91, 10.75);
    std::set<std::string> places;
    std::set<rules::Weather> weathers;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        EXPECT_EQ(setupAt(oslo, SiteKind::Terror, seed).style->id, "nordic");
        weathers.insert(setupAt(oslo, SiteKind::Terror, seed).weather);
        EXPECT_EQ(setupAt(oslo, SiteKind::Base, seed).weather, rules::Weather::Clear);
        places.insert(setupAt(cairo, SiteKind::Terror, seed).place->id);
    }
    EXPECT_THAT(places, testing::IsSupersetOf({"city-block", "old-market"}));
    EXPECT_THAT(places, testing::Each(testing::Not(testing::AnyOf("wilderness", "farm", "port"))));
    EXPECT_TRUE(weathers.contains(rules::Weather::Snow));
}

TEST(Locations, NearTheEquatorHaveNoSnow) {
    for (const Location& warm : {locationAt(30, 31.2), locationAt(25.76, -80.2), locationAt(19.07, 72.88)}) {
        for (std::uint64_t seed = 1; seed <= 60; ++seed) {
            EXPECT_NE(setupAt(warm, SiteKind::Terror, seed).weather, rules::Weather::Snow);
        }
    }
}

TEST(Locations, LetFallingSnowLieAndSummerThawIt) {
    BattleSetup setup{.biome = earth::Biome::Farmland, .weather = rules::Weather::Snow};
    EXPECT_EQ(specOf(test::battleRules(), setup).terrain.ground, Ground::Snow);
    setup = {.biome = earth::Biome::Taiga, .season = rules::Season::Summer};
    EXPECT_EQ(specOf(test::battleRules(), setup).terrain.ground, Ground::Grass);
}

} // namespace
} // namespace lw::battle
