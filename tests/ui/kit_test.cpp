#include "support/ui/bench.hpp"
#include "ui/kit/widgets/dialog.hpp"
#include "ui/kit/widgets/forms.hpp"
#include "ui/kit/widgets/scroller.hpp"
#include "ui/kit/widgets/text_field.hpp"

#include <SDL_events.h>

namespace lw::ui {
namespace {

using test::errorOf;
using test::succeeds;
using test::UiBench;
using testing::HasSubstr;

constexpr Rect firstSlot{100, 100, 200, 36};
constexpr Rect secondSlot{100, 200, 200, 36};

/// A screen with one button, which counts its clicks.
auto counting(int& clicks, const Button& spec) {
    return [&clicks, spec](Ui& ui) { clicks += button(ui, firstSlot, spec) ? 1 : 0; };
}

std::string afterEditing(std::string_view text, std::string_view script) {
    TextField field(text, 8);
    test::must(UiBench([&](Ui& ui) { field.show(ui, firstSlot, tr("Name")); }).play(script));
    return field.text();
}

TEST(Button, AnswersThePointerItsKeyAndTheFocus) {
    int clicks = 0;
    UiBench bench(counting(clicks, {.label = tr("Go"), .key = SDLK_g}));
    EXPECT_TRUE(succeeds(bench.play("click Go\nkey G\nkey Tab\nkey Return")));
    EXPECT_EQ(clicks, 3);
}

TEST(Button, IgnoresAPressThatEndsElsewhere) {
    int clicks = 0;
    EXPECT_TRUE(succeeds(UiBench(counting(clicks, {.label = tr("Go")})).play("drag 0.15 0.16 0.9 0.9")));
    EXPECT_EQ(clicks, 0);
}

TEST(Button, SaysWhyItIsDisabled) {
    int clicks = 0;
    UiBench bench(counting(clicks, {.label = tr("Go"), .key = SDLK_g, .refusal = tr("No fuel.")}));
    EXPECT_TRUE(succeeds(bench.play("expect-no fuel\nhover Go\nexpect \"No fuel\"\nkey G\nclick-at 0.15 0.16")));
    EXPECT_THAT(errorOf(bench.play("click Go")), HasSubstr("\"Go\" is disabled: No fuel"));
    EXPECT_EQ(clicks, 0);
}

TEST(Button, IsHitWhereItIsPaintedAtAnyScale) {
    int clicks = 0;
    UiBench bench(counting(clicks, {.label = tr("Go")}), {2560, 1440});
    EXPECT_TRUE(succeeds(bench.play("click-at 0.11 0.125\nclick-at 0.11 0.16")));
    EXPECT_EQ(clicks, 1);
}

TEST(Dialog, KeepsInputAndTimeFromTheScreenBelow) {
    int opened = 0;
    int confirmed = 0;
    Duration passed{};
    UiBench bench([&](Ui& ui) {
        passed += ui.elapsed();
        if (button(ui, firstSlot, {.label = tr("Scrap"), .key = SDLK_s})) {
            ++opened;
            ui.screens().open<Confirmation>(tr("Sure?"), tr("It will be gone."), tr("Yes"), [&](Ui&) { ++confirmed; });
        }
    });
    EXPECT_TRUE(succeeds(bench.play("key S\nkey S\nclick-at 0.15 0.16\nwait 1\nkey Escape\nexpect-no Sure?")));
    EXPECT_EQ(std::tuple(opened, confirmed, passed), std::tuple(1, 0, Duration{}));
    EXPECT_TRUE(succeeds(bench.play("click Scrap\nclick Yes\nwait 1")));
    EXPECT_EQ(std::tuple(opened, confirmed, passed), std::tuple(2, 1, Duration{1s}));
}

TEST(TextField, EditsByWholeCharacters) {
    EXPECT_EQ(afterEditing("Old", "type Tromsø\nkey Backspace"), "Troms");
    EXPECT_EQ(afterEditing("Århus", "key Home\nkey Delete\ntype Aa"), "Aarhus");
    EXPECT_EQ(afterEditing("aéb", "key End\nkey Left\nkey Left\ntype x"), "axéb");
    EXPECT_EQ(afterEditing("", "type ééééééééééé"), "éééééééé");
    EXPECT_EQ(afterEditing("Łódź", "key Ctrl+C\nkey End\nkey Ctrl+V"), "ŁódźŁódź");
    EXPECT_EQ(afterEditing("Łódź", "key Ctrl+X\ntype >\nkey Ctrl+V"), ">Łódź");
    EXPECT_EQ(afterEditing("aéz", "key End\nkey Shift+Left\nkey Shift+Left\nkey Ctrl+X\nkey Home\nkey Ctrl+V"), "éza");
}

TEST(Scroller, BringsHiddenRowsIntoReach) {
    Scroller scroller;
    UiBench bench([&](Ui& ui) {
        scroller.show(ui, {0, 0, 300, 200}, [&](Rect& rest) {
            for (int i = 1; i <= 20; ++i) {
                entry(ui, rest.takeTop(ListEntry::height),
                      {.control = {.label = tr("Row {number}.", {{"number", i}})}});
            }
        });
    });
    EXPECT_THAT(errorOf(bench.play("click \"Row 20.\"")), HasSubstr("no control"));
    EXPECT_TRUE(succeeds(bench.play("hover \"Row 1.\"\nwheel -50\nclick \"Row 20.\"\nexpect-no \"Row 1.\"")));
}

TEST(Scroller, TurnsPagesWithNoPointer) {
    Scroller scroller;
    UiBench bench([&](Ui& ui) {
        scroller.show(ui, {0, 0, 300, 200}, [&](Rect& rest) {
            label(ui, rest.takeTop(240), tr(""));
            label(ui, rest.takeTop(20), tr("The end"));
        });
    });
    EXPECT_TRUE(succeeds(bench.play("expect-no end\nkey PageDown\nexpect end\nkey PageUp\nexpect-no end")));
}

TEST(Focus, MovesByTheArrowsAndTakesUpWhereItLeftOff) {
    std::string pressed;
    UiBench bench([&](Ui& ui) {
        for (const auto& [name, area] : {std::pair{"a", firstSlot}, {"b", {400, 100, 200, 36}}, {"c", secondSlot}}) {
            pressed += button(ui, area, {.label = verbatim(name)}) ? name : "";
        }
    });
    EXPECT_TRUE(succeeds(bench.play(
        "key Tab\nkey Down\nkey Return\nkey Shift+Return\nkey Escape\nkey Tab\nkey Up\nkey Right\nkey Return")));
    EXPECT_EQ(pressed, "cb");
}

TEST(Focus, ComesBackAfterADialog) {
    int opened = 0;
    UiBench bench([&](Ui& ui) {
        button(ui, firstSlot, {.label = tr("First")});
        if (button(ui, secondSlot, {.label = tr("Tell")})) {
            ++opened;
            ui.screens().open<MessageDialog>(tr("News"), tr("None."));
        }
        ui.offerFocusToArrows();
    });
    EXPECT_TRUE(succeeds(bench.play("key Down\nkey Down\nkey Return\nkey Return\nexpect-no News\nkey Return")));
    EXPECT_EQ(opened, 2);
}

TEST(Button, AnswersItsKeyInAnotherAlphabet) {
    int clicks = 0;
    UiBench bench(counting(clicks, {.label = tr("Go"), .key = SDLK_g}));
    ASSERT_TRUE(succeeds(bench.play("")));
    SDL_Event press{.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_G, .sym = 0x43F}}};
    SDL_PushEvent(&press);
    EXPECT_TRUE(succeeds(bench.play("")));
    EXPECT_EQ(clicks, 1);
}

TEST(Script, FindsTextUnderAPanelUnlessItIsOnAMap) {
    UiBench bench([](Ui& ui) {
        label(ui, firstSlot, tr("Funds"));
        ui.proofreader().setOnMap(true);
        label(ui, secondSlot, tr("Paris"));
        ui.proofreader().setOnMap(false);
        panel(ui, ui.area());
    });
    EXPECT_THAT(errorOf(bench.play("expect-fit")), testing::StartsWith("test:1: \"Funds\" is under a panel\n"));
}

TEST(Focus, ReachesTheTipOfAFigure) {
    UiBench bench([](Ui& ui) { stat(ui, firstSlot, {tr("Fuel"), tr("9"), tr("What is left")}); });
    EXPECT_TRUE(succeeds(bench.play("key Tab\nexpect-no left\nkey Ctrl+Tab\nexpect left")));
}

TEST(Slider, FollowsThePointerAndTheArrows) {
    int percent = 0;
    UiBench bench([&](Ui& ui) { percent = slider(ui, {0, 0, 600, 40}, {tr("Volume")}, percent); });
    EXPECT_TRUE(
        succeeds(bench.play("click Volume\nexpect 50%\nkey Tab\nkey Right\nexpect 55%\ndrag 0.3 0.03 0.9 0.9")));
    EXPECT_EQ(percent, 100);
}

TEST(Script, FindsTextThatIsTooFaint) {
    EXPECT_NEAR(contrastOf(0xFFFFFF, 0), 21, 0.01);
    EXPECT_NEAR(contrastOf(0x767676, 0xFFFFFF), 4.54, 0.01);
    UiBench bench([](Ui& ui) {
        ui.canvas().fill(ui.area(), palette::panel);
        ui.canvas().fill({130, 100, 100, 36}, palette::muted);
        label(ui, firstSlot, tr("Half on a bright patch"));
    });
    EXPECT_TRUE(succeeds(bench.play("expect-fit")));
    EXPECT_THAT(errorOf(bench.play("expect-legible")), HasSubstr("has a contrast of only 2."));
}

TEST(Script, FindsAFigureThatHasNoTip) {
    UiBench bench([](Ui& ui) {
        stat(ui, firstSlot, {tr("Fuel"), tr("9"), tr("What is left")});
        label(ui, secondSlot, tr("-$500"));
        label(ui, {400, 100, 200, 20}, tr("UFO-3"));
        paragraph(ui, {400, 200, 200, 20}, tr("3 days have passed."));
        label(ui, {400, 300, 200, 20}, tr("1 March 2031"));
    });
    EXPECT_THAT(errorOf(bench.play("expect-tips")), testing::StartsWith("test:1: \"-$500\" has no tip\n"));
}

TEST(Script, CountsClicksAndKeys) {
    UiBench bench([](Ui&) {});
    EXPECT_TRUE(succeeds(bench.play("key A\ncount-clicks\nkey A\nclick-at 0 0\nexpect-clicks 2")));
    EXPECT_THAT(errorOf(bench.play("key A\nkey A\nexpect-clicks 1")), HasSubstr("that took 2 clicks and keys"));
}

TEST(Spotlight, TakesReturnFromTheDefaultButton) {
    std::string pressed;
    UiBench bench([&](Ui& ui) {
        pressed += button(ui, {0, 0, 200, 36}, {.label = tr("Intercept"), .key = SDLK_RETURN}) ? "Intercept " : "";
        pressed += button(ui, {0, 40, 200, 36}, {.label = tr("Dismiss"), .id = ControlId("dismiss")}) ? "Dismiss " : "";
        if (pressed.empty()) {
            ui.spotlight({ControlId("dismiss")});
        }
    });
    test::must(bench.play("expect \"Dismiss\"\nkey Return\nkey Return"));
    EXPECT_EQ(pressed, "Dismiss Intercept ");
}

TEST(Label, KeepsItsBaselineWhateverLettersItHas) {
    const auto footOfFirstLetter = [](std::string_view text, Type type) {
        int foot = -1;
        UiBench bench([&](Ui& ui) {
            ui.canvas().fill(ui.area(), Colour{0});
            label(ui, {100, 100, 400, 36}, verbatim(text), {type});
            for (int y = 90; y < 150; ++y) {
                const auto lit = [](Pixel pixel) { return (pixel & 0xFFU) > 100; };
                foot = std::ranges::any_of(std::span(ui.canvas().target().row(y) + 100, 6), lit) ? y : foot;
            }
        });
        test::must(bench.play("expect-fit"));
        return foot;
    };
    for (const Type type : {Type::Small, Type::Body, Type::Strong, Type::Heading}) {
        const int plain = footOfFirstLetter("H", type);
        EXPECT_GT(plain, 118);
        for (const char* text : {"H g", "H É", "H Ẳ ģ"}) {
            EXPECT_EQ(footOfFirstLetter(text, type), plain) << text;
        }
        EXPECT_EQ(footOfFirstLetter("H 東京", type), plain);
    }
}

TEST(Paragraph, WrapsAtSpacesAndBreaksWhatHasNone) {
    UiBench bench([](Ui& ui) {
        const float width = textWidth(ui, tr("mmmm mmmm"), Type::Body);
        EXPECT_EQ(paragraphHeight(ui, width, tr("mmmm mmmm mmmm\nm")), 3 * lineHeight(Type::Body));
        EXPECT_EQ(paragraphHeight(ui, width, tr("mmmmmmmmmmmm")), 2 * lineHeight(Type::Body));
    });
    EXPECT_TRUE(succeeds(bench.play("")));
}

TEST(Script, FailsOnAnAmbiguousLabelAndListsTheScreen) {
    UiBench bench([](Ui& ui) {
        button(ui, firstSlot, {.label = tr("Go")});
        button(ui, secondSlot, {.label = tr("Go")});
    });
    EXPECT_EQ(errorOf(bench.play("\nclick Go")),
              "test:2: 2 controls are labelled \"Go\"\nControls:\n  \"Go\"\n  \"Go\"\nText:\n  Go\n  Go");
}

TEST(Script, GivesUpWaiting) {
    EXPECT_THAT(errorOf(UiBench([](Ui&) {}).play("wait-for Godot")), HasSubstr("test:1: \"Godot\" was not shown"));
}

TEST(Script, NamesTheLineAndCauseOfASlip) {
    const auto slip = [](std::string_view text) { return errorOf(parseScript(text, "f")); };
    EXPECT_EQ(slip("# hello\r\nclik Go"), "f:2: there is no step 'clik'; did you mean 'click'?");
    EXPECT_EQ(slip("click \"Go"), "f:1: a closing quote is missing");
    EXPECT_EQ(slip("click New campaign"), "f:1: expected: click \"LABEL\"");
    EXPECT_THAT(slip("click-globe 91 0"), HasSubstr("f:1: expected: click-globe LATITUDE"));
    EXPECT_THAT(slip("wait nan"), HasSubstr("f:1: expected: wait SECONDS"));
    EXPECT_EQ(slip("type \xFF"), "f:1: the line is not UTF-8");
}

TEST(Script, ReadsQuotesAndComments) {
    const Script script = test::must(parseScript(R"(type "a \"#1\""  # why)", "f"));
    EXPECT_EQ(script.steps.at(0).text, "a \"#1\"");
}

TEST(Window, AlwaysLeavesRoomForTheSmallestLayout) {
    for (const auto [width, height] : {WindowSize{640, 360}, {1280, 720}, {1366, 768}, {1920, 1080}, {3840, 900}}) {
        const float scale = scaleFor({width, height});
        EXPECT_GE(static_cast<float>(width) / scale, 1280);
        EXPECT_GE(static_cast<float>(height) / scale, 720);
    }
    EXPECT_EQ(scaleFor({3840, 2160}), 2.5F);
    EXPECT_EQ(scaleFor({3840, 2160}, 120), 3);
    EXPECT_EQ(scaleFor({1280, 720}, 120), 1);
}

TEST(Window, ReadsASizeStrictly) {
    EXPECT_EQ(parseWindowSize("1920x1080")->height, 1080);
    for (const char* bad : {"", "1920", "1920x", "0x0", "1920x1080x2", "-1920x1080", "99999999999x1080"}) {
        EXPECT_FALSE(parseWindowSize(bad)) << bad;
    }
}

} // namespace
} // namespace lw::ui
