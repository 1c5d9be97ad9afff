/// The mod in docs/example-mod, played rather than only read.
#include "save/save_file.hpp"
#include "support/campaign/games.hpp"

#include <fmt/format.h>

namespace lw::save {

class ExampleMod : public testing::Test {
protected:
    /// `staging` is a later mod, which brings about at once what play would bring in time.
    const rules::Ruleset& rulesWith(const std::string& staging) {
        const std::array mods{std::filesystem::path(EXAMPLE_MOD),
                              folder_.write("staging.xml", "<rules>" + staging + "</rules>")};
        rules_ = test::mustLoad(rules::loadRuleset(dataFolder(), mods));
        return *rules_;
    }

    std::filesystem::path file() const { return folder_ / "campaign.lwsave"; }

private:
    test::ScratchFolder folder_;
    std::unique_ptr<const rules::Ruleset> rules_;
};

TEST_F(ExampleMod, ReplacesTheWavesOfATask) {
    const rules::GeoRules& geo = rulesWith("").geo;
    EXPECT_THAT(geo.tasks.find("feint")->waves,
                testing::ElementsAre(testing::Field(&rules::Wave::craft, geo.craft.find("lantern"))));
}

TEST_F(ExampleMod, SendsItsUfoAndItsSavesSayThatTheyNeedIt) {
    std::string onlyCharting;
    for (const rules::TaskRule& task : test::shippedRules().geo.tasks) {
        onlyCharting += fmt::format("<task id='{}' at-once='0'/>", task.id);
    }
    const rules::Ruleset& rules = rulesWith(onlyCharting);
    game::Game game = test::aGame(commander::CommanderKind::Person, {}, rules);
    ASSERT_TRUE(test::playUntil(game, [](const game::Game& now) {
        bool flying = false;
        now.state().campaign.theatre().overmind.forEachUfo(
            [&](const geoscape::Craft& ufo) { flying = flying || ufo.flight().type->id == "lantern"; });
        return flying;
    }));

    test::must(saveGame(game, file()));
    EXPECT_EQ(test::must(loadGame(test::staticDataOf(rules), file())).hash(), game.hash());
    EXPECT_THAT(test::errorOf(loadGame(test::staticDataOf(), file())),
                testing::HasSubstr("needs the mod 'example-mod'"));
}

TEST_F(ExampleMod, HasATopicThatCanBeResearched) {
    const rules::Ruleset& rules = rulesWith(R"(<base-plan id="headquarters"><stock id="lantern-lens"/></base-plan>
                                               <topic id="first-contact" work-days="1"/>
                                               <topic id="lantern-optics" work-days="1"/>)");
    const Ref<rules::TopicRule> optics = rules.geo.facilities.find("lens-tower")->needs;
    game::Game game = test::aGame(commander::CommanderKind::Person, {}, rules);
    const auto isKnown = [&](const game::Game& now) {
        return now.state().campaign.theatre().humans.research.knows(optics);
    };
    ASSERT_FALSE(isKnown(game));
    test::must(game.submit(campaign::QueueResearch{optics}));
    EXPECT_TRUE(test::playUntil(game, isKnown, 5 * oneDay));
}

} // namespace lw::save
