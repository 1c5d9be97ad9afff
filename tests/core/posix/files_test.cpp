#include "core/files.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

namespace lw::test {

using testing::HasSubstr;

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

TEST(Files, AProcessThatDiesInMidWriteLeavesTheOldFileAndLitterThatIsSweptLater) {
    namespace fs = std::filesystem;
    using namespace std::chrono_literals;
    const ScratchFolder folder;
    const auto file = folder.write("campaign", "old");
    for (const rlim_t bytes : {0U, 1U, 4096U, 9999U}) {
        const pid_t child = fork();
        if (child == 0) {
            const rlimit size{bytes, bytes};
            setrlimit(RLIMIT_FSIZE, &size);
            std::signal(SIGXFSZ, [](int /*number*/) { raise(SIGKILL); });
            _exit(replaceFile(file, std::string(10'000, 'n')) ? 0 : 1);
        }
        int status = 0;
        waitpid(child, &status, 0);
        EXPECT_TRUE(WIFSIGNALED(status));
        EXPECT_EQ(folder.read("campaign"), "old");
    }
    const auto files = [&] { return std::distance(fs::directory_iterator(folder.path()), {}); };
    removeAbandonedWrites(folder.path());
    EXPECT_EQ(files(), 5);
    for (const auto& entry : fs::directory_iterator(folder.path())) {
        fs::last_write_time(entry, entry.last_write_time() - 2h);
    }
    removeAbandonedWrites(folder.path());
    EXPECT_EQ(files(), 1);
    EXPECT_EQ(folder.read("campaign"), "old");
}

TEST(Files, WhatIsReadOnlyStaysAsItIs) {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    const auto inLockedFolder = folder.write("locked/campaign", "old");
    const auto locked = folder.write("open/campaign", "old");
    fs::permissions(folder.path(), fs::perms::all);
    fs::permissions(folder / "open", fs::perms::all);
    fs::permissions(inLockedFolder, fs::perms::all);
    fs::permissions(folder / "locked", fs::perms{0555});
    fs::permissions(locked, fs::perms{0444});
    const pid_t child = fork();
    if (child == 0) {
        // Nothing is read-only to root.
        constexpr uid_t nobody = 65534;
        const bool ordinary = geteuid() != 0 || setuid(nobody) == 0;
        const auto isDenied = [](const fs::path& file) {
            return errorOf(replaceFile(file, "new")).ends_with("cannot write: Permission denied");
        };
        _exit(ordinary && isDenied(inLockedFolder) && isDenied(locked) ? 0 : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    fs::permissions(folder / "locked", fs::perms::all);
    EXPECT_EQ(status, 0);
    EXPECT_EQ(folder.read("locked/campaign") + folder.read("open/campaign"), "oldold");
}

TEST(Files, ReplacingKeepsThePermissions) {
    const ScratchFolder folder;
    const auto file = folder.write("campaign", "old");
    std::filesystem::permissions(file, std::filesystem::perms{0600});
    must(replaceFile(file, "new"));
    EXPECT_EQ(std::filesystem::status(file).permissions(), std::filesystem::perms{0600});
}

TEST(Files, ReplacingWritesThroughALink) {
    const ScratchFolder folder;
    std::filesystem::create_symlink(folder.write("real", "old"), folder / "link");
    EXPECT_TRUE(succeeds(replaceFile(folder / "link", "new")));
    EXPECT_EQ(folder.read("real"), "new");
}

} // namespace lw::test
