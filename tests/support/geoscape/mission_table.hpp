/// Checks a mission against its whole table: every event in every state.
#pragma once

#include "support/geoscape/sortie.hpp"

#include <set>

namespace lw::geoscape {

struct Reaction {
    CraftEvent event;
    StateKind next;
};

/// What changes each state of a mission. Any event that is not listed must be ignored, but for being destroyed, which
/// must lead to Crashed from every state that is not final.
using ExpectedTable = std::map<StateKind, std::vector<Reaction>>;

namespace events {
inline constexpr CraftEvent destinationReached = &ICraftEvents::onDestinationReached;
inline constexpr CraftEvent timerFinished = &ICraftEvents::onTimerFinished;
inline constexpr CraftEvent fuelLow = &ICraftEvents::onFuelLow;
inline constexpr CraftEvent preyGone = &ICraftEvents::onPreyGone;
inline constexpr CraftEvent preyTrackingLost = &ICraftEvents::onPreyTrackingLost;
inline constexpr CraftEvent inAttackRange = &ICraftEvents::onInAttackRange;
inline constexpr CraftEvent dogfightStarted = &ICraftEvents::onDogfightStarted;
inline constexpr CraftEvent dogfightFinished = &ICraftEvents::onDogfightFinished;
inline constexpr CraftEvent damaged = &ICraftEvents::onDamaged;
inline constexpr CraftEvent siteGone = &ICraftEvents::onSiteGone;
inline constexpr CraftEvent homeLost = &ICraftEvents::onHomeLost;
inline constexpr CraftEvent craftDestroyed = &ICraftEvents::onCraftDestroyed;

inline constexpr auto all =
    std::to_array<std::pair<CraftEvent, const char*>>({{destinationReached, "destination reached"},
                                                       {timerFinished, "timer finished"},
                                                       {fuelLow, "fuel low"},
                                                       {preyGone, "prey gone"},
                                                       {preyTrackingLost, "prey tracking lost"},
                                                       {inAttackRange, "in attack range"},
                                                       {dogfightStarted, "dogfight started"},
                                                       {dogfightFinished, "dogfight finished"},
                                                       {damaged, "damaged"},
                                                       {siteGone, "site gone"},
                                                       {homeLost, "home lost"},
                                                       {craftDestroyed, "craft destroyed"}});
} // namespace events

inline StateKind expectedAfter(StateKind state, CraftEvent event, const std::vector<Reaction>& reactions) {
    if (event == events::craftDestroyed && state != StateKind::Gone) {
        return StateKind::Crashed;
    }
    const auto listed = std::ranges::find(reactions, event, &Reaction::event);
    return listed == reactions.end() ? state : listed->next;
}

inline void expectTable(MissionKind mission, ExpectedTable table) {
    table[StateKind::Crashed] = {};
    std::set<StateKind> states;
    for (const Transition& row : makeMission(mission)->transitions()) {
        states.insert({row.from, row.to});
    }
    std::set<StateKind> listed;
    for (const auto& [state, reactions] : table) {
        listed.insert(state);
        for (const auto& [event, name] : events::all) {
            Sortie sortie = Sortie(mission).in(state);
            sortie.receives(event);
            EXPECT_EQ(sortie.state(), expectedAfter(state, event, reactions))
                << "in " << nameOf(state) << ", on " << name;
        }
    }
    EXPECT_EQ(listed, states) << "the test must list exactly the states of the mission";
}

} // namespace lw::geoscape
