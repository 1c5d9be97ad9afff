#include "support/ui/bench.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/number_field.hpp"

#include <SDL_events.h>

namespace lw::ui {
namespace {

constexpr Rect fieldArea{100, 100, 300, 36};

/// A field that a key shows, beside a button that Return presses.
class TypingInAField : public testing::Test {
protected:
    void play(std::string_view script) { test::must(bench.play(script)); }
    Rect typingArea() { return bench.shell().ui().typingArea().value(); }

    TextField field{"Base", 24};
    bool shown = false;
    int confirmed = 0;
    test::UiBench bench{[this](Ui& ui) {
        shown = shown != ui.takeKey(SDLK_F2);
        if (shown) {
            field.show(ui, fieldArea, tr("Name"));
        }
        confirmed += button(ui, {100, 200, 200, 36}, {.label = tr("Done"), .key = SDLK_RETURN}) ? 1 : 0;
        if (button(ui, {100, 300, 200, 36}, {.label = tr("Tell")})) {
            ui.screens().open<MessageDialog>(tr("News"), tr("None."));
        }
    }};
};

TEST_F(TypingInAField, TurnsTextInputOnOnlyWhileTheFieldHasTheKeyboard) {
    EXPECT_FALSE(SDL_IsTextInputActive());
    for (const auto& [script, active] :
         {std::pair{"", false}, {"key F2", true}, {"click Tell", false}, {"click OK", true}, {"key F2", false}}) {
        play(script);
        EXPECT_EQ(SDL_IsTextInputActive() == SDL_TRUE, active) << script;
    }
}

TEST_F(TypingInAField, ShowsACompositionAtTheCaretUntilItIsTyped) {
    play("key F2\nkey End\nkey Left\ncompose とうきょう\nexpect Basとうきょうe");
    EXPECT_EQ(field.text(), "Base");
    play("type 東京\nexpect-no とう");
    EXPECT_EQ(field.text(), "Bas東京e");
}

TEST_F(TypingInAField, LeavesTheKeysToTheInputMethodWhileItComposes) {
    play("key F2\nkey End\ncompose ka\nkey Backspace\nkey Return");
    EXPECT_EQ(field.text(), "Base");
    EXPECT_EQ(confirmed, 0);
    bench.shell().handle({.edit = {.type = SDL_TEXTEDITING}});
    play("expect-no ka\nkey Return");
    EXPECT_EQ(confirmed, 1);
}

TEST_F(TypingInAField, PutsTheCandidatesBesideTheComposition) {
    play("key F2\nkey End");
    const Rect caret = typingArea();
    EXPECT_GT(caret.x, fieldArea.x + 30);
    play("compose toukyou");
    EXPECT_FLOAT_EQ(typingArea().x, caret.x);
    EXPECT_GT(typingArea().w, 40);
    EXPECT_FLOAT_EQ(typingArea().bottom(), fieldArea.bottom());
}

TEST(NumberField, AddsUpTheFractionsOfANotch) {
    NumberField field(5, 20);
    test::UiBench bench([&](Ui& ui) { field.show(ui, fieldArea); });
    test::must(bench.play("hover More\nwheel 0.4\nwheel 0.4"));
    EXPECT_EQ(field.value(), 5);
    test::must(bench.play("wheel 0.4\nwheel 1.8"));
    EXPECT_EQ(field.value(), 8);
    for (int tenths = 0; tenths < 20; ++tenths) {
        test::must(bench.play("wheel -0.1"));
    }
    EXPECT_EQ(field.value(), 6);
}

} // namespace
} // namespace lw::ui
