#include "core/files.hpp"
#include "support/results.hpp"
#include "support/rules/shipped_rules.hpp"
#include "ui/art/illustrations.hpp"
#include "ui/kit/paint/compositing.hpp"

#include <gmock/gmock.h>

namespace lw::ui {
namespace {

Gallery shippedGallery() {
    Gallery gallery;
    gallery.use(picturesUnder(test::shippedRules().pictures));
    return gallery;
}

TEST(Gallery, HasAPictureOfItsOwnForEveryThingInTheRules) {
    const Gallery gallery = shippedGallery();
    const rules::Ruleset& rules = test::shippedRules();
    const auto expectOwn = [&](const PictureChoice& choice) {
        EXPECT_TRUE(gallery.has(choice.front())) << choice.front();
    };
    const auto expectEach = [&](const auto& catalog) {
        std::ranges::for_each(catalog, [&](const auto& rule) { expectOwn(illustrationOf(rule)); });
    };
    expectEach(rules.geo.craft);
    expectEach(rules.geo.facilities);
    expectEach(rules.geo.items);
    expectEach(rules.geo.operations);
    for (const rules::CraftType& craft : rules.geo.craft) {
        expectOwn(craft.role == rules::CraftRole::Ufo ? spriteFromAbove(craft) : spriteParked(craft));
        expectOwn(spriteFromAbove(craft));
    }
    for (const rules::FacilityType& facility : rules.geo.facilities) {
        expectOwn(roomOf(facility));
    }
    for (const rules::UnitRule& unit : rules.battle.units) {
        EXPECT_EQ(gallery.has(illustrationOf(unit).front()), !unit.firstSight.empty()) << unit.id;
    }
    for (const rules::SiteKind site : allOf<rules::SiteKind>()) {
        expectOwn({illustrationOf(site).back()});
    }
}

TEST(Gallery, LendsAModsThingThePictureOfWhatItIsLike) {
    const Gallery gallery = shippedGallery();
    EXPECT_EQ(firstOf(spriteFromAbove({.id = "barge", .role = rules::CraftRole::Transport}), gallery),
              "above-transport");
    EXPECT_EQ(firstOf(roomOf({.id = "brig", .cells = 2}), gallery), "room-containment");
    EXPECT_EQ(firstOf(illustrationOf(rules::ItemRule{.id = "sling"}), gallery), "");
}

TEST(Gallery, PutsAModsPicturesOverItsOwn) {
    const Gallery::Files files =
        picturesUnder({.files = {{"item-rifle", "mine.png"}}, .synonyms = {{"item-carbine", "item-rifle"}}});
    EXPECT_EQ(files.at("item-rifle"), "mine.png");
    EXPECT_EQ(files.at("item-carbine"), "mine.png");
    EXPECT_EQ(files.at("item-shotgun").filename(), "item-shotgun.jpg");
}

TEST(Gallery, KeepsWhatIsInUseAndForgetsTheRest) {
    Gallery gallery = shippedGallery();
    const Image* inUse = gallery.find("council", 64, 36);
    for (int width = 900; width < 912; ++width) {
        ASSERT_EQ(gallery.find("item-rifle", width, 540)->width(), width);
        ASSERT_EQ(gallery.find("council", 64, 36), inUse);
    }
    EXPECT_LT(gallery.pixelsKept(), 8 * 900 * 540);
}

TEST(Gallery, ReadsAPhotographWithBytesAfterItsEndAndNamesOneThatIsCutShort) {
    const test::ScratchFolder folder;
    const std::string bytes = test::must(readFile(dataFolder() / "pictures/item-rifle.jpg", mebibyte));
    Gallery gallery;
    gallery.use({{"padded", folder.write("padded.jpg", bytes + "camera")},
                 {"cut", folder.write("cut.jpg", bytes.substr(0, 9000))}});
    EXPECT_NE(gallery.find("padded", 32, 18), nullptr);
    testing::internal::CaptureStderr();
    EXPECT_EQ(gallery.find("cut", 32, 18), nullptr);
    EXPECT_THAT(testing::internal::GetCapturedStderr(), testing::HasSubstr("cut.jpg: the picture is damaged"));
    EXPECT_FALSE(gallery.has("cut"));
}

TEST(Scaling, CropsAboutTheMiddleAndAveragesWhatItShrinks) {
    Image stripes(96, 32, 0xFF0000);
    for (int y = 0; y < stripes.height(); ++y) {
        std::generate_n(stripes.row(y) + 32, 32, [x = 0]() mutable { return x++ % 2 == 0 ? 0xFEU : 0U; });
    }
    EXPECT_EQ(scaledToCover(stripes, 4, 4), Image(4, 4, 0x7F));
}

TEST(Sprites, AreTurnedMirroredAndCutFromTheirStrip) {
    // Of two frames, the second has a green right half.
    Image strip(16, 8);
    for (int y = 0; y < strip.height(); ++y) {
        std::fill_n(strip.row(y) + 12, 4, 0xFF00FF00);
    }
    const auto isGreenAt = [&](int x, int y, const SpriteLook& look) {
        Image target(20, 20, 0xFF);
        Canvas canvas(target, 1);
        paintSprite(canvas, strip, {10, 10}, look);
        return (target.row(y)[x] & 0xF0F0F0U) == 0xF000;
    };
    EXPECT_FALSE(isGreenAt(12, 10, {.frames = 2}));
    EXPECT_TRUE(isGreenAt(12, 10, {.frame = 1, .frames = 2}));
    EXPECT_FALSE(isGreenAt(7, 10, {.frame = 1, .frames = 2}));
    EXPECT_TRUE(isGreenAt(7, 10, {.mirrored = true, .frame = 1, .frames = 2}));
    EXPECT_TRUE(isGreenAt(8, 12, {.turn = Degrees{90}, .frame = 1, .frames = 2}));
}

} // namespace

} // namespace lw::ui
