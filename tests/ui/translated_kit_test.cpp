#include "support/ui/bench.hpp"
#include "ui/kit/text/fitting.hpp"
#include "ui/kit/text/other_scripts.hpp"
#include "ui/kit/widgets/widgets.hpp"

namespace lw::ui {
namespace {

class TextFitting : public testing::Test {
protected:
    /// In an area that is a share of the text's own width.
    FittedText fitIn(const Text& text, float share, float height) {
        return fitLabel(masks_, text, Type::Body, {0, 0, share * masks_.width(text.shown(), Type::Body), height});
    }

    MaskCache& masks() { return masks_; }

private:
    MaskCache masks_ = test::must(MaskCache::load(dataFolder() / "fonts"));
};

TEST_F(TextFitting, ShrinksATranslationThenWrapsItThenCutsIt) {
    const Text text("Lancer les intercepteurs", "Launch");
    EXPECT_EQ(fitIn(text, 1, 20).type.percent, 100);

    const FittedText shrunk = fitIn(text, 0.8F, 20);
    EXPECT_LT(shrunk.type.percent, 100);
    EXPECT_THAT(shrunk.lines, testing::ElementsAre(text.shown()));
    EXPECT_FALSE(shrunk.clipped);

    EXPECT_THAT(fitIn(text, 0.55F, 36).lines, testing::ElementsAre("Lancer les", "intercepteurs"));

    const FittedText cut = fitIn(text, 0.55F, 20);
    EXPECT_THAT(cut.lines, testing::ElementsAre(testing::EndsWith("…")));
    EXPECT_TRUE(cut.clipped);
}

TEST_F(TextFitting, LeavesEnglishAtItsSize) {
    const FittedText fitted = fitIn(tr("Launch the interceptors"), 0.9F, 36);
    EXPECT_EQ(fitted.type.percent, 100);
    EXPECT_TRUE(fitted.clipped);
}

TEST_F(TextFitting, ShrinksAParagraphOnlyToStayInItsArea) {
    const Text text("Lancer les intercepteurs", "Launch");
    const float width = 0.9F * masks().width(text.shown(), Type::Body);
    EXPECT_EQ(fitParagraph(masks(), text, Type::Body, {0, 0, width, 40}).type.percent, 100);
    const FittedText low = fitParagraph(masks(), text, Type::Body, {0, 0, width, 20});
    EXPECT_EQ(low.lines.size(), 1U);
    EXPECT_FALSE(low.clipped);
}

TEST(Capitals, AreMadeInAnyAlphabet) {
    EXPECT_EQ(inCapitals("Équipe née, база 2"), "ÉQUIPE NÉE, БАЗА 2");
}

TEST(TranslatedControl, IsFoundByItsEnglish) {
    int clicks = 0;
    test::UiBench bench(
        [&](Ui& ui) { clicks += button(ui, {0, 0, 200, 36}, {.label = Text("Lancer", "Launch")}) ? 1 : 0; });
    test::must(bench.play("expect \"Launch\"\nexpect-no \"Lancer\"\nclick \"Launch\""));
    EXPECT_EQ(clicks, 1);
}

TEST(ControlWithAnId, KeepsTheFocusWhenItsLabelChanges) {
    int clicks = 0;
    test::UiBench bench([&](Ui& ui) {
        clicks +=
            button(ui, {0, 0, 200, 36}, {.label = verbatim(std::to_string(clicks)), .id = ControlId("count")}) ? 1 : 0;
    });
    test::must(bench.play("key Tab\nkey Return\nkey Return\nkey Return"));
    EXPECT_EQ(clicks, 3);
}

} // namespace
} // namespace lw::ui
