#include "battle/generation/stamp.hpp"
#include "support/results.hpp"
#include "support/rules/drawn_prefabs.hpp"
#include "support/rules/shipped_rules.hpp"

#include <fmt/ranges.h>

#include <set>

namespace lw::battle {
namespace {

using test::prefabOf;

constexpr int stampFieldSide = 68;
constexpr Cell stampCorner{2, 2};

/// Whoever walks in from the field's corner, with no drop, by the field's own rules.
std::vector<bool> cellsWalkedTo(const Field& field, Cell extent) {
    std::vector<bool> reached(field.cellCount());
    std::vector<Cell> open{{}};
    while (!open.empty()) {
        const Cell from = open.back();
        open.pop_back();
        for (const Cell step : {neighbours[0], neighbours[1], neighbours[2], neighbours[3], oneLevel, Cell{0, 0, -1}}) {
            const Cell to = from + step;
            if (to.x < extent.x + 4 && to.y < extent.y + 4 && field.canStep(from, to) && !reached[field.indexOf(to)]) {
                reached[field.indexOf(to)] = true;
                open.push_back(to);
            }
        }
    }
    return reached;
}

void forStampedCells(Cell extent, auto visit) {
    for (int i = 0; i < extent.x * extent.y * mostLevels; ++i) {
        visit(stampCorner + Cell{i % extent.x, i / extent.x % extent.y, i / (extent.x * extent.y)});
    }
}

bool isPartOfWholeFeature(const Field& field, Cell cell) {
    const Tile& tile = field[cell];
    const Cell corner = cell - Cell{tile.fromWest, tile.fromNorth};
    const Cell size = field.footprintOf(tile.feature, tile.facing);
    const Tile& last = field[corner + size - Cell{1, 1}];
    return field[corner].feature == tile.feature && field[corner].fromWest == 0 && field[corner].fromNorth == 0 &&
           last.feature == tile.feature && last.fromWest == size.x - 1 && last.fromNorth == size.y - 1;
}

/// What must hold of any prefab, however it is stamped.
void expectSoundStamp(const Field& field, Cell extent, const Stamped& stamped) {
    const std::vector<bool> reached = cellsWalkedTo(field, extent);
    for (std::size_t room = 0; room < field.rooms.size(); ++room) {
        EXPECT_TRUE(reached[field.indexOf(cellAt(field.rooms[room].centre))]) << "room " << room;
        EXPECT_EQ(field.at(field.rooms[room].centre).room, room + 1);
    }
    for (const Post& post : stamped.posts) {
        EXPECT_TRUE(reached[field.indexOf(post.cell)]) << post.id;
    }
    forStampedCells(extent, [&](Cell cell) {
        ASSERT_TRUE(field[cell].feature == Feature::None ||
                    (field.hasFloor(cell) && isPartOfWholeFeature(field, cell)));
        ASSERT_TRUE(!field.hasStairs(cell) || field.canStep(cell, cell + oneLevel));
    });
}

std::string crammedHouse() {
    return prefabOf(R"(room="crammed")", R"(
        -##=#######=###-
        -#....#.......#-
        -=....+.......=-
        -#..###.......#-
        -#..#/#.......#!
        -#+##.#.......#-
        -#....#..@....#-
        -###+#####+####-
        cccc%%%%%%%%%%%%
        cccc%%%%%%%%%%%%)",
                    R"(
        -##=######|||||-
        -#.......#____|-
        -=.......+____|-
        -#.......#____|-
        -#.......#_____-
        -#....####____|-
        -#bb..#_______|-
        -###=##||||||||-
        ----------------
        ----------------)");
}

class Stamp : public testing::Test {
protected:
    void draw(const std::string& rules) {
        drawn_.emplace(rules);
        if (!drawn_->problems.empty()) {
            throw std::runtime_error(fmt::to_string(fmt::join(drawn_->problems, "\n")));
        }
        clearField();
    }

    void clearField() { field = Field(drawn_->types, stampFieldSide); }

    Stamped stampIt(Facing front = Facing::South, bool mirrored = false) {
        return stamp(field, prefab(), {stampCorner, front, mirrored}, drawn_->maps.styleOf("NO"), random_);
    }

    const rules::PrefabRule& prefab() const { return drawn_->maps.prefabs[0]; }
    Feature feature(std::string_view id) const { return drawn_->feature(id); }
    Ground ground(std::string_view id) const { return drawn_->ground(id); }
    const Tile& at(int x, int y, int level = 0) const { return field[stampCorner + Cell{x, y, level}]; }

    int cellsWith(std::string_view id) const {
        int count = 0;
        forStampedCells({prefab().width, prefab().depth},
                        [&](Cell cell) { count += field[cell].feature == feature(id) ? 1 : 0; });
        return count;
    }

    Field field;

private:
    std::optional<test::DrawnPrefabs> drawn_;
    Random random_{Seed{1}, "stamp"};
};

TEST_F(Stamp, RoofsRoomsAndTheirWallsButNotYardsOrPorches) {
    draw(prefabOf("", "#########\n#...+;;;#\n##+######\n-___-----"));
    const Stamped stamped = stampIt();
    ASSERT_EQ(field.rooms.size(), 1);
    EXPECT_EQ(field.rooms[0].centre, centreOf(stampCorner + Cell{2, 1}));
    EXPECT_EQ(at(2, 1, 1).ground, Ground::Roof);
    EXPECT_EQ(at(0, 0, 1).ground, Ground::Roof);
    EXPECT_EQ(at(6, 1, 1).ground, Ground::Air);
    EXPECT_EQ(at(2, 3, 1).ground, Ground::Air);
    EXPECT_EQ(at(2, 3).room, 0);
    ASSERT_EQ(field.landmarks.size(), 1);
    EXPECT_EQ(field.landmarks[0].halfSize, (Vec2{2.5, 1.5}));
    EXPECT_EQ(at(2, 1, 1).structure, 1);
    ASSERT_EQ(stamped.entrances.size(), 2);
    EXPECT_EQ(stamped.entrances[0].out, Facing::East);
    EXPECT_EQ(stamped.entrances[1].out, Facing::South);
}

TEST_F(Stamp, RoofsATallHallAtItsTop) {
    draw(prefabOf("", "#####\n#...#\n##+##", "#####\n#---#\n#####"));
    stampIt();
    EXPECT_EQ(field.rooms.size(), 1);
    EXPECT_EQ(at(2, 1, 1).ground, Ground::Air);
    EXPECT_EQ(at(2, 1, 1).room, 1);
    EXPECT_EQ(at(2, 1, 2).ground, Ground::Roof);
}

TEST_F(Stamp, AddsALandingAboveALadder) {
    draw(prefabOf(R"(roof="t-flat-roof")", "#####-\n#...#!\n##+##-"));
    stampIt();
    EXPECT_TRUE(cellsWalkedTo(field, {6, 3})[field.indexOf(stampCorner + Cell{1, 1, 1})]);
}

TEST_F(Stamp, LeavesOutTheStairsWithTheStoreyThatTheyLedTo) {
    draw(R"(<prefab id="p" uses="a"><plan>#####
            #/..#
            ##+##</plan><plan chance="0.5">#####
            #...#
            #####</plan></prefab>)");
    std::set<std::size_t> roomCounts;
    for (int i = 0; i < 24; ++i) {
        clearField();
        stampIt();
        roomCounts.insert(field.rooms.size());
        EXPECT_EQ(at(1, 1).feature, field.rooms.size() == 2 ? Feature::Stairs : Feature::None);
        EXPECT_EQ(at(2, 1, static_cast<int>(field.rooms.size())).ground, Ground::Roof);
    }
    EXPECT_THAT(roomCounts, testing::ElementsAre(1, 2));
}

TEST_F(Stamp, InfersTheGroundAndFacingOfThings) {
    draw(prefabOf("", "%%%%%%%#####\n%cccc%%#bb.#\n%cccc%%#...#\n%%%%%%%#.h.#\n%%%%%%%#.x.+\n%%%%%%%#####"));
    stampIt();
    EXPECT_EQ(at(2, 2).ground, Ground::Road);
    EXPECT_EQ(at(4, 2).facing, Facing::East);
    EXPECT_EQ(at(4, 2).fromWest, 3);
    EXPECT_EQ(at(8, 1).facing, Facing::East);
    EXPECT_EQ(at(9, 4).facing, Facing::North);
    EXPECT_EQ(at(9, 3).facing, Facing::South);
    EXPECT_EQ(at(9, 3).ground, Ground::Floor);
}

TEST_F(Stamp, TurnsAndMirrorsPostsDoorsAndTheLandmark) {
    draw(prefabOf(R"(kind="ufo")", "######\n#@...#\n#+####"));
    const Stamped turned = stampIt(Facing::West);
    EXPECT_EQ(footprintOf(prefab(), Facing::West), (Cell{3, 6}));
    EXPECT_EQ(turned.entrances.at(0).door, (stampCorner + Cell{0, 1}));
    EXPECT_EQ(turned.entrances.at(0).out, Facing::West);
    EXPECT_EQ(field.landmarks.at(0).kind, Landmark::Kind::Ufo);
    EXPECT_EQ(field.landmarks.at(0).heading, (Vec2{-1, 0}));
    EXPECT_EQ(field.landmarks.at(0).centre, (Vec2{3.5, 5}));
    EXPECT_EQ(at(1, 1, 1).ground, Ground::Plating);
    clearField();
    const Stamped mirrored = stampIt(Facing::West, true);
    EXPECT_EQ(mirrored.posts.at(0).id, "officer");
    EXPECT_EQ(mirrored.posts.at(0).cell, (stampCorner + Cell{1, 4}));
}

TEST_F(Stamp, LevelsWhatItDrawsAndClearsItsDoorwaysButLeavesTheRest) {
    draw(prefabOf("", "#####\n#...#\n##+##\n-----"));
    forStampedCells({5, 4}, [&](Cell cell) {
        if (cell.level == 0) {
            field.reshape(cell) = {
                .ground = Ground::Sand, .feature = Feature::Tree, .heightDm = static_cast<std::uint8_t>(cell.x)};
        }
    });
    stampIt();
    EXPECT_EQ(at(0, 0).heightDm, at(4, 2).heightDm);
    EXPECT_EQ(at(2, 1).feature, Feature::None);
    EXPECT_EQ(at(2, 3).feature, Feature::None);
    EXPECT_EQ(at(2, 3).ground, Ground::Sand);
    EXPECT_EQ(at(0, 3).feature, Feature::Tree);
    EXPECT_EQ(at(0, 3).heightDm, 2);
}

TEST_F(Stamp, BuildsEachHouseOfOneOfItsStylesMaterials) {
    draw(prefabOf("", "#####\n#...#\n##+##") +
         R"(<style id="s" name="S" countries="NO"><swap feature="wall" for="t-brick t-plaster"/></style>)");
    std::set<int> bricks;
    for (int i = 0; i < 24; ++i) {
        stampIt();
        bricks.insert(cellsWith("t-brick"));
        EXPECT_EQ(cellsWith("wall"), 0);
    }
    EXPECT_THAT(bricks, testing::ElementsAre(0, 11));
}

TEST_F(Stamp, FurnishesEachRoomAsItsMarkSays) {
    draw(prefabOf("", "###################\n#B..#......#......#\n#...#......#......#\n#...#..D...#..S...#\n#...#......#"
                      "......#\n#...#......#......#\n##+###+#######+####"));
    stampIt();
    EXPECT_EQ(at(2, 2).ground, ground("t-tiles"));
    EXPECT_EQ(cellsWith("t-bed"), 2);
    EXPECT_EQ(at(7, 3).feature, feature("t-table"));
    EXPECT_EQ(cellsWith("t-chair"), 4);
    EXPECT_EQ(at(7, 4).facing, Facing::North);
    EXPECT_EQ(at(13, 2).feature, feature("t-table"));
    EXPECT_EQ(at(13, 3).feature, Feature::None);
    EXPECT_EQ(at(13, 4).feature, feature("t-table"));
}

TEST_F(Stamp, FurnishesEachEndOfARoomWithTwoMarks) {
    draw(prefabOf("",
                  "############\n#..........#\n#..........#\n#.B......D.#\n#..........#\n#..........#\n#####+######"));
    stampIt();
    EXPECT_EQ(field.rooms.size(), 1);
    EXPECT_TRUE(at(1, 1).feature == feature("t-bed") || at(1, 5).feature == feature("t-bed"));
    EXPECT_EQ(at(8, 3).feature, feature("t-table"));
}

TEST_F(Stamp, TurnsFurnitureTheWayThatItsRuleSays) {
    draw(prefabOf(R"(room="chapel")", "######\n#....#\n#....#\n#....#\n#....#\n#....#\n#....#\n##+###") +
         R"(<furnishing id="chapel"><put feature="crate" facing="south" count="9"/>
            <put feature="t-table" at="rows" facing="north" count="9"/></furnishing>)");
    stampIt();
    EXPECT_EQ(cellsWith("crate"), 4);
    EXPECT_EQ(at(1, 1).feature, Feature::Crate);
    EXPECT_EQ(at(3, 4).feature, feature("t-table"));
    EXPECT_EQ(at(3, 4).facing, Facing::North);
}

TEST_F(Stamp, NeverShutsAWayOrBlocksAWindowHoweverFullTheRoomsAndWhicheverWayRound) {
    draw(crammedHouse());
    for (unsigned round = 0; round < 48; ++round) {
        SCOPED_TRACE(round);
        clearField();
        const auto front = static_cast<Facing>(round % 4);
        const Stamped stamped = stampIt(front, round % 8 >= 4);
        const Cell extent = footprintOf(prefab(), front);
        expectSoundStamp(field, extent, stamped);
        EXPECT_EQ(field.rooms.size(), 4);
        const std::vector<bool> reached = cellsWalkedTo(field, extent);
        int furniture = 0;
        forStampedCells(extent, [&](Cell cell) {
            ASSERT_EQ(field.walkable(cell), reached[field.indexOf(cell)]);
            ASSERT_TRUE(field[cell].feature != Feature::Window ||
                        field.walkable(cell - stepTowards(field[cell].facing)));
            furniture += field[cell].room != 0 && !field.walkable(cell) ? 1 : 0;
        });
        EXPECT_GT(furniture, 25);
    }
}

TEST(ScribbledPrefabs, AreEitherRefusedOrSoundOnceStamped) {
    const std::string_view characters = "-._^;#=+/!|@xbh*BS";
    Random random(Seed{1}, "scribbles");
    int accepted = 0;
    for (int round = 0; round < 60; ++round) {
        std::string text = crammedHouse();
        for (int slips = random.wholeBetween(1, 4); slips > 0;) {
            if (char& slip = random.pick(text); slip == '.' || slip == '#' || slip == '-' || slip == '_') {
                slip = random.pick(characters);
                --slips;
            }
        }
        if (const test::DrawnPrefabs drawn(text); drawn.problems.empty()) {
            SCOPED_TRACE(text);
            Field field(drawn.types, stampFieldSide);
            const Placement placement{stampCorner, static_cast<Facing>(round % 4), round % 8 >= 4};
            const Stamped stamped = stamp(field, drawn.maps.prefabs[0], placement, drawn.maps.styleOf(""), random);
            expectSoundStamp(field, footprintOf(drawn.maps.prefabs[0], placement.front), stamped);
            ++accepted;
        }
    }
    EXPECT_GT(accepted, 10);
}

TEST(ShippedPrefabs, CanAllBeWalkedThroughOnceStamped) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    const Field bare(rules.terrainTypes, stampFieldSide);
    Random random(Seed{1}, "shipped prefabs");
    for (const rules::PrefabRule& prefab : rules.maps->prefabs) {
        SCOPED_TRACE(prefab.id);
        Field field = bare;
        const auto front = static_cast<Facing>(random.index(4));
        const bool mirrored = random.chance(0.5);
        const rules::StyleRule& style = random.pick(rules.maps->styles);
        expectSoundStamp(field, footprintOf(prefab, front),
                         stamp(field, prefab, {stampCorner, front, mirrored}, style, random));
    }
}

} // namespace
} // namespace lw::battle
