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

TEST(CheckLayers, KeepsTheOrderOfALayersFolders) {
    EXPECT_EQ(complaintsAbout({{"src/ui/kit/widgets/a.hpp", "#include \"ui/kit/ui.hpp\""},
                               {"src/campaign/commands/a.hpp", "#include \"campaign/views/b.hpp\""}}),
              "none");
    EXPECT_THAT(complaintsAbout({{"src/ui/kit/paint/a.hpp", "#include \"ui/kit/text/b.hpp\""}}),
                HasSubstr("a.hpp:1: ui/kit/paint may not"));
    EXPECT_THAT(complaintsAbout({{"src/campaign/views/a.hpp", "#include \"campaign/commands/b.hpp\""}}),
                HasSubstr("campaign/views may not"));
    EXPECT_THAT(complaintsAbout({{"src/campaign/extra/a.hpp", "#include \"campaign/views/b.hpp\""}}),
                HasSubstr("campaign/extra has no place"));
}

TEST(CheckLayers, KeepsTestInstrumentsFromScreens) {
    for (const char* line : {"#include \"ui/kit/instruments/b.hpp\"", "#include \"ui/scripting/b.hpp\""}) {
        EXPECT_THAT(complaintsAbout({{"src/ui/screens/title/a.cpp", line}}), HasSubstr("being tested"));
        EXPECT_EQ(complaintsAbout({{"src/ui/app/a.cpp", line}}), "none");
    }
}

TEST(CheckLayers, KeepsPosixInOneFolder) {
    for (const char* line :
         {"#include <unistd.h>", "#include <sys/stat.h>", "#include <csignal>", "localtime_r(&a, &b);"}) {
        EXPECT_EQ(complaintsAbout({{"src/platform/posix/a.cpp", line}}), "none");
        for (const char* file : {"src/platform/a.hpp", "src/core/a.cpp", "tools/cli/a.cpp"}) {
            EXPECT_THAT(complaintsAbout({{file, line}}), HasSubstr("only platform/posix/")) << file << ": " << line;
        }
    }
    EXPECT_THAT(complaintsAbout({{"src/ui/a.cpp", "#include \"platform/posix/b.hpp\""}}),
                HasSubstr("platform/ itself"));
    EXPECT_THAT(complaintsAbout({{"src/game/a.cpp", "#include \"platform/process.hpp\""}}),
                HasSubstr("only through core/files.hpp"));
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
    EXPECT_THAT(complaintsAbout({{"src/ui/a.cpp", "battle.takeAllEvents();"}}), HasSubstr("the squad observed"));
}

TEST(CheckLayers, KeepsABattlesTrueStateFromThoseWhoDecide) {
    const char* peek = "#include \"battle/true_state/battle_state.hpp\"";
    for (const char* file : {"src/battle/decision/a.cpp", "src/battle/squad/a.cpp", "src/battle/agent/a.hpp"}) {
        EXPECT_THAT(complaintsAbout({{file, peek}}), HasSubstr("true state")) << file;
    }
    EXPECT_THAT(complaintsAbout({{"src/battle/squad/a.hpp", "struct BattleState;"}}), HasSubstr("true state"));
    EXPECT_EQ(complaintsAbout({{"src/battle/tick.cpp", peek}}), "none");
}

} // namespace lw::layers
