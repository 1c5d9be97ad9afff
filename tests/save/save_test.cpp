#include "core/version.hpp"
#include "save/archives.hpp"
#include "save/envelope.hpp"
#include "support/campaign/games.hpp"

#include <zlib.h>

namespace lw::save {

using commander::CommanderKind;
using namespace test;
using testing::HasSubstr;

class Saves : public testing::Test {
protected:
    std::filesystem::path file() const { return folder_ / "campaign.lwsave"; }

    std::string bytesOf(const game::Game& game) const {
        must(saveGame(game, file()));
        return folder_.read("campaign.lwsave");
    }

    std::string refusalOf(std::string_view bytes) const {
        return errorOf(loadGame(staticDataOf(), folder_.write("other.lwsave", bytes)));
    }

    /// Both must stay the same through the next two days, and the copy must save to the same bytes.
    void expectToGoOnIdentically(game::Game& game) const {
        const std::string saved = bytesOf(game);
        game::Game loaded = must(loadGame(staticDataOf(), file()));
        EXPECT_EQ(loaded.hash(), game.hash());
        EXPECT_TRUE(bytesOf(loaded) == saved);
        for (game::Game* each : {&game, &loaded}) {
            each->setCommander(CommanderKind::Standard);
            play(*each, 2 * oneDay);
        }
        EXPECT_EQ(loaded.hash(), game.hash());
    }

    const ScratchFolder& folder() const { return folder_; }

private:
    ScratchFolder folder_;
};

TEST_F(Saves, GoOnIdenticallyFromBeforeTheFirstBase) {
    game::Game game = newGame(staticDataOf(), {{}, shippedRules().geo.difficulties.find("legend")});
    expectToGoOnIdentically(game);
}

TEST_F(Saves, GoOnIdenticallyFromMidDogfight) {
    game::Game game = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(game, inDogfight));
    game.update(32s);
    ASSERT_TRUE(inDogfight(game));
    expectToGoOnIdentically(game);
}

TEST_F(Saves, GoOnIdenticallyFromMidBattle) {
    game::Game game = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(game, inBattle));
    game.update(20s + 50ms);
    ASSERT_TRUE(inBattle(game));
    expectToGoOnIdentically(game);
}

TEST_F(Saves, ApplyABattlesResultOnceFromTheDebriefing) {
    game::Game game = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(game, inBattle));
    game.setCommander(CommanderKind::Person);
    game.update(1h);
    expectToGoOnIdentically(game);
    game::Game loaded = must(loadGame(staticDataOf(), file()));
    must(loaded.submit(campaign::ConcludeBattle{}));
    EXPECT_EQ(loaded.view().battlesFought, 1);
}

TEST_F(Saves, ReloadingEveryFewHoursChangesNothing) {
    game::Game straight = aGame(CommanderKind::Standard, {2});
    play(straight, 50 * 29h);
    game::Game broken = aGame(CommanderKind::Standard, {2});
    for (int i = 0; i < 50; ++i) {
        play(broken, 29h);
        must(saveGame(broken, file()));
        broken = must(loadGame(staticDataOf(), file()));
    }
    EXPECT_EQ(broken.hash(), straight.hash());
}

TEST_F(Saves, AreSummarisedWithoutTheRules) {
    game::Game game = aGame();
    play(game, 3h);
    must(saveGame(game, file()));
    const Summary summary = must(readSummary(file()));
    EXPECT_EQ(summary.format, currentFormat);
    EXPECT_EQ(summary.release, version());
    EXPECT_EQ(summary.elapsed, 3h);
    EXPECT_EQ(summary.funds, game.view().funds);
    EXPECT_EQ(summary.firstBase, "Berlin");
    EXPECT_EQ(summary.difficulty, "Veteran");
}

TEST_F(Saves, CarryAThumbnailAndHowTheyAreKept) {
    Thumbnail picture{std::string(Thumbnail::bytes, 'x')};
    picture.rgb.back() = '\0';
    must(saveGame(aGame(), file(), {.campaign = 77, .ironman = true}, picture));
    const Summary summary = must(readSummary(file()));
    EXPECT_TRUE(summary.thumbnail.rgb == picture.rgb);
    EXPECT_EQ(summary.keeping.campaign, 77U);
    EXPECT_TRUE(summary.keeping.ironman);
    EXPECT_EQ(must(loadGame(staticDataOf(), file())).hash(), aGame().hash());
}

TEST_F(Saves, ThatWouldNotLoadAgainReplaceNothing) {
    const std::string old = bytesOf(aGame());
    EXPECT_THAT(errorOf(saveGame(aGame(), file(), {}, {"not a whole picture"})), HasSubstr("is not written"));
    EXPECT_TRUE(folder().read("campaign.lwsave") == old);
}

TEST_F(Saves, BeyondTheLimitAreRefusedUnread) {
    EXPECT_THAT(refusalOf(seal(FileKind::Save, must(pack(Summary{})), std::string(longestBody + 1, ' '))),
                HasSubstr("more than the limit of 32 MiB"));
}

TEST_F(Saves, ThatAreMissingOrForeignAreRefusedByName) {
    EXPECT_THAT(errorOf(loadGame(staticDataOf(), file())), HasSubstr("campaign.lwsave: cannot read: No such file"));
    EXPECT_THAT(refusalOf(""), HasSubstr("other.lwsave: is damaged: it is empty"));
    EXPECT_THAT(refusalOf("Dear diary, today I met an alien."), HasSubstr("is not a Longwatch save"));
    must(saveRecording(aGame(), file()));
    EXPECT_THAT(errorOf(loadGame(staticDataOf(), file())), HasSubstr("is a recording, not a save"));
}

TEST_F(Saves, ThatAreCutOrAlteredAnywhereAreRefusedAsDamaged) {
    const std::string good = bytesOf(aGame());
    for (std::size_t at = 0; at < good.size(); at += at < 40 ? 1 : 13) {
        std::string altered = good;
        altered[at] = static_cast<char>(altered[at] ^ 0x10);
        ASSERT_THAT(refusalOf(altered), HasSubstr("damaged")) << at;
        ASSERT_THAT(refusalOf(good.substr(0, at)), HasSubstr("damaged")) << at;
    }
    EXPECT_EQ(refusalOf(good), "(no error)");
}

TEST_F(Saves, OfANewerFormatSaySo) {
    std::string bytes = bytesOf(aGame());
    bytes[11] = currentFormat + 1;
    uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size() - 4);
    for (std::size_t i = bytes.size() - 4; i < bytes.size(); ++i, checksum >>= 8U) {
        bytes[i] = static_cast<char>(checksum);
    }
    EXPECT_THAT(refusalOf(bytes),
                HasSubstr("comes from a newer Longwatch: it has format " + std::to_string(currentFormat + 1)));
}

TEST_F(Saves, WithASoundEnvelopeAndBadContentsAreRefused) {
    const game::Game game = aGame();
    const std::string summary = must(pack(Summary{}));
    const std::string body = must(pack(game.state()));
    const auto refusalWith = [&](std::string_view from, std::string_view to) {
        return refusalOf(seal(FileKind::Save, summary, std::string(body).replace(body.find(from), from.size(), to)));
    };
    EXPECT_THAT(refusalWith("6 Berlin", "99999999999 Berlin"), HasSubstr("a text is too long"));
    EXPECT_THAT(refusalWith("6 Berlin", "6 Berl\xEFn"), HasSubstr("a text is not UTF-8"));
    EXPECT_THAT(refusalWith(std::to_string(game.view().funds.dollars), "9223372036854775807"),
                HasSubstr("a number is absurd"));
    const auto now = game.now().time_since_epoch().count();
    EXPECT_THAT(refusalWith(std::to_string(now), std::to_string(now + 1)), HasSubstr("the clock is not on a tick"));
    EXPECT_THAT(refusalWith("7 in-base", "7 fleeing"), HasSubstr("a state that its mission does not have"));
    EXPECT_THAT(refusalWith("7 in-base", "7 in-case"), HasSubstr("it has 'in-case' where"));
    EXPECT_THAT(refusalWith("6 hangar", "6 hanger"), HasSubstr("needs the facility 'hanger'"));
    EXPECT_THAT(refusalOf(seal(FileKind::Save, summary, body.substr(0, body.size() / 2))),
                HasSubstr("cannot be loaded"));
    EXPECT_THAT(refusalOf(seal(FileKind::Save, summary, body + " 1")), HasSubstr("more in it than was saved"));
}

TEST_F(Saves, NameTheModThatTheyNeedButLoadWithChangedNumbers) {
    const auto modded = mustLoad(loadWithMod(R"(<craft id="interceptor" speed-kmh="4200.5"/>)"));
    must(saveGame(aGame(CommanderKind::Person, {}, *modded), file()));
    EXPECT_THAT(errorOf(loadGame(staticDataOf(), file())), HasSubstr("needs the mod 'mod'"));
    must(saveGame(aGame(), file()));
    EXPECT_EQ(must(loadGame(staticDataOf(*modded), file())).view().aircraft[0].type->speed, Kmh{4200.5});
}

TEST_F(Saves, KeepEachFacilityAtTheSizeThatItWasBuilt) {
    game::Game game = aGame();
    const geoscape::BaseId home = game.view().bases[0].id;
    must(game.submit(campaign::BuildFacility{home, shippedRules().geo.facilities.find("battery"), {5, 2}}));
    must(saveGame(game, file()));
    const auto modded =
        mustLoad(loadWithMod(R"(<facility id="battery" side-cells="2"/><facility id="hangar" side-cells="1"/>)"));
    game::Game loaded = must(loadGame(staticDataOf(*modded), file()));
    must(loaded.submit(campaign::BuildFacility{home, modded->geo.facilities.find("battery"), {4, 3}}));
    const auto sideAt = [&](rules::GridCell cell) {
        return loaded.state().campaign.theatre().humans.bases.find(home)->facilities().at(cell)->placed.side;
    };
    EXPECT_EQ(sideAt({5, 2}), 1);
    EXPECT_EQ(sideAt({0, 0}), 2);
    EXPECT_EQ(sideAt({4, 3}), 2);
}

TEST_F(Saves, TakeInABlocThatAModAdds) {
    const game::Game game = aGame();
    must(saveGame(game, file()));
    const auto modded = mustLoad(loadWithMod(R"(<bloc id="moon" name="Moon" funding="7000" countries="ZZ"/>)"));
    EXPECT_GT(must(loadGame(staticDataOf(*modded), file())).view().monthlyFunding, game.view().monthlyFunding);
}

TEST_F(Saves, ThatCannotBeWrittenSaySo) {
    EXPECT_THAT(errorOf(saveGame(aGame(), folder() / "absent/campaign.lwsave")), HasSubstr("cannot write"));
}

TEST_F(Saves, ReplayToTheSameHashFromARecordingOrFromMidBattle) {
    game::Game game = aGame(CommanderKind::Standard);
    ASSERT_TRUE(playUntil(game, inBattle));
    game.update(20s);
    must(saveGame(game, file()));
    EXPECT_EQ(must(replayFile(staticDataOf(), file())), game.hash());
    play(game, 3 * oneDay);
    must(saveRecording(game, file()));
    EXPECT_EQ(must(replayFile(staticDataOf(), file())), game.hash());
}

TEST_F(Saves, ReplayFailsAtTheFirstDayThatDiffers) {
    game::Game game = aGame();
    play(game, 5 * oneDay);
    must(saveRecording(game, file()));
    const auto richer = mustLoad(loadWithMod(R"(<difficulty id="veteran" starting-funds="1"/>)"));
    EXPECT_THAT(errorOf(replayFile(staticDataOf(*richer), file())), HasSubstr("the replay differs on day 0.62"));
}

} // namespace lw::save
