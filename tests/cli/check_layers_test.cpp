/// Shows that tools/check-layers catches each kind of breach, on a tree made for it.

#include "support/scratch_folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace lw::layers {

using testing::HasSubstr;

std::string complaintsAbout(std::initializer_list<std::pair<const char*, const char*>> files) {
    const test::ScratchFolder tree;
    for (const auto& [name, text] : files) {
        tree.write(name, text);
    }
    const int status = std::system(fmt::format("'{0}' '{1}' 2>'{1}/err'", CHECK_LAYERS, tree.path().string()).c_str());
    return status == 0 ? "none" : tree.read("err");
}

TEST(CheckLayers, AllowsOnlyIncludesThatPointDown) {
    EXPECT_EQ(complaintsAbout({{"src/battle/a.hpp", "#include \"rules/b.hpp\""}}), "none");
    EXPECT_THAT(complaintsAbout({{"src/rules/a.hpp", "#include \"battle/b.hpp\""}}),
                HasSubstr("a.hpp:1: rules may not"));
    EXPECT_THAT(complaintsAbout({{"src/battle/a.hpp", "#include \"geoscape/b.hpp\""}}), HasSubstr("battle may not"));
}

TEST(CheckLayers, FindsCirclesBetweenFolders) {
    EXPECT_THAT(complaintsAbout({{"src/battle/agent/a.hpp", "#include \"battle/squad/b.hpp\""},
                                 {"src/battle/squad/c.hpp", "#include \"battle/agent/d.hpp\""}}),
                HasSubstr("include circle"));
}

TEST(CheckLayers, KeepsTheSimulationPortableAndTheTruthFromPlayers) {
    EXPECT_THAT(complaintsAbout({{"src/earth/a.cpp", "x = std::sin(y);"}}), HasSubstr("core/maths.hpp"));
    EXPECT_THAT(complaintsAbout({{"src/game/a.cpp", "#include <SDL.h>"}}), HasSubstr("only ui/"));
    EXPECT_THAT(complaintsAbout({{"src/ui/a.cpp", "#include \"game/game_state.hpp\""}}), HasSubstr("Console"));
}

} // namespace lw::layers
