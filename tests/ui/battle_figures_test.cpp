#include "support/results.hpp"
#include "support/ui/staged_scene.hpp"
#include "ui/battlefield/art/pixels.hpp"
#include "ui/battlefield/figure_layer.hpp"
#include "ui/battlefield/figures/pose.hpp"

namespace lw::ui::battlefield {
namespace {

using test::pixelsUnlike;
using test::StagedScene;

constexpr Cell sitter{10, 10};
constexpr Pixel backdrop = 0x808080;

/// The middle of the picture is the foot of someone on the sitter's cell. All terrain is at one height.
Image portraitOf(const FieldScene& scene, float perMetre = 30, float terrainM = 0) {
    Image picture(120, 120, backdrop);
    const Relief relief(120, 120, {static_cast<std::uint8_t>(terrainM * ReliefPixel::stepsPerMetre)});
    Animator animator;
    animator.follow(scene);
    const FieldProjection projection{Point{60, 60} - pointOf(centreOf(sitter)) * perMetre, perMetre};
    paintFigures(Brush(picture, {0, 0, 120, 120}, projection), scene, animator, relief, figureSize(perMetre));
    return picture;
}

Image portraitOfAlien(std::string_view unit, const rules::BattleRules& rules = test::shippedRules().battle) {
    StagedScene scene(rules);
    scene.addAlien(sitter, unit);
    return portraitOf(scene);
}

Image portraitOfSoldier(const std::function<void(AgentView&)>& dress) {
    StagedScene scene;
    dress(scene.addSoldier(sitter));
    return portraitOf(scene);
}

void expectNoTwoAlike(const std::vector<Image>& pictures, int byPixels) {
    for (std::size_t i = 0; i < pictures.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            EXPECT_GT(pixelsUnlike(pictures[i], pictures[j]), byPixels) << i << " and " << j;
        }
    }
}

/// Above the ring at its feet.
int pixelsOfBodyIn(const Image& picture, Pixel colour) {
    return static_cast<int>(std::count(picture.row(0), picture.row(42), colour));
}

TEST(Figures, DrawsEveryShippedAlienDifferently) {
    std::vector<Image> portraits;
    for (const rules::UnitRule& unit : test::shippedRules().battle.units) {
        if (!unit.counter.empty()) {
            portraits.push_back(portraitOfAlien(unit.id));
        }
    }
    EXPECT_GE(portraits.size(), 5U);
    expectNoTwoAlike(portraits, 200);
}

TEST(Figures, DrawsAModsAlienAndGunsByHowTheyFight) {
    const auto modded = test::mustLoad(test::loadWithMod(R"(
        <ground-weapon id="hose" name="Hose" delivery="beam" damage="5" range-m="40" interval-s="0.1"/>
        <ground-weapon id="toy" name="Toy" delivery="beam" damage="5" range-m="40" interval-s="0.1" shape="pistol"
                       finish="plain"/>
        <unit id="tick" name="Tick" character="beast" weapon="barbs" health="20" run-mps="6" radius-m="0.35"/>
        <unit id="twin" name="Twin" character="guard" health="20" radius-m="0.35" physique="crawler"/>)"));
    const auto portrait = [&](std::string_view id) { return portraitOfAlien(id, modded->battle); };
    EXPECT_EQ(modded->battle.units.find("tick")->physique, rules::Physique::Crawler);
    expectNoTwoAlike({portrait("tick"), portrait("ashen")}, 200);
    // The same shape, so only its coloured parts can differ.
    expectNoTwoAlike({portrait("tick"), portrait("burr")}, 100);
    EXPECT_EQ(pixelsUnlike(portrait("twin"), portrait("burr")), 0);

    const auto lookOf = [&](std::string_view id) {
        const rules::GunLook look = modded->battle.weapons.find(id)->look;
        return std::pair(look.shape, look.finish);
    };
    EXPECT_EQ(lookOf("hose"), std::pair(rules::GunShape::MachineGun, rules::Finish::Ember));
    EXPECT_EQ(lookOf("toy"), std::pair(rules::GunShape::Pistol, rules::Finish::Plain));
}

TEST(Figures, ShowsStanceFacingAndAim) {
    expectNoTwoAlike({portraitOfSoldier([](AgentView&) {}),
                      portraitOfSoldier([](AgentView& it) { it.stance = battle::BodyPosture::Crouch; }),
                      portraitOfSoldier([](AgentView& it) { it.stance = battle::BodyPosture::Prone; }),
                      portraitOfSoldier([](AgentView& it) { it.facing = {-1, 0}; }),
                      portraitOfSoldier([](AgentView& it) { it.aiming = true; }),
                      portraitOfSoldier([](AgentView& it) { it.sinceFiring = 0s; })},
                     100);
}

TEST(Figures, ShowsEveryShippedGunAndArmourDifferently) {
    std::vector<Image> guns;
    std::vector<Image> armours;
    for (const rules::ItemRule& item : test::shippedRules().geo.items) {
        if (item.gear && item.gear->slot == rules::Slot::Weapon) {
            guns.push_back(portraitOfSoldier([&](AgentView& it) {
                it.weapon = item.gear->weapon;
                it.aiming = true;
            }));
        } else if (item.gear && item.gear->slot == rules::Slot::Armour) {
            armours.push_back(portraitOfSoldier([&](AgentView& it) { it.armour = item.gear->look; }));
        }
    }
    EXPECT_GE(std::min(guns.size(), armours.size()), 9U);
    expectNoTwoAlike(guns, 15);
    expectNoTwoAlike(armours, 60);
}

TEST(Figures, KeepsNeighboursAMetreApart) {
    for (const float perMetre : {10.0F, 20.0F, 40.0F}) {
        StagedScene scene;
        scene.addSoldier(sitter).facing = {0, 1};
        const Image picture = portraitOf(scene, perMetre);
        // Beyond its ring there is only its shadow.
        const int beyond = 60 + static_cast<int>(perMetre * 0.55F) + 2;
        for (int y = 0; y < picture.height(); ++y) {
            ASSERT_GT(picture.row(y)[beyond] & 0xFFU, 0x58U) << perMetre << " pixels a metre, row " << y;
        }
    }
}

TEST(Figures, OutlinesWhoeverIsHiddenButNotTheDead) {
    constexpr Pixel roleColour = colourOf(battle::Role::Cover).rgb;
    StagedScene scene;
    AgentView& soldier = scene.addSoldier(sitter);
    const int inTheOpen = pixelsOfBodyIn(portraitOf(scene), roleColour);
    EXPECT_GT(pixelsOfBodyIn(portraitOf(scene, 30, 3), roleColour), inTheOpen + 10);
    EXPECT_EQ(pixelsUnlike(portraitOf(scene, 30, 0.2F), portraitOf(scene)), 0) << "grass hides nobody";

    soldier.status = battle::Status::Down;
    const Image bare(120, 120, backdrop);
    EXPECT_GT(pixelsUnlike(portraitOf(scene, 30, 3), bare), 200);
    soldier.status = battle::Status::Dead;
    EXPECT_EQ(pixelsUnlike(portraitOf(scene, 30, 3), bare), 0);
}

TEST(Figures, OutlinesWhoeverStandsOnAFloorThatIsCutAway) {
    constexpr Pixel shade = lit(colourOf(battle::Role::Cover), 0.3F).rgb;
    StagedScene scene;
    const std::uint8_t house = scene.buildHouse({5, 5}, 2);
    scene.addSoldier({10, 11, 1});
    const auto shadedPixels = [&] {
        const Image picture = portraitOf(scene, 20);
        return std::count(picture.row(0), picture.row(119), shade);
    };
    const auto whole = shadedPixels();
    scene.cutaway.cut(house, 0);
    EXPECT_GT(shadedPixels(), whole + 50);
}

class Animation : public testing::Test {
protected:
    const AnimatedFigure& after(Duration span) {
        animator.follow(scene);
        for (const Duration end = scene.view.elapsed + span; scene.view.elapsed < end;) {
            scene.view.elapsed += 50ms;
            animator.follow(scene);
        }
        return animator[soldier.id];
    }
    Pose poseAfter(Duration span) { return poseOf(after(span).motion, true); }

    StagedScene scene;
    AgentView& soldier = scene.addSoldier(sitter);
    Animator animator;
};

TEST_F(Animation, FallsOverAMomentAndThenLiesStill) {
    const float standingM = poseAfter(0s).head.z;
    soldier.status = battle::Status::Dead;
    EXPECT_THAT(poseAfter(200ms).head.z, testing::AllOf(testing::Gt(0.5F), testing::Lt(standingM - 0.2F)));
    EXPECT_LT(poseAfter(1s).head.z, 0.2F);
}

TEST_F(Animation, LeavesNobodyInMidAirWhenTheBattleEnds) {
    after(0s);
    soldier.status = battle::Status::Dead;
    scene.view.outcome = battle::BattleOutcome::Lost;
    EXPECT_LT(poseAfter(0s).head.z, 0.2F);
}

TEST_F(Animation, StepsWithEachFootInTurnOnlyWhileItMoves) {
    const auto strides = [&] {
        std::vector<float> leads;
        for (int frame = 0; frame < 20; ++frame) {
            const Pose pose = poseAfter(50ms);
            leads.push_back(pose.feet[0].x - pose.feet[1].x);
        }
        return std::ranges::minmax(leads);
    };
    const auto still = strides();
    EXPECT_EQ(still.min, still.max);
    soldier.previous = soldier.position - Vec2{0.4, 0};
    const auto running = strides();
    EXPECT_LT(running.min, -0.6F);
    EXPECT_GT(running.max, 0.6F);
}

TEST_F(Animation, DropsToTheFloorBelowRatherThanJumping) {
    StagedScene::put(soldier, {10, 10, 1});
    EXPECT_EQ(after(0s).feet.z, 3);
    StagedScene::put(soldier, sitter);
    EXPECT_THAT(after(200ms).feet.z, testing::AllOf(testing::Gt(0.5F), testing::Lt(2.5F)));
    EXPECT_NEAR(after(1s).feet.z, 0, 0.01);
}

TEST_F(Animation, TrailsAMateBehindWhoeverDragsThem) {
    AgentView& mate = scene.addSoldier(sitter);
    mate.status = battle::Status::Down;
    mate.carried = true;
    soldier.carrying = mate.id;
    soldier.previous = mate.previous = soldier.position - Vec2{0, 0.1};
    const float carrierY = after(1s).feet.y;
    EXPECT_LT(animator[mate.id].feet.y, carrierY - 0.7F);
}

} // namespace
} // namespace lw::ui::battlefield
