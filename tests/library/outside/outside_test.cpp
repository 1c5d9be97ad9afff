#include "every_helper.hpp"

namespace lw::geoscape {

TEST(InstalledPackage, GivesTheHelpersItsOwnData) {
    EXPECT_TRUE(std::filesystem::equivalent(test::shippedData(), DATA_OF_THE_PACKAGE));
}

TEST(InstalledPackage, TestsOneOfTheGamesMissions) {
    auto sortie = anInterceptor().in<ReturningToBase>();
    sortie.receives(&ICraftEvents::onFuelLow);
    EXPECT_THAT(sortie, IsIn<ReturningToBase>());
}

TEST(InstalledPackage, StagesATaskOnTheGlobe) {
    StagedGlobe globe;
    globe.start("research", berlin());
    EXPECT_TRUE(globe.runUntil([&] { return !globe.ufos().empty(); }));
}

TEST(InstalledPackage, PlaysAndSavesACampaign) {
    game::Game game = test::aGame(commander::CommanderKind::Standard);
    test::play(game, 3 * oneDay);
    const test::ScratchFolder folder;
    test::must(save::saveGame(game, folder / "save"));
    EXPECT_EQ(test::must(save::loadGame(test::staticDataOf(), folder / "save")).hash(), game.hash());
}

} // namespace lw::geoscape
