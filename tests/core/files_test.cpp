#include "core/files.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

#include <sys/resource.h>

#include <csignal>

namespace lw::test {

using testing::HasSubstr;

TEST(Files, ReadingNamesTheFileAndTheCause) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(readFile(folder / "absent", mebibyte)), HasSubstr("absent: cannot read: No such file"));
    EXPECT_THAT(errorOf(readFile(folder.path(), mebibyte)), HasSubstr("Is a directory"));
    const auto large = folder.write("large", std::string(mebibyte + 1, 'x'));
    EXPECT_THAT(errorOf(readFile(large, mebibyte)), HasSubstr("larger than the limit of 1 MiB"));
}

TEST(Files, AWriteThatRunsOutOfRoomLeavesOnlyTheOldFile) {
    const ScratchFolder folder;
    const auto file = folder.write("campaign", "old");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tiny{16, usual.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tiny);
    const Result<> written = replaceFile(file, std::string(1000, 'n'));
    setrlimit(RLIMIT_FSIZE, &usual);
    std::signal(SIGXFSZ, handler);

    EXPECT_THAT(errorOf(written), HasSubstr("campaign: cannot write"));
    EXPECT_EQ(folder.read("campaign"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

TEST(Files, ReplacingWritesThroughALink) {
    const ScratchFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
    EXPECT_TRUE(succeeds(replaceFile(folder / "link", "new")));
    EXPECT_EQ(folder.read("real"), "new");
}

TEST(Files, ReplacingRefusesAFolder) {
    const ScratchFolder folder;
    EXPECT_THAT(errorOf(replaceFile(folder.path(), "new")), HasSubstr("not an ordinary file"));
}

} // namespace lw::test
