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

TEST_F(FolderOfSaves, ListsFilesThatThePlayerPutThere) {
    scratch().write("saves/100%.LWSAVE", "");
    scratch().write("saves/caf\xE9.lwsave", "");
    scratch().write("saves/notes.txt", "");
    EXPECT_THAT(listed(), testing::ElementsAre("100%", "caf\uFFFD"));
}

TEST_F(FolderOfSaves, ListsTheNewestFirst) {
    saveNamed("Older");
    saveNamed("Newer");
    saveNext(SaveKind::Auto);
    for (const SavedFile& file : saves().list()) {
        const Duration age = file.name == "Older" ? 2h : 1h;
        std::filesystem::last_write_time(file.path, file.written - (file.name == "Newer" ? Duration{} : age));
    }
    EXPECT_EQ(saves().list().front().name, "Newer");
    EXPECT_EQ(saves().list().back().name, "Older");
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
