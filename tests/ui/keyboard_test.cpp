#include "support/ui/bench.hpp"
#include "ui/kit/widgets/widgets.hpp"
#include "ui/screens/guide/lesson.hpp"
#include "ui/screens/options/help_dialog.hpp"
#include "ui/settings/settings_file.hpp"

#include <SDL_events.h>

#include <map>

namespace lw::ui {
namespace {

using test::must;
using testing::ElementsAre;

/// What each key types without Shift, row by row as xkeyboard-config has it. A space is a dead key.
struct LayoutRows {
    const char* name;
    std::u32string_view digits;
    std::u32string_view top;
    std::u32string_view home;
    std::u32string_view bottom;
};

constexpr LayoutRows us{"US", U"1234567890-=", U"qwertyuiop[]", U"asdfghjkl;'", U"zxcvbnm,./"};
constexpr LayoutRows french{"French", U"&é\"'(-è_çà)=", U"azertyuiop $", U"qsdfghjklmù", U"wxcvbn,;:!"};
constexpr LayoutRows belgian{"Belgian", U"&é\"'(§è!çà)-", U"azertyuiop $", U"qsdfghjklmù", U"wxcvbn,;:="};
constexpr LayoutRows german{"German", U"1234567890ß ", U"qwertzuiopü+", U"asdfghjklöä", U"yxcvbnm,.-"};
constexpr LayoutRows dvorak{"Dvorak", U"1234567890[]", U"',.pyfgcrl/=", U"aoeuidhtns-", U";qjkxbmwvz"};
constexpr LayoutRows colemak{"Colemak", U"1234567890-=", U"qwfpgjluy;[]", U"arstdhneio'", U"zxcvbkm,./"};
constexpr LayoutRows greek{"Greek", U"1234567890-=", U";ςερτυθιοπ[]", U"ασδφγηξκλ '", U"ζχψωβνμ,./"};
constexpr LayoutRows hebrew{"Hebrew", U"1234567890-=", U"/'קראטוןםפ][", U"שדגכעיחלךף,", U"זסבהנמצתץ."};
constexpr LayoutRows russian{"Russian", U"1234567890-=", U"йцукенгшщзхъ", U"фывапролджэ", U"ячсмитьбю."};
constexpr LayoutRows arabic{"Arabic", U"1234567890-=", U"ضصثقفغعهخحجد", U"شسيبلاتنمكط", U"ئءؤرﻻىةوزظ"};

std::map<SDL_Scancode, Key> symbolsOf(const LayoutRows& rows) {
    std::map<SDL_Scancode, Key> symbols;
    for (const auto row : {&LayoutRows::digits, &LayoutRows::top, &LayoutRows::home, &LayoutRows::bottom}) {
        for (std::size_t i = 0; i < (us.*row).size(); ++i) {
            const std::string place(1, static_cast<char>((us.*row)[i]));
            const auto symbol = static_cast<Key>((rows.*row).at(i));
            symbols[SDL_GetScancodeFromName(place.c_str())] = symbol == ' ' ? SDLK_SCANCODE_MASK : symbol;
        }
    }
    return symbols;
}

KeyboardLayout layoutOf(const LayoutRows& rows) {
    auto symbols = symbolsOf(rows);
    return KeyboardLayout([&](SDL_Scancode scancode) { return symbols[scancode]; });
}

Keymap keysOn(const LayoutRows& rows, Keymap keys = {}) {
    keys.setLayout(layoutOf(rows));
    return keys;
}

std::string capsOf(const Keymap& keys, std::initializer_list<Action> actions) {
    std::string caps;
    for (const Action action : actions) {
        caps += (caps.empty() ? "" : "  ") + keys.layout().nameOf(keys[action]).shown();
    }
    return caps;
}

std::string panningCapsOf(const Keymap& keys) {
    return capsOf(keys, {Action::PanUp, Action::PanLeft, Action::PanDown, Action::PanRight});
}

/// A screen that answers the keys of one scope, under a layout.
class KeyBench {
public:
    KeyBench(const LayoutRows& rows, Scope scope) : symbols_(symbolsOf(rows)), scope_(scope) {
        bench_.shell().fixLayout(layoutOf(rows));
    }

    /// Every action that the key would set off, so that a clash shows.
    std::vector<Action> press(SDL_Scancode scancode) {
        const Key symbol = symbols_.contains(scancode) ? symbols_[scancode] : SDL_GetKeyFromScancode(scancode);
        answered_.clear();
        for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
            bench_.shell().handle({.key = {.type = type, .keysym = {.scancode = scancode, .sym = symbol}}});
        }
        return answered_;
    }

private:
    void answer(Ui& ui) {
        Key taken = SDLK_UNKNOWN;
        for (const Action action : allOf<Action>()) {
            const Scope own = factsOf(action).scope;
            if (own <= scope_ && overlap(own, scope_) && (ui.takeKey(action) || ui.keyOf(action) == taken)) {
                taken = ui.keyOf(action);
                answered_.push_back(action);
            }
        }
    }

    std::map<SDL_Scancode, Key> symbols_;
    Scope scope_;
    std::vector<Action> answered_;
    test::UiBench bench_{[this](Ui& ui) { answer(ui); }};
};

class EveryLayout : public testing::TestWithParam<LayoutRows> {};

INSTANTIATE_TEST_SUITE_P(Keyboard, EveryLayout,
                         testing::Values(us, french, belgian, german, dvorak, colemak, greek, hebrew, russian, arabic),
                         [](const auto& each) { return each.param.name; });

TEST_P(EveryLayout, GivesEachActionAKeyOfItsOwnThatCanBePressed) {
    for (const Scope scope : {Scope::Globe, Scope::Centre, Scope::Battle, Scope::Review}) {
        KeyBench bench(GetParam(), scope);
        std::vector<Action> reached;
        for (int scancode = SDL_SCANCODE_A; scancode <= SDL_SCANCODE_END; ++scancode) {
            const std::vector<Action> answered = bench.press(static_cast<SDL_Scancode>(scancode));
            EXPECT_LE(answered.size(), 1U) << scancode;
            reached.insert(reached.end(), answered.begin(), answered.end());
        }
        for (const Action action : allOf<Action>()) {
            if (overlap(factsOf(action).scope, scope)) {
                EXPECT_GT(std::ranges::count(reached, action), 0) << nameOf(action);
            }
        }
    }
}

TEST_P(EveryLayout, KeepsInPlaceTheKeysThatWereChosenForTheirPlace) {
    using enum Action;
    using Places = std::map<SDL_Scancode, Action>;
    const Places inBattle{
        {SDL_SCANCODE_W, PanUp},        {SDL_SCANCODE_A, PanLeft},        {SDL_SCANCODE_S, PanDown},
        {SDL_SCANCODE_D, PanRight},     {SDL_SCANCODE_Q, Stand},          {SDL_SCANCODE_Z, Crouch},
        {SDL_SCANCODE_X, Prone},        {SDL_SCANCODE_MINUS, ZoomOut},    {SDL_SCANCODE_EQUALS, ZoomIn},
        {SDL_SCANCODE_KP_PLUS, ZoomIn}, {SDL_SCANCODE_KP_MINUS, ZoomOut}, {SDL_SCANCODE_2, Speed2}};
    for (const auto& [scope, places] :
         {std::pair{Scope::Battle, inBattle},
          {Scope::Review, {{SDL_SCANCODE_COMMA, Earlier}, {SDL_SCANCODE_PERIOD, Later}}},
          {Scope::Centre, {{SDL_SCANCODE_1, Base1}, {SDL_SCANCODE_6, Base6}, {SDL_SCANCODE_KP_8, Base8}}}}) {
        KeyBench bench(GetParam(), scope);
        for (const auto& [scancode, action] : places) {
            EXPECT_THAT(bench.press(scancode), ElementsAre(action)) << nameOf(action);
        }
    }
}

TEST_P(EveryLayout, KeepsAChangedKeyInTheSettingsFile) {
    Settings settings{.keys = keysOn(GetParam())};
    for (const Action action : {Action::PanUp, Action::Fire, Action::Later}) {
        must(settings.keys.bind(action, settings.keys[actionAfter(action, -1)]));
    }
    const Keymap read = keysOn(GetParam(), must(settingsFromXml(toXml(settings), "f")).keys);
    for (const Action action : allOf<Action>()) {
        EXPECT_EQ(read[action], settings.keys[action]) << nameOf(action);
    }
}

TEST(Keyboard, NamesWhatIsPrintedOnTheKey) {
    EXPECT_EQ(panningCapsOf(keysOn(french)), "Z  Q  S  D");
    EXPECT_EQ(panningCapsOf(keysOn(dvorak)), ",  A  O  E");
    EXPECT_EQ(panningCapsOf(keysOn(russian)), "W / Ц  A / Ф  S / Ы  D / В");
    EXPECT_EQ(panningCapsOf(keysOn(greek)), "W / ς  A / Α  S / Σ  D / Δ");
    EXPECT_EQ(capsOf(keysOn(french), {Action::Speed1, Action::ZoomIn, Action::ZoomOut, Action::Earlier}), "1  +  )  ;");
}

TEST(Keyboard, LeavesAnInitialOnTheKeyThatBearsIt) {
    EXPECT_EQ(capsOf(keysOn(french), {Action::Accounts, Action::Manufacture, Action::Walk}), "A  M  M");
    EXPECT_EQ(capsOf(keysOn(dvorak), {Action::Bases, Action::Encyclopedia, Action::Hold}), "B  E  H");
    EXPECT_THAT(KeyBench(russian, Scope::Globe).press(SDL_SCANCODE_B), ElementsAre(Action::Bases));
}

TEST(Keyboard, ZoomsByAPrintedPlusOrMinusToo) {
    KeyBench bench(german, Scope::Globe);
    EXPECT_THAT(bench.press(SDL_SCANCODE_RIGHTBRACKET), ElementsAre(Action::ZoomIn));
    EXPECT_THAT(bench.press(SDL_SCANCODE_SLASH), ElementsAre(Action::ZoomOut));
}

TEST(Keyboard, ShowsThePrintedKeyInHelpAndHints) {
    Settings settings{.keys = keysOn(russian)};
    test::UiBench bench(
        [](Ui& ui) { label(ui, {0, 0, 300, 20}, tr("Bases{key}", {{"key", keyHint(ui, Action::Bases)}})); });
    Ui& ui = bench.shell().ui();
    bench.shell().fixLayout(layoutOf(russian));
    ui.screens().open<HelpDialog>(settings);
    bench.shell().frame({}, true);
    EXPECT_THAT(ui.texts(), testing::IsSupersetOf({"Bases (B / И)", "W / Ц", "A / Ф"}));
    EXPECT_THAT(ui.texts(), testing::Not(testing::Contains("W")));
}

TEST(Keyboard, LoadsTheKeysOfVersion010AsTheSymbolsThatTheyWere) {
    const Keymap mended = keysOn(french, must(settingsFromXml(R"xml(<settings>
        <key action="pan-up" name="Z"/> <key action="pan-left" name="Q"/> <key action="zoom-out" name=")"/>
        <key action="stand" name="A"/> <key action="crouch" name="W"/> <key action="hold" name="ù"/>
        <key action="go" name="none"/></settings>)xml",
                                                              "f"))
                                             .keys);
    EXPECT_EQ(panningCapsOf(mended), "Z  Q  S  D");
    EXPECT_EQ(capsOf(mended, {Action::ZoomOut, Action::Stand, Action::Crouch, Action::Hold}), ")  A  W  Ù");
    EXPECT_EQ(mended[Action::Go], SDLK_UNKNOWN);

    const Keymap cyrillic = keysOn(russian, must(settingsFromXml(R"(<settings><key action="earlier" name="х"/>
        <key action="bases" name="K"/></settings>)",
                                                                 "f"))
                                                .keys);
    EXPECT_EQ(capsOf(cyrillic, {Action::Earlier, Action::Bases}), "Х  K / Л");
}

TEST(Keyboard, FallsBackWhileAChosenSymbolIsNotOnIt) {
    const Keymap keys = must(settingsFromXml(R"(<settings><key action="hold" name="ù"/></settings>)", "f")).keys;
    EXPECT_EQ(capsOf(keysOn(us, keys), {Action::Hold}), "H");
    EXPECT_EQ(capsOf(keysOn(french, keysOn(us, keys)), {Action::Hold}), "Ù");
}

} // namespace
} // namespace lw::ui
