/// Runs the real longwatch-cli, as a script would.

#include "core/files.hpp"
#include "support/scratch_folder.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
#include <sys/wait.h>

#include <numeric>
#include <sstream>

namespace lw::cli {

using nlohmann::json;
using testing::HasSubstr;

class Cli : public testing::Test {
protected:
    /// Returns the exit status. Relative paths lead to a scratch folder.
    int run(const std::string& flags, const std::string& before = "") {
        const std::string command =
            fmt::format("cd '{}' && ({} '{}' {}) >out 2>err", folder_.path().string(), before, LONGWATCH_CLI, flags);
        return WEXITSTATUS(std::system(command.c_str()));
    }

    std::vector<json> linesOf(const std::string& file) const {
        std::vector<json> lines;
        std::istringstream text(folder_.read(file));
        for (std::string line; std::getline(text, line);) {
            lines.push_back(json::parse(line));
        }
        return lines;
    }

    json report(const std::string& flags) {
        EXPECT_EQ(run(flags + " --json"), 0) << errors();
        return linesOf("out").at(0);
    }

    std::string errors() const { return folder_.read("err"); }
    const test::ScratchFolder& folder() const { return folder_; }

private:
    test::ScratchFolder folder_;
};

void expectKeys(const json& report, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        EXPECT_TRUE(report.contains(key)) << key;
    }
}

TEST_F(Cli, SimHasItsKeysAndTheSameHashAtAnyFrameLength) {
    const json hourly = report("sim --days 2.5 --frame 3600");
    expectKeys(hourly, {"seed", "funds", "ufos_launched", "ufos_downed", "alien_gain", "tasks_started",
                        "tasks_succeeded", "battles", "battles_won", "geoscape_cpu_s", "battle_cpu_s"});
    EXPECT_EQ(hourly["day"], 2.5);
    EXPECT_EQ(hourly["outcome"], "running");
    EXPECT_EQ(report("sim --days 2.5 --frame 5")["hash"], hourly["hash"]);
    EXPECT_EQ(report("sim --days 2.5 --frame 0.16")["hash"], hourly["hash"]);
}

TEST_F(Cli, SavingLoadingInspectingAndReplayingAgree) {
    const json first = report("sim --seed 3 --days 7.25 --save a");
    const json saved = report("inspect a");
    expectKeys(saved, {"format", "day", "funds", "mods"});
    EXPECT_EQ(saved["hash"], first["hash"]);
    const json whole = report("sim --seed 3 --days 15");
    EXPECT_EQ(report("sim --load a --days 7.75 --record b")["hash"], whole["hash"]);
    EXPECT_EQ(report("replay b")["hash"], whole["hash"]);
}

TEST_F(Cli, RunsComeInSeedOrderOnAnyNumberOfThreads) {
    ASSERT_EQ(run("sim --days 2 --seed 5 --runs 4 --jobs 3 --json"), 0);
    const std::vector<json> runs = linesOf("out");
    ASSERT_EQ(runs.size(), 4U);
    EXPECT_EQ(runs[2]["seed"], 7);
    EXPECT_EQ(runs[3]["hash"], report("sim --days 2 --seed 8")["hash"]);
}

TEST_F(Cli, TracesAreJsonLines) {
    report("sim --days 3 --trace trace");
    EXPECT_EQ(linesOf("trace").at(0)["event"], "task-started");
    const json battle = report("battle --scenario cove --covers 2 --trace trace");
    expectKeys(battle, {"seed", "outcome", "seconds", "squad_dead", "aliens", "aliens_dead", "hits", "friendly_hits",
                        "phases", "hash", "cpu_s"});
    EXPECT_EQ(battle["squad"], 6);
    EXPECT_EQ(linesOf("trace").back()["seconds"], battle["seconds"]);
}

TEST_F(Cli, ABattleIsFoughtWhereItIsAskedFor) {
    const json battle = report("battle --site crash --place farm --at=59.9,10.7 --weather fog --covers 0");
    expectKeys(battle, {"downed", "bled_out", "civilians", "civilians_saved", "shots_from_above"});
    EXPECT_EQ(battle["place"], "farm");
    EXPECT_EQ(battle["style"], "nordic");
    EXPECT_EQ(battle["weather"], "fog");
    EXPECT_GT(battle["prefabs"].size(), 3);
}

TEST_F(Cli, GeoDescribesAPlace) {
    const json paris = report("geo --at=48.85,2.35 --to=-33.87,151.21 --time=2030-06-21T12:00:00Z");
    EXPECT_EQ(paris["country"], "FR");
    EXPECT_NEAR(paris["km"].get<double>(), 16960, 40);
    EXPECT_NEAR(paris["sun_elevation"].get<double>(), 64.5, 0.3);
    EXPECT_TRUE(report("geo --at=-40,-20")["country"].is_null());
}

TEST_F(Cli, CheckListsTheRulesOfAKindWithThoseOfMods) {
    folder().write("mod.xml", R"(<rules><prefab id="lawn" uses="garden"><plan>;;</plan></prefab></rules>)");
    ASSERT_EQ(run("check --list prefab --mod mod.xml --json"), 0) << errors();
    EXPECT_GT(linesOf("out").size(), 1);
    EXPECT_EQ(linesOf("out").back(), json({{"id", "lawn"}}));
}

TEST_F(Cli, CheckShowsAMergedDefinitionAndGraphTheRealTables) {
    folder().write("mod.xml", R"(<rules><craft id="interceptor" name="Faucon" speed-kmh="4200.5"/></rules>)");
    const json craft = report("check --mod mod.xml --show craft/interceptor");
    EXPECT_EQ(craft["name"], "Faucon");
    EXPECT_EQ(craft["speed-kmh"], 4200.5);
    EXPECT_THAT(
        report("graph")["dot"].get<std::string>(),
        testing::AllOf(
            HasSubstr(R"("mission/intercept/intercepting" -> "mission/intercept/dogfighting" [label="engage"])"),
            HasSubstr("character/scout")));
}

TEST_F(Cli, NamesFromAModStayText) {
    const std::string name = R"({0} %n "a\b"} 東京)";
    folder().write("été {}/%s \"x\".XML", fmt::format("<rules><difficulty id='veteran' name='{0}'/>"
                                                      "<craft id='scout' name='{0}'/></rules>",
                                                      name));
    const std::string mod = R"( --mod 'été {}/%s "x".XML')";
    EXPECT_EQ(report("check --show craft/scout" + mod)["name"], name);
    report("sim --days 3 --save a --trace trace" + mod);
    EXPECT_THAT(linesOf("trace"), testing::Not(testing::IsEmpty()));
    EXPECT_EQ(report("inspect a" + mod)["mods"], json::array({R"(%s "x")"}));

    // Only ids reach Graphviz.
    folder().write("mod.xml", R"(<rules><character id='a" -> "b' extends='scout'/></rules>)");
    EXPECT_EQ(run("graph --mod mod.xml"), 1);
    EXPECT_THAT(errors(), HasSubstr("may hold only ASCII letters"));
}

TEST_F(Cli, WarnsOfModsInAnotherOrderThanTheSaves) {
    for (const char* mod : {"a.xml", "b.xml", "c.xml"}) {
        folder().write(mod, "<rules/>");
    }
    report("sim --days 1 --save s --mod a.xml --mod b.xml");
    for (const char* command : {"sim --days 1 --load s", "inspect s", "replay s"}) {
        EXPECT_EQ(run(fmt::format("{} --mod a.xml --mod c.xml --mod b.xml", command)), 0);
        EXPECT_EQ(errors(), "");
        EXPECT_EQ(run(fmt::format("{} --mod b.xml --mod a.xml", command)), 0);
        EXPECT_THAT(errors(), testing::StartsWith("s: warning: it was played with its mods in the order 'a', 'b'"));
    }
}

TEST_F(Cli, BadUsageExitsWithTwo) {
    for (const char* flags : {"",
                              "fly",
                              "sim --runs 2 --save a",
                              "sim --load a --seed 2",
                              "sim --load a --difficulty legend",
                              "sim --seed -1",
                              "sim --days nan",
                              "sim --frame 0",
                              "sim --commander person",
                              "sim --difficulty easy",
                              "battle",
                              "battle --site crash --scenario cove",
                              "battle --site moon",
                              "geo --at=91,0",
                              "geo --at=1,2,3",
                              "geo --at=0,0 --time=noon",
                              "battle --site crash --race pixie",
                              "battle --scenario moon",
                              "battle --site crash --wanted pixie",
                              "check --show craft/broom",
                              "check --list broom",
                              "check --list craft --show craft/scout",
                              "graph --only mission/nap",
                              "sim --seed 18446744073709551615 --runs 2",
                              "battle --site crash --seed 18446744073709551610 --runs 7"}) {
        EXPECT_EQ(run(flags), 2) << flags;
        EXPECT_NE(errors(), "") << flags;
    }
    EXPECT_EQ(run("--version"), 0);
    EXPECT_EQ(run("sim --help"), 0);
}

TEST_F(Cli, BadInputExitsWithOneAndNamesTheFile) {
    folder().write("mod.xml", "<rules>\n<craft id='interceptor' hull='1,500'/></rules>");
    EXPECT_EQ(run("sim --mod mod.xml"), 1);
    EXPECT_THAT(errors(), testing::StartsWith("mod.xml:2: "));
    for (const char* flags :
         {"inspect absent", "replay absent", "sim --load absent", "sim --days 0 --trace absent/trace"}) {
        EXPECT_EQ(run(flags), 1) << flags;
        EXPECT_THAT(errors(), testing::StartsWith("absent"));
    }
}

TEST_F(Cli, TheLastSeedCanBeRun) {
    ASSERT_EQ(run("sim --days 0 --seed 18446744073709551614 --runs 2 --json"), 0);
    EXPECT_EQ(linesOf("out").at(1)["seed"], std::numeric_limits<std::uint64_t>::max());
}

TEST_F(Cli, StopsAtTheFirstWriteThatFails) {
    // Any of these would otherwise run for hours.
    for (const char* flags :
         {"sim --days 1 --runs 1000000 >&-", "battle --site terror --runs 1000000 --jobs 2 >/dev/full"}) {
        EXPECT_EQ(run(flags, "timeout 300"), 1) << flags;
        EXPECT_EQ(errors(), "cannot write to standard output\n");
    }
    EXPECT_EQ(run("sim --trace /dev/full --save a"), 1);
    EXPECT_THAT(errors(), HasSubstr("/dev/full: cannot write"));
    EXPECT_EQ(report("inspect a")["outcome"], "running");
}

TEST_F(Cli, NothingThatIsPrintedEndsUpInAFileWhenItsStreamIsClosed) {
    folder().write("mod.xml", "<rules><bloc id='oceania' countries='AU QQ'/></rules>");
    EXPECT_EQ(run("sim --days 2 --trace trace --mod mod.xml >&- 2>&-"), 1);
    EXPECT_EQ(linesOf("trace").at(0)["event"], "task-started");
}

#ifndef __SANITIZE_ADDRESS__ // Which reserves more address space than any cap allows.
TEST_F(Cli, UsesFewerThreadsThanAskedWhereMemoryIsShort) {
    ASSERT_EQ(run("sim --days 0.1 --runs 256 --jobs 256 --json", "ulimit -v 2000000;"), 0) << errors();
    EXPECT_EQ(linesOf("out").size(), 256U);
}
#endif

TEST_F(Cli, CheckRefusesAFlawAndAGameOnlyWarnsOfIt) {
    folder().write("mod.xml", "<rules>\n<base-plan id='headquarters' scientists='900'/></rules>");
    EXPECT_EQ(run("check --mod mod.xml"), 1);
    EXPECT_THAT(errors(), testing::StartsWith("mod.xml:2: <base-plan id=\"headquarters\">: it is overfull"));
    EXPECT_EQ(run("sim --days 1 --mod mod.xml"), 0);
    EXPECT_THAT(errors(), testing::StartsWith("mod.xml:2: warning: "));
}

TEST_F(Cli, NoOtherOutputMayOverwriteTheSave) {
    const json old = report("sim --days 1 --save a");
    for (const char* flags :
         {"--load a --trace ./a", "--load a --record a", "--save a --record a", "--trace b --record b"}) {
        EXPECT_EQ(run(fmt::format("sim --days 1 {}", flags)), 2) << flags;
    }
    EXPECT_EQ(report("inspect a")["hash"], old["hash"]);
}

TEST_F(Cli, ACampaignThatCannotStartIsAnError) {
    folder().write("mod.xml", R"(<rules><base-plan id="headquarters" price="900000000000"/></rules>)");
    EXPECT_EQ(run("sim --days 5 --mod mod.xml"), 1);
    EXPECT_THAT(errors(), HasSubstr("the first base cannot be placed"));
}

TEST_F(Cli, ASaveThatFailsLeavesTheOldOne) {
    const json old = report("sim --days 1 --save a");
    EXPECT_EQ(run("sim --load a --days 5 --save a", "ulimit -f 1;"), 1);
    EXPECT_THAT(errors(), HasSubstr("a: cannot write"));
    EXPECT_EQ(report("inspect a")["hash"], old["hash"]);
}

TEST_F(Cli, APlanAndTheSameOrdersInAFileGiveTheSameBattle) {
    const std::string battle = "battle --engagement stop-takeoff --seed 2 ";
    ASSERT_EQ(run(battle + "--plans --json"), 0);
    const std::string plan = linesOf("out").back()["plan"];
    ASSERT_THAT(plan, testing::EndsWith("/load/swift"));
    folder().write("orders.jsonl",
                   fmt::format("\xEF\xBB\xBF{}\r\n\r\n{}\r\n{}",
                               json{{"seconds", 0}, {"order", "zone"}, {"zone", plan.substr(0, plan.find('/'))}}.dump(),
                               R"({"seconds": 0, "order": "go-for", "objective": "load"})",
                               R"({"seconds": 0, "order": "tempo", "tempo": "swift"})"));
    const json planned = report(battle + "--plan " + plan);
    expectKeys(planned, {"engagement", "objectives", "score"});
    EXPECT_EQ(planned["outcome"] == "won", planned["objectives"]["drive"] == "met");
    EXPECT_EQ(report(battle + "--orders orders.jsonl")["hash"], planned["hash"]);
    EXPECT_NE(report(battle)["hash"], planned["hash"]);
    EXPECT_EQ(run(battle + "--plan up/load/swift"), 2);
}

TEST_F(Cli, AnOrdersFileWithAMistakeIsRefusedAtItsLine) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"({"seconds": 1, "order": "temp"})", "'tempo'"},
        {R"({"seconds": -1, "order": "go"})", "'seconds' must be a number"},
        {R"({"seconds": 1, "order": "move", "who": 1, "x": 5})", "'y' is missing"},
        {R"({"seconds": 1, "order": "go", "when": 3})", "'when' means nothing"},
        {"go", "expected a JSON object"}};
    for (const auto& [line, cause] : mistakes) {
        folder().write("orders.jsonl", "{\"seconds\": 0, \"order\": \"hold-go\"}\n" + line);
        EXPECT_EQ(run("battle --scenario cove --orders orders.jsonl"), 1);
        EXPECT_THAT(errors(), testing::AllOf(HasSubstr("orders.jsonl:2"), HasSubstr(cause)));
    }
}

TEST_F(Cli, WithDiceTheRunsKeepTheirSeed) {
    ASSERT_EQ(run("battle --engagement secure-wreck --seed 9 --dice 4 --runs 2 --json"), 0);
    const std::vector<json> runs = linesOf("out");
    EXPECT_EQ(runs.at(1)["seed"], 9);
    EXPECT_EQ(runs.at(1)["dice"], 5);
    EXPECT_EQ(runs[0]["prefabs"], runs[1]["prefabs"]);
    EXPECT_NE(runs[0]["hash"], runs[1]["hash"]);
}

TEST_F(Cli, SimCountsItsEngagements) {
    const json campaign = report("sim --days 100 --commander tactician --tactic frontal");
    const auto sumOf = [&](const char* key) {
        return std::accumulate(campaign[key].begin(), campaign[key].end(), 0,
                               [](int sum, const json& count) { return sum + count.get<int>(); });
    };
    EXPECT_GT(sumOf("engagements"), 0);
    EXPECT_EQ(sumOf("engagements"), sumOf("battles"));
    EXPECT_GE(campaign["least_crew"], 4);
}

} // namespace lw::cli
