#include "core/files.hpp"
#include "support/results.hpp"
#include "support/scratch_folder.hpp"

namespace lw::test {

TEST(Files, OneThatAnotherProgramHoldsStaysAsItIs) {
    const ScratchFolder folder;
    const auto file = folder.write("campaign", "old");
    {
        const std::ifstream held(file);
        EXPECT_THAT(errorOf(replaceFile(file, "new")), testing::HasSubstr("campaign: cannot write"));
    }
    EXPECT_EQ(folder.read("campaign"), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
}

} // namespace lw::test
