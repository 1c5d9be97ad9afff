#include "support/geoscape/mission_table.hpp"

namespace lw::geoscape::tables {

using namespace events;
using enum StateKind;

/// The reactions, with all of `reasons` leading to `retreat` besides.
std::vector<Reaction> orElse(StateKind retreat, std::initializer_list<CraftEvent> reasons,
                             std::vector<Reaction> reactions) {
    for (const CraftEvent reason : reasons) {
        reactions.push_back({reason, retreat});
    }
    return reactions;
}

std::vector<Reaction> orHome(std::vector<Reaction> reactions = {}) {
    return orElse(ReturningToBase, {fuelLow, damaged, homeLost}, std::move(reactions));
}

std::vector<Reaction> orFlee(std::vector<Reaction> reactions = {}) {
    return orElse(Fleeing, {fuelLow, damaged, siteGone}, std::move(reactions));
}

ExpectedTable aircraft(ExpectedTable table) {
    table[InBase] = {};
    table[ReturningToBase] = {{destinationReached, InBase}};
    return table;
}

ExpectedTable ufo(ExpectedTable table) {
    table[Fleeing] = {{timerFinished, LeavingEarth}};
    table[LeavingEarth] = {{timerFinished, Gone}};
    table[Gone] = {};
    return table;
}

/// The three states of a chase that ends by going back to `duty`.
ExpectedTable withChase(StateKind duty, auto orRetreat, ExpectedTable table) {
    table[Intercepting] = orRetreat({{inAttackRange, Dogfighting}, {preyGone, duty}, {preyTrackingLost, duty}});
    table[Shadowing] = orRetreat({{preyGone, duty}, {preyTrackingLost, duty}});
    table[Dogfighting] = orRetreat({{dogfightFinished, duty}, {preyGone, duty}, {preyTrackingLost, duty}});
    return table;
}

std::vector<Reaction> ufoDefending() {
    return orFlee({{dogfightFinished, MoveToPosition}, {preyGone, MoveToPosition}, {preyTrackingLost, MoveToPosition}});
}

TEST(MissionTable, Standby) {
    expectTable(MissionKind::Standby, aircraft({}));
}

TEST(MissionTable, Transfer) {
    expectTable(MissionKind::Transfer, aircraft({}));
}

TEST(MissionTable, Intercept) {
    expectTable(
        MissionKind::Intercept,
        aircraft({
            {Intercepting,
             orHome({{inAttackRange, Dogfighting}, {preyGone, ReturningToBase}, {preyTrackingLost, Searching}})},
            {Shadowing, orHome({{preyGone, ReturningToBase}, {preyTrackingLost, Searching}})},
            {Searching, orHome({{timerFinished, ReturningToBase}})},
            {Dogfighting, orHome({{dogfightFinished, ReturningToBase},
                                  {preyGone, ReturningToBase},
                                  {preyTrackingLost, ReturningToBase}})},
        }));
}

TEST(MissionTable, Patrol) {
    expectTable(MissionKind::Patrol,
                aircraft(withChase(
                    MoveToPosition, orHome,
                    {
                        {MoveToPosition, orHome({{destinationReached, Patrolling}, {dogfightStarted, Dogfighting}})},
                        {Patrolling, orHome({{timerFinished, ReturningToBase}, {dogfightStarted, Dogfighting}})},
                    })));
}

TEST(MissionTable, Escort) {
    expectTable(MissionKind::Escort, aircraft(withChase(Escorting, orHome, {{Escorting, orHome()}})));
}

TEST(MissionTable, Deploy) {
    expectTable(MissionKind::Deploy,
                aircraft({
                    {MoveToPosition, orHome({{destinationReached, Landed}, {siteGone, ReturningToBase}})},
                    {Landed, orElse(ReturningToBase, {timerFinished, siteGone, damaged, homeLost}, {})},
                }));
}

TEST(MissionTable, Survey) {
    expectTable(MissionKind::Survey,
                ufo({
                    {MoveToPosition, orFlee({{destinationReached, Searching}, {dogfightStarted, Dogfighting}})},
                    {Searching, orFlee({{timerFinished, LeavingEarth}, {dogfightStarted, Dogfighting}})},
                    {Dogfighting, ufoDefending()},
                }));
}

TEST(MissionTable, Land) {
    expectTable(MissionKind::Land,
                ufo({
                    {MoveToPosition, orFlee({{destinationReached, Landed}, {dogfightStarted, Dogfighting}})},
                    {Landed, orElse(Fleeing, {damaged, siteGone}, {{timerFinished, LeavingEarth}})},
                    {Dogfighting, ufoDefending()},
                }));
}

TEST(MissionTable, Hunt) {
    expectTable(
        MissionKind::Hunt,
        ufo(withChase(MoveToPosition, orFlee,
                      {
                          {MoveToPosition, orFlee({{destinationReached, Patrolling}, {dogfightStarted, Dogfighting}})},
                          {Patrolling, orFlee({{timerFinished, LeavingEarth}, {dogfightStarted, Dogfighting}})},
                      })));
}

TEST(MissionTable, Guard) {
    expectTable(MissionKind::Guard, ufo(withChase(Escorting, orFlee, {{Escorting, orFlee()}})));
}

static_assert(countOf<MissionKind> == 10, "a new mission needs its table test above");

TEST(MissionTable, EveryStateCanBeReachedAndNoRowIsHiddenByAnother) {
    for (const MissionKind kind : allOf<MissionKind>()) {
        const auto mission = makeMission(kind);
        std::set<StateKind> reached{mission->table().front().from};
        std::set<std::pair<StateKind, Outcome>> rows;
        for (const Transition& row : mission->table()) {
            EXPECT_TRUE(rows.emplace(row.from, row.outcome).second) << nameOf(kind) << ": " << nameOf(row.from);
            for (const Transition& step : mission->table()) {
                reached.insert(reached.contains(step.from) ? step.to : *reached.begin());
            }
        }
        for (const Transition& row : mission->table()) {
            EXPECT_TRUE(reached.contains(row.from)) << nameOf(kind) << ": " << nameOf(row.from);
        }
    }
}

} // namespace lw::geoscape::tables
