/// The saves in saves/, of every format that has been released.
#include "save/format.hpp"
#include "save/save_folder.hpp"
#include "support/campaign/games.hpp"

#include <fmt/format.h>

namespace lw::save {

TEST(SampleSaves, ExistForEveryFormat) {
    for (std::uint32_t format = 1; format <= currentFormat; ++format) {
        const auto sample = [&](std::string_view name) {
            return test::must(readSummary(fmt::format("{}/{}-format-{}.lwsave", SAMPLE_SAVES, name, format)));
        };
        EXPECT_EQ(sample("early").format, format);
        EXPECT_LT(sample("early").elapsed, sample("mid-battle").elapsed);
        EXPECT_TRUE(sample("mid-battle").inBattle);
        EXPECT_LT(sample("mid-battle").elapsed, sample("late").elapsed);
    }
}

TEST(SampleSaves, LoadAndPlayOnAsTheirCopiesInTheCurrentFormatDo) {
    const test::ScratchFolder folder;
    const std::vector<SavedFile> samples = SaveFolder(SAMPLE_SAVES).list();
    ASSERT_GE(samples.size(), 3U);
    for (const SavedFile& sample : samples) {
        SCOPED_TRACE(sample.name + ": a change to the saved fields needs a migration; see docs/saves.md");
        game::Game game = test::must(loadGame(test::worldOf(), sample.path));
        test::must(saveGame(game, folder / "copy"));
        game::Game copy = test::must(loadGame(test::worldOf(), folder / "copy"));
        const game::StateHash before = game.hash();
        test::play(game, 2 * oneDay);
        test::play(copy, 2 * oneDay);
        EXPECT_NE(game.hash(), before);
        EXPECT_EQ(game.hash(), copy.hash());
        EXPECT_FALSE(test::inBattle(game));
        EXPECT_TRUE(test::succeeds(saveGame(game, folder / "copy")));
    }
}

} // namespace lw::save
