#include "save/save_folder.hpp"
#include "support/campaign/games.hpp"

namespace lw::save {

class FolderOfSaves : public testing::Test {
protected:
    void saveNamed(std::string_view name) const { test::must(saves_.saveNamed(name, game_, {1}, {})); }

    void saveNext(SaveKind kind, int times = 1, std::uint64_t campaign = 1) const {
        for (int i = 0; i < times; ++i) {
            test::must(saves_.saveNext(kind, game_, {campaign}, {}));
        }
    }

    /// "auto 3" or the name, in no order: files that are written in one breath have the same time.
    std::multiset<std::string> listed() const {
        std::multiset<std::string> all;
        for (const SavedFile& file : saves_.list()) {
            all.insert(file.kind == SaveKind::Named
                           ? file.name
                           : std::string(nameOf(file.kind)) + " " + std::to_string(file.serial));
        }
        return all;
    }

    const SaveFolder& saves() const { return saves_; }
    const test::ScratchFolder& scratch() const { return scratch_; }
    const game::Game& game() const { return game_; }

private:
    test::ScratchFolder scratch_;
    SaveFolder saves_{scratch_ / "saves"};
    game::Game game_ = test::aGame();
};

TEST_F(FolderOfSaves, TakesAnyNameAsTextAndStaysInside) {
    std::string longest;
    for (std::size_t i = 0; i < longestSaveName; ++i) {
        longest += "𓂀";
    }
    const std::multiset<std::string> given{"Été", "東京の戦い", "معركة", "../outside", "..",  ".hidden",   "/etc/a",
                                           "50%", "%2F",        "{} %s", "a\\b:c?",    "-rf", "automatic", longest};
    for (const std::string& name : given) {
        saveNamed(name);
        EXPECT_EQ(test::must(saves().pathFor(name)).parent_path(), saves().path());
    }
    EXPECT_EQ(listed(), given);
    EXPECT_THAT(test::errorOf(saves().pathFor("  ")), testing::HasSubstr("Give the save a name"));
    EXPECT_THAT(test::errorOf(saves().pathFor(longest + "!")), testing::HasSubstr("up to 48 characters"));
}

TEST_F(FolderOfSaves, NamesNoFileAsWindowsNamesADevice) {
    for (const char* name : {"CON", "nul", "Aux.old", "COM1", "lpt9 .x"}) {
        EXPECT_THAT(test::must(saves().pathFor(name)).filename().string(), testing::StartsWith("%"));
        saveNamed(name);
        EXPECT_THAT(listed(), testing::Contains(name));
    }
    EXPECT_EQ(test::must(saves().pathFor("Conrad")).filename(), "Conrad.lwsave");
}

#ifndef _WIN32 // Its files' names are always Unicode.
TEST_F(FolderOfSaves, ListsFilesThatThePlayerPutThere) {
    scratch().write("saves/100%.LWSAVE", "");
    scratch().write("saves/caf\xE9.lwsave", "");
    scratch().write("saves/notes.txt", "");
    EXPECT_THAT(listed(), testing::ElementsAre("100%", "caf\uFFFD"));
}
#endif

TEST_F(FolderOfSaves, ListsTheNewestFirstWhateverTheTimesOfTheFiles) {
    saveNamed("Older");
    saveNext(SaveKind::Auto);
    saveNamed("Newer");
    // As a copy of the folder might leave them.
    Duration age = 3h;
    for (const SavedFile& file : saves().list()) {
        std::filesystem::last_write_time(file.path, std::filesystem::last_write_time(file.path) - (age -= 1h));
    }
    EXPECT_EQ(saves().list().front().name, "Newer");
    EXPECT_EQ(saves().list().back().name, "Older");
}

TEST_F(FolderOfSaves, ASaveIsTheNewestThoughTheClockWasSetBack) {
    const SaveFolder::Clock late = [] { return WallTime(20'000 * oneDay); };
    const SaveFolder::Clock early = [] { return WallTime(10'000 * oneDay); };
    test::must(SaveFolder(saves().path(), late).saveNamed("First", game(), {1}, {}));
    test::must(SaveFolder(saves().path(), early).saveNamed("Second", game(), {1}, {}));
    EXPECT_EQ(saves().list().front().name, "Second");
    EXPECT_EQ(saves().list().front().written, early());
}

TEST_F(FolderOfSaves, CopiedSavesOfFormat1ComeLastAndGoByHowFarTheyWerePlayed) {
    saveNamed("New");
    for (const std::string name : {"late", "early", "mid-battle"}) {
        std::filesystem::copy(SAMPLE_SAVES "/" + name + "-format-1.lwsave", saves().path() / (name + ".lwsave"));
    }
    std::vector<std::string> names;
    std::ranges::transform(saves().list(), std::back_inserter(names), &SavedFile::name);
    EXPECT_THAT(names, testing::ElementsAre("New", "late", "mid-battle", "early"));
}

TEST_F(FolderOfSaves, OnlyOneHoldsACampaignAtATime) {
    std::optional<FileLock> first = saves().claim(1);
    ASSERT_TRUE(first);
    EXPECT_FALSE(saves().claim(1));
    EXPECT_TRUE(saves().claim(2));
    first.reset();
    EXPECT_TRUE(saves().claim(1));
    EXPECT_TRUE(std::filesystem::is_empty(saves().path() / "automatic"));
}

TEST_F(FolderOfSaves, AnOldCopyOfAnIronmanSaveIsKnownToBeSuperseded) {
    saveNext(SaveKind::Ironman);
    const Summary old = test::must(readSummary(saves().list().front().path));
    EXPECT_FALSE(saves().isSuperseded(old));
    saveNext(SaveKind::Ironman);
    EXPECT_TRUE(saves().isSuperseded(old));
}

TEST_F(FolderOfSaves, AutosavesRotateAndNeverReplaceWhatThePlayerMade) {
    saveNamed("Autosave 1");
    saveNamed("0000000000000001-auto-1");
    saveNext(SaveKind::Quick);
    scratch().write("saves/automatic/kept by hand.lwsave", "");
    saveNext(SaveKind::Auto, 11);
    EXPECT_THAT(listed(), testing::UnorderedElementsAre("Autosave 1", "0000000000000001-auto-1", "kept by hand",
                                                        "quick 1", "auto 8", "auto 9", "auto 10", "auto 11"));
}

TEST_F(FolderOfSaves, ANewCampaignDoesNotRotateOutAnOldOne) {
    saveNext(SaveKind::OnQuit, 1, 1);
    saveNext(SaveKind::OnQuit, 5, 2);
    EXPECT_EQ(saves().series(1, SaveKind::OnQuit).size(), 1U);
    EXPECT_EQ(saves().series(2, SaveKind::OnQuit).size(), 2U);
}

TEST_F(FolderOfSaves, AFailedAutosaveRemovesNone) {
    saveNext(SaveKind::Auto, 4);
    std::filesystem::create_directory(scratch() / "saves/automatic/0000000000000001-auto-5.lwsave");
    EXPECT_THAT(test::errorOf(saves().saveNext(SaveKind::Auto, game(), {1}, {})), testing::HasSubstr("cannot write"));
    EXPECT_THAT(listed(), testing::ElementsAre("auto 1", "auto 2", "auto 3", "auto 4"));
}

TEST_F(FolderOfSaves, AnIronmanSpareIsOfferedOnlyWhenTheLatestIsDamaged) {
    saveNext(SaveKind::Ironman, 3);
    EXPECT_THAT(listed(), testing::ElementsAre("ironman 3"));
    std::filesystem::resize_file(saves().list().front().path, 100);
    EXPECT_THAT(listed(), testing::ElementsAre("ironman 2", "ironman 3"));
    test::must(saves().remove(saves().series(1, SaveKind::Ironman).front()));
    EXPECT_THAT(listed(), testing::ElementsAre("ironman 2"));
    saveNext(SaveKind::Ironman);
    test::must(saves().remove(saves().list().front()));
    EXPECT_THAT(listed(), testing::IsEmpty());
}

} // namespace lw::save
