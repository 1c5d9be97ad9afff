#include "ui/portraits/portrait.hpp"

#include <gtest/gtest.h>

#include <functional>

namespace lw::ui::portrait_trials {

TEST(APortrait, IsAlwaysTheSameAndShowsEveryPartOfItsSitter) {
    const Sitter plain{.looks = {.face = {5}, .sex = rules::Sex::Man}};
    std::vector<Image> pictures{paintPortrait(plain, 64, false)};
    EXPECT_EQ(paintPortrait(plain, 64, false), pictures.front());
    const auto differs = [&](const std::function<void(Sitter&)>& change) {
        Sitter sitter = plain;
        change(sitter);
        pictures.push_back(paintPortrait(sitter, 64, false));
        return std::ranges::count(pictures, pictures.back()) == 1;
    };
    EXPECT_TRUE(differs([](Sitter& it) { it.looks.face = {6}; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.looks.age = rules::oldestSoldier; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.looks.skin = 5; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.looks.build = rules::Build::Heavy; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.looks.beard = rules::Beard::Full; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.armour.shape = rules::ArmourShape::Heavy; }));
    EXPECT_TRUE(differs([](Sitter& it) { it.fallen = true; }));
    for (const rules::Scar scar : allOf<rules::Scar>()) {
        EXPECT_TRUE(differs([&](Sitter& it) { it.scars[scar] = true; })) << nameOf(scar);
    }
    for (const rules::HairStyle hair : allOf<rules::HairStyle>()) {
        EXPECT_EQ(differs([&](Sitter& it) { it.looks.hair = hair; }), hair != plain.looks.hair) << nameOf(hair);
    }
}

} // namespace lw::ui::portrait_trials
