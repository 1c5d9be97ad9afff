#include "geoscape/craft/odds.hpp"
#include "support/geoscape/staged_globe.hpp"

namespace lw::geoscape::odds {

/// Fights the duel for real, many times, over Poland.
double shareDowned(StagedGlobe& globe, const rules::CraftType& aircraft, int wing, const rules::CraftType& ufo) {
    constexpr int fights = 24;
    const earth::Position place = earth::Position::at(52.2, 19);
    Theatre& theatre = globe.theatre();
    int downed = 0;
    for (int i = 0; i < fights; ++i) {
        const CraftId prey = globe.scoutAt(place);
        *theatre.find(prey) =
            Craft(Flight::fresh(prey, ufo, place), MissionKind::Survey,
                  {.destination = earth::travel(place, Degrees{i * 15.0}, Km{2000}), .stay = 1h}, theatre.overmind);
        while (!globe.home().aircraft().empty()) {
            globe.home().removeAircraft(globe.home().aircraft().front().id());
        }
        for (int k = 0; k < wing; ++k) {
            const CraftId id = theatre.humans.bases.nextAircraftId();
            globe.home().addAircraft(Flight::fresh(id, aircraft, berlin()), theatre);
            globe.intercept(id.serial.number, prey);
        }
        globe.runUntilNotice(NoticeKind::DogfightStarted, 2h);
        globe.runUntil([&] { return theatre.dogfights.all().empty(); }, 1h, tickLength);
        Craft* survivor = theatre.find(prey);
        downed += survivor ? 0 : 1;
        if (survivor) {
            survivor->receive(&ICraftEvents::onCraftDestroyed, theatre.overmind);
        }
    }
    return static_cast<double>(downed) / fights;
}

TEST(Odds, AreNearWhatRealFightsGive) {
    StagedGlobe globe(R"(<task id="research" list="replace"><wave duty="survey" craft="scout" stay-hours="1"/></task>)",
                      {}, OvermindKind::Scripted);
    double misses = 0;
    int duels = 0;
    for (const char* aircraft : {"interceptor", "heavy-interceptor"}) {
        const Flight flight = Flight::fresh({}, *globe.rules().craft.find(aircraft), {});
        for (const rules::CraftType& ufo : globe.rules().craft) {
            for (int wing = 1; wing <= 2 && ufo.role == rules::CraftRole::Ufo; ++wing, ++duels) {
                const double estimate = oddsAgainst(std::vector(static_cast<std::size_t>(wing), &flight), ufo);
                const double real = shareDowned(globe, *flight.type, wing, ufo);
                EXPECT_NEAR(estimate, real, 0.35) << wing << " " << aircraft << " against " << ufo.id;
                misses += std::abs(estimate - real);
            }
        }
    }
    EXPECT_LT(misses / duels, 0.1);
}

} // namespace lw::geoscape::odds
