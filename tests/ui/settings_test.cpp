#include "core/files.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"
#include "ui/screens/options/alert_choices.hpp"
#include "ui/settings/settings_file.hpp"

#include <rapidcheck/gtest.h>

namespace lw::ui {
namespace {

using test::errorOf;
using test::must;
using testing::ElementsAre;
using testing::HasSubstr;

bool hasNoClash(const Keymap& keys) {
    for (const Action one : allOf<Action>()) {
        for (const Action other : allOf<Action>()) {
            if (one < other && keys[one] != SDLK_UNKNOWN && keys[one] == keys[other] &&
                overlap(factsOf(one).scope, factsOf(other).scope)) {
                return false;
            }
        }
    }
    return true;
}

TEST(Keymap, StartsWithAKeyForEverythingAndNoClash) {
    EXPECT_TRUE(hasNoClash({}));
    for (const Action action : allOf<Action>()) {
        EXPECT_NE(Keymap()[action], SDLK_UNKNOWN) << nameOf(action);
    }
}

TEST(Keymap, SwapsWithWhatHadTheKeyOnTheSameScreen) {
    Keymap keys;
    EXPECT_THAT(must(keys.bind(Action::NextEvent, SDLK_b)), ElementsAre(Action::Bases));
    EXPECT_EQ(keys[Action::Bases], SDLK_n);
    EXPECT_EQ(keys[Action::SelectBreach], SDLK_b);
}

TEST(Keymap, KeepsTheKeysThatWorkTheMenus) {
    EXPECT_THAT(errorOf(Keymap().bind(Action::Pause, SDLK_ESCAPE)), HasSubstr("Escape works the menus"));
}

RC_GTEST_PROP(Keymap, NeverClashesAndSurvivesItsFile,
              (const std::vector<std::pair<std::uint8_t, std::uint8_t>>& changes)) {
    constexpr std::array<Key, 5> unusual{SDLK_UNKNOWN, SDLK_QUOTEDBL, SDLK_AMPERSAND, 0xE9, SDLK_KP_0};
    Settings settings;
    for (const auto& [action, key] : changes) {
        const Key chosen =
            key < unusual.size() ? unusual.at(key) : Keymap()[static_cast<Action>(key % countOf<Action>)];
        must(settings.keys.bind(static_cast<Action>(action % countOf<Action>), chosen));
    }
    RC_ASSERT(hasNoClash(settings.keys));
    RC_ASSERT(toXml(must(settingsFromXml(toXml(settings), "f"))) == toXml(settings));
}

TEST(Settings, ComeBackAsTheyWereKept) {
    const test::ScratchFolder folder;
    Settings settings{.interfacePercent = 85, .fullscreen = true, .panicLayer = true, .guide = false};
    settings.volumes.buses[Bus::Combat] = 5;
    settings.alerts[geoscape::NoticeKind::FuelLow] = Urgency::Pause;
    settings.battle.pausesOn[battlefield::PauseTrigger::Go] = true;
    must(SettingsFile(folder / "new/settings.xml").save(settings));

    const Settings read = must(SettingsFile(folder / "new/settings.xml").load());
    EXPECT_EQ(std::tuple(read.interfacePercent, read.fullscreen, read.panicLayer, read.guide),
              std::tuple(85, true, true, false));
    EXPECT_EQ(read.volumes.buses[Bus::Combat], 5);
    EXPECT_EQ(read.alerts[geoscape::NoticeKind::FuelLow], Urgency::Pause);
    EXPECT_TRUE(read.battle.pausesOn[battlefield::PauseTrigger::Go]);
}

TEST(Settings, PassOverWhatALaterVersionAdded) {
    EXPECT_EQ(must(settingsFromXml(R"(<settings><sound master-percent="5" surround="true"/><voice/></settings>)", "f"))
                  .volumes.master,
              5);
}

TEST(Settings, NameWhatIsWrongWithThem) {
    const auto fault = [](const std::string& body) {
        return errorOf(settingsFromXml("<settings>\n" + body + "</settings>", "f"));
    };
    EXPECT_THAT(fault(R"(<sound master-percent="900"/>)"), testing::StartsWith("f:2: "));
    EXPECT_THAT(fault(R"(<display interface-percent="0"/>)"), HasSubstr("interface-percent"));
    EXPECT_THAT(fault(R"(<key action="pause" name="Spice"/>)"), HasSubstr("there is no key 'Spice'"));
    EXPECT_THAT(fault(R"(<key action="pause" name="Return"/>)"), HasSubstr("works the menus"));
    EXPECT_THAT(fault(R"(<alert kind="fuel-low" does="shout"/>)"), HasSubstr("shout"));
}

TEST(Settings, SetADamagedFileAsideUnharmed) {
    const test::ScratchFolder folder;
    folder.write("settings.xml", "<settings><sou");
    SettingsFile file(folder / "settings.xml");
    EXPECT_THAT(errorOf(file.load()), HasSubstr("kept as settings.damaged.xml"));
    EXPECT_EQ(must(readFile(folder / "settings.damaged.xml", mebibyte)), "<settings><sou");
    EXPECT_TRUE(must(file.load()).guide);
}

TEST(Settings, ReportAFailedWriteOnce) {
    const test::ScratchFolder folder;
    folder.write("taken", "");
    SettingsFile file(folder / "taken/settings.xml");
    EXPECT_FALSE(file.save({.guide = false}));
    EXPECT_TRUE(file.save({.guide = false}));
}

TEST(Settings, OfferEveryKindOfNoticeThatHasNoScreenOfItsOwn) {
    using enum geoscape::NoticeKind;
    for (const geoscape::NoticeKind kind : allOf<geoscape::NoticeKind>()) {
        const bool hasScreen = kind == BattleDue || kind == CampaignWon || kind == CampaignLost;
        const bool alwaysPauses = kind == AssaultInbound;
        EXPECT_EQ(std::ranges::count(alertChoices(), kind, &AlertChoice::kind), hasScreen || alwaysPauses ? 0 : 1)
            << nameOf(kind);
    }
}

} // namespace
} // namespace lw::ui
