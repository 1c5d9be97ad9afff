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
            if (wanted(event.what)) {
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
    return change != nullptr && change->side == battle::Faction::Squad && change->status != battle::Status::Escaped;
}

/// In sight, or marked where it was heard.
bool showsAnEnemy(const battle::BattleView& view) {
    return !view.lastKnown.empty() ||
           std::ranges::count(view.others, battle::Faction::Aliens, &battle::AgentView::side) > 0;
}

Duration timeStoppedFor(PauseTrigger trigger, battle::Battle battle, int speed = 8) {
    FakeBattleHost host(std::move(battle));
    Playback playback;
    playback.pausesOn[trigger] = true;
    playback.resume(speed);
    while (!playback.paused() && !host.battle().finished()) {
        playback.advance(host, 97ms);
    }
    EXPECT_EQ(playback.pausedBy(), trigger);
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

TEST(Playback, StopsOnTheVeryTickOfFirstSight) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    for (const rules::SiteKind site : {rules::SiteKind::Crash, rules::SiteKind::Terror, rules::SiteKind::Outpost}) {
        for (const Seed seed : {Seed{1}, Seed{2}}) {
            const battle::BattleSetup setup = battle::setupFor(rules, site, seed);
            battle::Battle unwatched(rules, setup);
            while (!unwatched.finished() && !showsAnEnemy(unwatched.view())) {
                unwatched.tick();
            }
            for (const int speed : {1, 4, 8}) {
                const Duration stopped = timeStoppedFor(PauseTrigger::Contact, {rules, setup}, speed);
                EXPECT_EQ(stopped, unwatched.elapsed()) << nameOf(site) << " at " << speed;
            }
        }
    }
}

TEST(Playback, StopsForContactBeforeItIsReported) {
    EXPECT_LT(timeStoppedFor(PauseTrigger::Contact, aScenario("cove")),
              timeOfFirst(aScenario("cove"), isA<battle::ContactMade>));
}

TEST(ContactDetector, NoticesAFirstSoundAFirstSightAndANewEnemyAfterALull) {
    const auto viewAt = [](Duration time, std::initializer_list<std::uint32_t> inSight) {
        battle::BattleView view{.elapsed = time};
        view.lastKnown.emplace_back();
        for (const std::uint32_t number : inSight) {
            view.others.push_back({.id = {number}, .side = battle::Faction::Aliens});
        }
        return view;
    };
    ContactDetector watch({});
    EXPECT_TRUE(watch.detects(viewAt(1s, {})));
    EXPECT_TRUE(watch.detects(viewAt(2s, {9})));
    EXPECT_FALSE(watch.detects(viewAt(3s, {9, 10})));
    EXPECT_FALSE(watch.detects(viewAt(20s, {9})));
    EXPECT_TRUE(watch.detects(viewAt(40s, {11})));
    EXPECT_FALSE(ContactDetector(viewAt(5s, {9})).detects(viewAt(6s, {9})));
}

TEST(Playback, StopsOnTheVeryTickBeforeTheGo) {
    EXPECT_EQ(timeStoppedFor(PauseTrigger::Go, aScenario("cove")),
              timeOfFirst(aScenario("cove"), isA<battle::GoImminent>));
}

TEST(Playback, StopsOnTheVeryTickOfACasualty) {
    const rules::BattleRules& rules = test::shippedRules().battle;
    battle::BattleSetup hopeless = battle::setupFor(rules, rules::SiteKind::Landing, {1});
    hopeless.tactic = battle::Tactic::Frontal;
    hopeless.crew = 30;
    EXPECT_EQ(timeStoppedFor(PauseTrigger::Casualty, {rules, hopeless}),
              timeOfFirst({rules, hopeless}, isSquadCasualty));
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
    ASSERT_TRUE(host.give(battle::order::HoldGo{}));
    Playback::skip(host);
    EXPECT_NE(host.battle().result().outcome, battle::BattleOutcome::Timeout);
    EXPECT_FALSE(host.battle().view().plan.goHeld);
}

} // namespace
} // namespace lw::ui::battlefield
