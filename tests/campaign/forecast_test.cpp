#include "campaign/commands/forecast.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::campaign {
namespace {

TEST(Odds, AreAGuessUntilTheUfoAndItsEscortsHaveBeenMet) {
    geoscape::StagedGlobe globe;
    geoscape::Theatre& theatre = globe.theatre();
    const auto detect = [&](geoscape::CraftId ufo) {
        theatre.humans.contacts.acquire(theatre.find(ufo)->flight(), theatre.context());
        return theatre.humans.contacts.of(ufo)->id;
    };
    const geoscape::CraftId scout = globe.scoutAt(geoscape::berlin());
    const geoscape::CraftId escort = globe.scoutAt(geoscape::berlin());
    const Intercept sortie{{globe.aircraft(1).id()}, detect(scout)};
    const auto isGuess = [&] { return forecastOf(theatre, sortie).value().oddsAreGuessed; };
    EXPECT_TRUE(isGuess());
    theatre.humans.log.met.meet(*theatre.find(scout)->flight().type);
    EXPECT_FALSE(isGuess());

    const Ref<rules::CraftType> fighter = globe.rules().craft.find("fighter");
    theatre.find(escort)->flight().type = fighter;
    theatre.find(escort)->flight().position = theatre.find(scout)->flight().position;
    detect(escort);
    EXPECT_TRUE(isGuess());
    theatre.humans.log.met.meet(*fighter);
    EXPECT_FALSE(isGuess());
}

} // namespace
} // namespace lw::campaign
