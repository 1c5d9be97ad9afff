/// The saves in saves/, of every format that has been released.
#include "core/version.hpp"
#include "generate/samples/known_values.hpp"
#include "save/format.hpp"
#include "save/save_folder.hpp"
#include "support/campaign/games.hpp"

#include <fmt/format.h>

#include <numeric>
#include <set>
#include <sstream>

namespace lw::save {

TEST(SampleSaves, ExistForEveryReleasedFormat) {
    const bool released = version().find('-') == std::string_view::npos;
    for (std::uint32_t format = 1; format <= currentFormat - (released ? 0 : 1); ++format) {
        const auto sample = [&](std::string_view name) {
            return test::must(readSummary(fmt::format("{}/{}-format-{}.lwsave", SAMPLE_SAVES, name, format)));
        };
        EXPECT_EQ(sample("early").format, format);
        EXPECT_LT(sample("early").elapsed, sample("mid-battle").elapsed);
        EXPECT_TRUE(sample("mid-battle").inBattle);
        EXPECT_LT(sample("mid-battle").elapsed, sample("late").elapsed);
    }
}

namespace {

std::vector<std::string> sampleNames() {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(SAMPLE_SAVES)) {
        if (entry.path().extension() == saveExtension) {
            names.push_back(entry.path().lexically_relative(SAMPLE_SAVES).replace_extension().generic_string());
        }
    }
    std::ranges::sort(names);
    return names;
}

std::filesystem::path samplePath(const std::string& name) {
    return fmt::format("{}/{}{}", SAMPLE_SAVES, name, saveExtension);
}

game::Game loadSample(const std::string& name, const rules::Ruleset& rules = test::shippedRules()) {
    return test::must(loadGame(test::staticDataOf(rules), samplePath(name)));
}

} // namespace

class SampleSave : public testing::TestWithParam<std::string> {
protected:
    static std::vector<std::filesystem::path> modsOfSample() {
        std::vector<std::filesystem::path> mods;
        for (const std::string& mod : test::must(readSummary(samplePath(GetParam()))).mods) {
            mods.emplace_back(SAMPLE_SAVES "/more/" + mod + ".xml");
        }
        return mods;
    }

    const rules::Ruleset& rules() const { return *rules_; }

private:
    std::unique_ptr<const rules::Ruleset> rules_ = test::mustLoad(rules::loadRuleset(dataFolder(), modsOfSample()));
};

TEST_P(SampleSave, HoldsWhatItsReleaseReadFromItAndKeepsThatWhenSavedAgain) {
    const test::ScratchFolder folder;
    const game::Game game = loadSample(GetParam(), rules());
    test::must(saveGame(game, folder / "copy"));
    const game::Game copy = test::must(loadGame(test::staticDataOf(rules()), folder / "copy"));

    const std::string known = test::must(readFile(samplePath(GetParam()).replace_extension(".txt"), mebibyte));
    ASSERT_GT(std::ranges::count(known, '\n'), 40);
    for (const game::Game* each : {&game, &copy}) {
        // A later release may know more, such as a new account.
        const std::vector<std::string> values = samples::knownValuesOf(*each);
        std::istringstream lines(known);
        auto next = values.begin();
        for (std::string line; std::getline(lines, line); ++next) {
            next = std::find(next, values.end(), line);
            ASSERT_NE(next, values.end()) << "It has lost: " << line << "\nSee docs/save-format.md on migrations.";
        }
    }
}

TEST_P(SampleSave, PlaysOnAsItsCopyDoesAndItsLaterSaveReplays) {
    const test::ScratchFolder folder;
    game::Game game = loadSample(GetParam(), rules());
    test::must(saveGame(game, folder / "copy"));
    game::Game copy = test::must(loadGame(test::staticDataOf(rules()), folder / "copy"));
    const game::StateHash before = game.hash();
    const bool running = game.view().standing == geoscape::Standing::Running;

    for (game::Game* each : {&game, &copy}) {
        each->setCommander(commander::CommanderKind::Standard);
        test::play(*each, 2 * oneDay);
    }
    EXPECT_EQ(game.hash() != before, running);
    EXPECT_EQ(game.hash(), copy.hash());
    EXPECT_FALSE(test::inBattle(game));
    test::must(saveGame(game, folder / "later"));
    EXPECT_EQ(test::must(replayFile(test::staticDataOf(rules()), folder / "later")), game.hash());
}

INSTANTIATE_TEST_SUITE_P(All, SampleSave, testing::ValuesIn(sampleNames()), [](const auto& sample) {
    std::string name = sample.param;
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '/'; }, '_');
    return name;
});

TEST(Format1, KeepsIronmanItsPictureAndItsMods) {
    const Summary ironman = test::must(readSummary(samplePath("more/ironman-format-1")));
    EXPECT_TRUE(ironman.keeping.ironman);
    EXPECT_NE(ironman.keeping.campaign, 0U);
    EXPECT_EQ(ironman.firstBase, "Paris");
    EXPECT_EQ(ironman.funds, Money{2'550'000});
    EXPECT_EQ(ironman.thumbnail.rgb.size(), Thumbnail::bytes);
    EXPECT_THAT(test::must(readSummary(samplePath("more/modded-format-1"))).mods, testing::ElementsAre("harbour"));
}

TEST(Format1, OfFormat1StillKnowTheAliensAndUfosThatTheyHadNamed) {
    const game::Game late = loadSample("late-format-1", test::shippedRules());
    const geoscape::Acquaintance met = late.view().met;
    EXPECT_TRUE(met.knows(*test::shippedRules().battle.units.find("ashen")));
    EXPECT_FALSE(met.knows(*test::shippedRules().battle.units.find("root")));
    EXPECT_EQ(met.ufoIds.size(), late.science().ufosSeen.size());
}

TEST(Format1, GivesSoldiersFacesTraitsAndThePerksOfTheirRank) {
    const game::Game game = loadSample("late-format-1", test::shippedRules());
    const campaign::People people = game.people();
    const campaign::Inventory inventory = game.inventory();
    std::set<std::uint64_t> faces;
    for (const campaign::SoldierView& soldier : inventory.bases.front().soldiers) {
        const campaign::PersonView& person = *findById(people.serving, soldier.id);
        EXPECT_TRUE(faces.insert(person.persona.looks.face.value).second);
        EXPECT_EQ(person.qualities.traits.size(), 3U);
        EXPECT_EQ(std::ssize(person.qualities.perks), test::shippedRules().geo.promotionsAt(soldier.experience));
        EXPECT_EQ(person.perksSettled, 0U);
        EXPECT_GE(person.ceilings[rules::Skill::Aim], soldier.aim);
    }
    EXPECT_GT(faces.size(), 8U);
    EXPECT_THAT(people.candidates, testing::Not(testing::IsEmpty()));
    EXPECT_TRUE(std::ranges::none_of(people.memorial,
                                     [](const geoscape::Fallen& fallen) { return fallen.epitaph.line.empty(); }));
}

TEST(Format1, RecordingsNameTheVersionThatMadeThem) {
    for (const std::string file : {"/more/recording-format-1.lwplay", "/early-format-1.lwsave"}) {
        EXPECT_THAT(test::errorOf(replayFile(test::staticDataOf(), SAMPLE_SAVES + file)),
                    testing::AllOf(testing::HasSubstr("was recorded by Longwatch 0.1.0"),
                                   testing::Not(testing::HasSubstr("differs"))));
    }
}

TEST(Format1, KeepsItsDayUnderRulesWithAnotherStart) {
    const auto moved = test::mustLoad(test::loadWithMod(R"(<campaign start="1999-03-01T09:00:00Z"/>)"));
    EXPECT_EQ(loadSample("early-format-1", *moved).view().elapsed, 17 * oneDay);
}

TEST(Format1, RefundsWhatWasPaidAndUsedWhateverTheRulesNowSay) {
    // The quarters now cost what the laboratory did, so the ledger alone would mislead.
    const auto changed = test::mustLoad(test::loadWithMod(R"(
        <facility id="laboratory" price="4500000"/><facility id="quarters" price="450000"/>
        <project id="siren" cost="777777"><part id="drive-ring" count="10"/></project>
        <project id="global-transport" cost="950000"/><craft id="interceptor" list="replace"><mount weapon="cannon"/></craft>)"));
    const game::Game game = loadSample("more/building-format-1", *changed);
    const campaign::BaseInventory base = game.inventory().bases.at(0);
    EXPECT_EQ(game.price(campaign::Demolish{base.id, {1, 4}}), Money{-450'000});
    EXPECT_EQ(game.price(campaign::Demolish{base.id, {3, 2}}), Money{-200'000});
    EXPECT_EQ(game.price(campaign::CancelJob{base.id, base.jobs.at(0).id}), Money{-7'500});
    EXPECT_THAT(game.state().campaign.theatre().humans.bases.front().workshop().jobs().at(0).partsEach,
                testing::IsEmpty());

    const game::Game late = loadSample("late-format-1", *changed);
    const campaign::BaseInventory home = late.inventory().bases.at(0);
    const auto tern = std::ranges::find(home.jobs, "global-transport", [](const auto& job) { return job.project->id; });
    ASSERT_NE(tern, home.jobs.end());
    EXPECT_EQ(late.price(campaign::CancelJob{home.id, tern->id}), Money{-900'000});
}

TEST(Format1, HoldsTheRulesThatItsReportsQuoteById) {
    const auto discoveries = loadSample("more/won-format-1").science().discoveries;
    const auto finale = std::ranges::find(discoveries, true, [](const auto& each) { return each.topic->opensFinale; });
    ASSERT_NE(finale, discoveries.end());
    const auto seat = test::shippedRules().geo.seats.find(finale->facts.seat.id);
    ASSERT_TRUE(seat);
    EXPECT_EQ(finale->facts.seat.name, seat->name);
    EXPECT_GT(finale->facts.days, 100);
}

TEST(Format1, FurnishesABaseAsItLookedAndCountsItsTasks) {
    const game::Game game = loadSample("more/base-site-format-1");
    const auto& rooms = game.battle()->view().field->rooms;
    EXPECT_EQ(std::ranges::find(rooms, "quarters", &battle::Room::purposeId)->furnishing, rules::Furnishing::Bunks);
    EXPECT_EQ(std::ranges::find(rooms, "hangar", &battle::Room::purposeId)->furnishing, rules::Furnishing::Drums);
    EXPECT_TRUE(std::ranges::all_of(rooms, [](const battle::Room& room) { return bool(room.purpose.facility); }));

    const geoscape::Journal& journal = game.state().campaign.theatre().overmind.journal();
    const auto& started = journal.tally().tasksStarted.values;
    EXPECT_EQ(
        std::accumulate(started.begin(), started.end(), 0),
        std::ranges::count(journal.history(), geoscape::AlienEventKind::TaskStarted, &geoscape::AlienEvent::kind));
}

} // namespace lw::save
