#include "core/failures.hpp"
#include "core/files.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

namespace lw::test {

using testing::HasSubstr;

TEST(Files, ReadingNamesTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(readFile(folder / "absent", mebibyte)), HasSubstr("absent: cannot read: No such file"));
    EXPECT_THAT(errorOf(readFile(folder.path(), mebibyte)), HasSubstr("Is a directory"));
    const auto large = folder.write("large", std::string(mebibyte + 1, 'x'));
    EXPECT_THAT(errorOf(readFile(large, mebibyte)), HasSubstr("larger than the limit of 1 MiB"));
}

TEST(Files, AFailureIsAValueThatSurvivesBlamingAnotherFile) {
    const ScratchFolder folder;
    const Error error = readFile(folder / "absent", mebibyte).error().in("other");
    ASSERT_NE(failureIn<failure::CannotRead>(error), nullptr);
    EXPECT_EQ(failureIn<failure::CannotRead>(error)->reason, std::errc::no_such_file_or_directory);
    EXPECT_FALSE(isDamage(error));
}

TEST(Files, ALockHasOneHolderAtATime) {
    const ScratchFolder folder;
    std::optional<FileLock> first = FileLock::take(folder / "lock");
    EXPECT_TRUE(first);
    EXPECT_FALSE(FileLock::take(folder / "lock"));
    first.reset();
    EXPECT_TRUE(FileLock::take(folder / "lock"));
}

TEST(Files, ReplacingLeavesOnlyTheNewFileWhateverItsName) {
    const ScratchFolder folder;
    const auto file = folder.write("Zoë/Юрий", "old");
    must(replaceFile(file, "new\r\n\x1A."));
    EXPECT_EQ(folder.read("Zoë/Юрий"), "new\r\n\x1A.");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}), 1);
}

TEST(Files, ReplacingRefusesAFolder) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(replaceFile(folder.path(), "new")), HasSubstr("not an ordinary file"));
}

} // namespace lw::test
