/// What has happened in a campaign comes from its save, whatever a mod has since made of the rules.

#include "core/version.hpp"
#include "geoscape/human/mourning.hpp"
#include "geoscape/theatre/removal.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "support/campaign/games.hpp"
#include "support/campaign/quiet_game.hpp"

#include <gmock/gmock.h>

namespace lw::save {
namespace {

using namespace campaign;
using testing::HasSubstr;

class UnderNewRules : public testing::Test {
protected:
    game::Game reload(const game::Game& game, const std::string& mod) {
        test::must(saveGame(game, file()));
        rules_ = test::mustLoad(test::loadWithMod(mod));
        return test::must(loadGame(staticData(), file()));
    }

    StaticData staticData() const { return test::staticDataOf(*rules_); }
    std::filesystem::path file() const { return folder_ / "campaign.lwsave"; }
    const test::ScratchFolder& folder() const { return folder_; }

    static constexpr geoscape::BaseId home{1};

private:
    test::ScratchFolder folder_;
    std::unique_ptr<const rules::Ruleset> rules_;
};

TEST_F(UnderNewRules, TheDayAndAllThatGrowsWithItStay) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    test::play(game, 5 * oneDay);
    game::Game moved = reload(game, R"(<campaign start="1999-03-01T09:00:00Z"/>)");
    test::play(game, 25 * oneDay);
    test::play(moved, 25 * oneDay);
    EXPECT_EQ(moved.view().elapsed, 30 * oneDay);
    EXPECT_EQ(moved.hash(), game.hash());
}

TEST_F(UnderNewRules, AFacilityAndAJobGiveBackWhatWasTaken) {
    const auto before = test::mustLoad(test::loadWithMod(
        R"(<project id="probe" item="rifle" cost="1000" work-days="500"><part id="grenade" count="2"/></project>)"));
    game::Game game = test::aGame(commander::CommanderKind::Person, {}, *before);
    const Money funds = game.view().funds;
    const int grenades = game.inventory().bases[0].stockOf(before->geo.items.find("grenade"));
    test::must(game.submit(BuildFacility{home, before->geo.facilities.find("laboratory"), {3, 4}}));
    test::must(game.submit(QueueManufacture{home, before->geo.projects.find("probe"), 3}));

    game::Game later = reload(game, R"(<facility id="laboratory" price="4500000"/>
        <project id="probe" item="rifle" cost="90000" work-days="500"><part id="ember" count="9"/></project>)");
    test::must(later.submit(Demolish{home, {3, 4}}));
    test::must(later.submit(CancelJob{home, later.inventory().bases[0].jobs.at(0).id}));
    EXPECT_EQ(later.view().funds, funds);
    EXPECT_EQ(later.inventory().bases[0].stockOf(staticData().rules->geo.items.find("grenade")), grenades);
    EXPECT_EQ(later.inventory().bases[0].stockOf(staticData().rules->geo.items.find("ember")), 0);
}

TEST_F(UnderNewRules, AnAircraftIsSoldWithTheWeaponsThatItCameWith) {
    const game::Game game = test::aGame();
    const SellAircraft sale{game.view().aircraft.at(0).id};
    game::Game later = reload(game, R"(<craft id="interceptor" list="replace"><mount weapon="piercer"/></craft>)");
    const std::vector<rules::Stock> stores = later.inventory().bases[0].stores;
    EXPECT_EQ(later.price(sale), game.price(sale));
    test::must(later.submit(sale));
    EXPECT_EQ(later.inventory().bases[0].stores, stores);
}

TEST_F(UnderNewRules, AUfoBringsBackAShareOfWhatWasPaidForIt) {
    std::string dearer;

    for (const rules::CraftType& type : test::shippedRules().geo.craft) {
        dearer += type.role == rules::CraftRole::Ufo ? "<craft id='" + type.id + "' cost='1000000'/>" : "";
    }
    game::Game game = test::aGame();
    const auto& overmindOf = [](const game::Game& each) -> auto& { return each.state().campaign.theatre().overmind; };
    ASSERT_TRUE(
        test::playUntil(game, [&](const auto& each) { return overmindOf(each).journal().tally().ufosLaunched > 0; }));
    game::Game later = reload(game, dearer);
    test::play(later, 10 * oneDay);
    EXPECT_LT(overmindOf(later).assets().resources, 100'000);
}

TEST_F(UnderNewRules, TheFallenKeepTheirRanks) {
    geoscape::StagedGlobe globe(R"(<rank id="major" experience="0"/><rank id="private" experience="99"/>)");
    mourn(globe.theatre().humans, {globe.home().soldiers().front()}, geoscape::Death::InBattle, geoscape::berlin(),
          globe.theatre().context());
    EXPECT_EQ(globe.theatre().humans.log.memorial.at(0).rank, "major");
}

TEST_F(UnderNewRules, ARecordingNamesItsOwnAndBeginsAgainSoThatLaterSavesReplay) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    test::play(game, 3 * oneDay);
    game::Game later = reload(game, R"(<difficulty id="veteran" alien-income="50"/>)");
    EXPECT_THAT(test::errorOf(replayFile(staticData(), file())),
                testing::ContainsRegex("recorded with other rules .\\w+, no mods. than these .\\w+, 'mod'."));

    test::play(later, 3 * oneDay);
    test::must(saveGame(later, file()));
    EXPECT_EQ(test::must(replayFile(staticData(), file())), later.hash());
}

TEST_F(UnderNewRules, ASaveOfAnotherVersionSaysSoAndLoads) {
    const game::Game game = test::aGame();
    const Summary summary{.release = "0.9.7", .rules = test::shippedRules().fingerprint};
    const auto other =
        folder().write("other", seal(FileKind::Save, test::must(pack(summary)), test::must(pack(game.state()))));
    EXPECT_THAT(test::errorOf(replayFile(test::staticDataOf(), other)),
                testing::AllOf(HasSubstr("recorded by Longwatch 0.9.7"), HasSubstr(std::string(version()))));
    EXPECT_TRUE(test::must(loadGame(test::staticDataOf(), other)).state().recording.snapshot);
}

} // namespace
} // namespace lw::save
