#include "battle/comms/blackboard.hpp"
#include "battle/comms/events.hpp"

#include <gmock/gmock.h>

namespace lw::battle {
namespace {

/// Each is a group of its own, has been still since the given second, and asks for the turn.
Blackboard askers(std::initializer_list<int> stillSince) {
    Blackboard board;
    for (const int second : stillSince) {
        const auto number = static_cast<std::uint32_t>(board.members.size());
        board.members.push_back(
            {.id = {number + 1}, .stillSince = second * 1s, .group = static_cast<int>(number), .asksTurn = true});
    }
    return board;
}

TEST(Signals, WaitOutTheirDelayAndThenComeHighestPriorityFirst) {
    SignalQueue queue;
    queue.send(compose(Signal::Moving, Faction::Squad, {1}, Medium::Voice, {}));
    queue.send(compose(Signal::Go, Faction::Squad, {1}, Medium::Radio, {}));
    queue.send(compose(Signal::Abort, Faction::Squad, {1}, Medium::Radio, {}));
    queue.send(compose(Signal::Contact, Faction::Squad, {1}, Medium::Radio, {}));
    EXPECT_THAT(queue.takeDue(100ms), testing::IsEmpty());
    std::vector<Signal> heard;
    std::ranges::transform(queue.takeDue(1s), std::back_inserter(heard), &Message::signal);
    EXPECT_THAT(heard, testing::ElementsAre(Signal::Contact, Signal::Go, Signal::Abort, Signal::Moving));
    EXPECT_THAT(queue.takeDue(2s), testing::IsEmpty());
}

TEST(Signals, AnOrderWithdrawsAnEarlierOneThatWouldArriveAfterIt) {
    const auto order = [](Signal signal, AgentId to, Duration due) {
        return Message{
            .signal = signal, .audience = Audience::Recipient, .recipient = to, .due = due, .tasking = Tasking{}};
    };
    SignalQueue queue;
    queue.send(order(Signal::Breach, AgentId{2}, 5s));
    queue.send(order(Signal::Rally, AgentId{3}, 5s));
    queue.send(order(Signal::Abort, AgentId{2}, 1s));
    EXPECT_THAT(queue.takeDue(10s), testing::ElementsAre(testing::Field(&Message::signal, Signal::Rally),
                                                         testing::Field(&Message::signal, Signal::Abort)));
}

TEST(TheTurn, PassesToWhoeverHasBeenStillTheLongestAndToNobodyElseMeanwhile) {
    Blackboard board = askers({5, 2, 8});
    EXPECT_EQ(board.passTurn(), 1);
    EXPECT_EQ(board.passTurn(), std::nullopt);
    board.member({2}).hasTurn = false;
    EXPECT_EQ(board.passTurn(), 0);
}

TEST(TheTurn, IsFreedByTheMoversDeath) {
    Blackboard board = askers({1, 2});
    EXPECT_EQ(board.passTurn(), 0);
    board.member({1}).active = false;
    EXPECT_EQ(board.passTurn(), 1);
}

TEST(TheTurn, GoesToAWholeGroupWhichIsAsStillAsItsLastMover) {
    Blackboard board = askers({1, 9, 4, 5});
    board.member({2}).group = 0;
    board.member({4}).group = 2;
    EXPECT_EQ(board.passTurn(), 2);
    EXPECT_TRUE(board.member({3}).hasTurn && board.member({4}).hasTurn);
    EXPECT_FALSE(board.member({1}).hasTurn);
}

TEST(Blackboard, KeepsTheFreshestSightingAndNeverRevivesTheFallen) {
    Blackboard board;
    board.report({{9}, {10, 10}, 5s});
    board.report({{9}, {20, 20}, 3s});
    EXPECT_THAT(board.sightings(), testing::ElementsAre(testing::Field(&EnemyReport::position, Spot{10, 10})));
    board.report({.id = {9}, .at = 6s, .gone = true});
    board.report({{9}, {30, 30}, 7s});
    EXPECT_THAT(board.sightings(), testing::IsEmpty());
    EXPECT_EQ(board.enemiesDown(), 1);
}

TEST(Blackboard, PlacesFollowersInAColumnAWedgeOrALine) {
    Blackboard board = askers({0, 0, 0});
    board.leader = {1};
    board.member({1}).position = {50, 50};
    board.member({1}).tasking = {.post = {90, 50}};
    const auto slots = [&](Formation formation) {
        board.formation = formation;
        return std::pair(board.slotOf({2}), board.slotOf({3}));
    };
    EXPECT_EQ(slots(Formation::Column), std::pair(Spot{47.8, 50}, Spot{45.6, 50}));
    EXPECT_EQ(slots(Formation::Wedge), std::pair(Spot{47.5, 47.5}, Spot{47.5, 52.5}));
    EXPECT_EQ(slots(Formation::Line), std::pair(Spot{50, 46.5}, Spot{50, 53.5}));
}

TEST(Traces, FlattenAnEventIntoNamedValues) {
    const std::vector<TraceField> fields = traceFields({1500ms, true, DangerHeeded{{4}, Cause::CanFire}});
    const auto field = [](std::string_view name, const decltype(TraceField::value)& value) {
        return testing::FieldsAre(name, value);
    };
    EXPECT_THAT(fields, testing::ElementsAre(field("seconds", 1.5), field("event", "danger"),
                                             field("agent", std::int64_t{4}), field("cause", "can-fire")));
}

} // namespace
} // namespace lw::battle
