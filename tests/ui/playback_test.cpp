#include "support/results.hpp"
#include "support/ui/battle_host.hpp"
#include "ui/screens/battle/playback.hpp"

namespace lw::ui::battlefield {
namespace {

using test::aScenario;
using test::FakeBattleHost;

/// Left to itself.
Duration timeOfFirst(battle::Battle battle, bool (*wanted)(const battle::Happening&)) {
    while (!battle.finished()) {
        battle.tick();
        for (const battle::Event& event : battle.takeEvents()) {
            if (event.observed && wanted(event.what)) {
                return event.at;
            }
        }
    }
    throw std::runtime_error("it never happened");
}

template <class Kind>
bool isA(const battle::Happening& what) {
    return std::holds_alternative<Kind>(what);
}

bool isSquadCasualty(const battle::Happening& what) {
    const auto* change = std::get_if<battle::StatusChanged>(&what);
    return change != nullptr && change->side == battle::Side::Squad && change->status != battle::Status::Escaped;
}

Duration timeStoppedFor(Alarm alarm, battle::Battle battle) {
    FakeBattleHost host(std::move(battle));
    Playback playback;
    playback.stopsFor[alarm] = true;
    playback.resume(8);
    while (!playback.paused() && !host.battle().finished()) {
        playback.advance(host, 97ms);
    }
    EXPECT_EQ(playback.stoppedFor(), alarm);
    return host.battle().elapsed();
}

TEST(Playback, StandsStillUntilResumed) {
    FakeBattleHost host(aScenario("cove"));
    Playback().advance(host, 1s);
    EXPECT_EQ(host.battle().elapsed(), 0s);
}

TEST(Playback, RunsAtItsSpeedWhateverTheLengthOfAFrame) {
    for (const Duration frame : {7ms, 20ms, 100ms}) {
        FakeBattleHost host(aScenario("cove"));
        Playback playback;
        playback.resume(8);
        for (Duration passed{}; passed < 700ms; passed += frame) {
            playback.advance(host, frame);
        }
        EXPECT_EQ(host.battle().elapsed(), 5600ms) << frame.count();
    }
}

TEST(Playback, StopsOnTheVeryTickOfContact) {
    EXPECT_EQ(timeStoppedFor(Alarm::Contact, aScenario("cove")),
              timeOfFirst(aScenario("cove"), isA<battle::ContactMade>));
}

TEST(Playback, StopsOnTheVeryTickBeforeTheGo) {
    EXPECT_EQ(timeStoppedFor(Alarm::Go, aScenario("cove")), timeOfFirst(aScenario("cove"), isA<battle::GoImminent>));
}

TEST(Playback, StopsOnTheVeryTickOfACasualty) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    battle::BattleSetup hopeless = battle::setupFor(rules, rules::SiteKind::Landing, {1});
    hopeless.tactic = battle::Tactic::Frontal;
    hopeless.crew = 30;
    EXPECT_EQ(timeStoppedFor(Alarm::Casualty, {rules, hopeless}), timeOfFirst({rules, hopeless}, isSquadCasualty));
}

TEST(Playback, HandsOnOnlyWhatTheSquadObserved) {
    FakeBattleHost host(aScenario("cove"));
    Playback playback;
    playback.resume(1);
    const std::vector<battle::Event> events = playback.advance(host, 30s);
    EXPECT_FALSE(events.empty());
    EXPECT_THAT(events, testing::Each(testing::Field(&battle::Event::observed, true)));
}

TEST(Playback, SkipsPastAHeldGoWithoutRunningOutTheClock) {
    FakeBattleHost host(aScenario("cove"));
    test::must(host.give(battle::order::HoldGo{}));
    Playback::skip(host);
    EXPECT_NE(host.battle().result().outcome, battle::Outcome::Timeout);
    EXPECT_FALSE(host.battle().view().plan.goHeld);
}

} // namespace
} // namespace lw::ui::battlefield
