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

/// `start()` gives a new Sortie on the mission under test.
void expectTableOf(const auto& start, ExpectedTable table) {
    table[StateKind::Crashed] = {};
    const Sortie first = start();
    const Mission& mission = first.mission();
    std::set<std::string_view> states;
    for (const Transition& row : mission.transitions()) {
        states.insert({mission.nameOfState(row.from), mission.nameOfState(row.to)});
    }
    std::set<std::string_view> listed;
    for (const auto& [state, reactions] : table) {
        listed.insert(mission.nameOfState(state));
        for (const auto& [event, name] : events::all) {
            Sortie sortie = start().in(state);
            sortie.receives(event);
            const StateKind expected = expectedAfter(state, event, reactions);
            EXPECT_TRUE(sortie.state() == expected)
                << "in " << mission.nameOfState(state) << ", on " << name << ": expected "
                << mission.nameOfState(expected) << ", but it is in " << mission.nameOfState(sortie.state());
        }
    }
    EXPECT_EQ(listed, states) << "the test must list exactly the states of the mission";
}

inline void expectTable(MissionKind mission, ExpectedTable table) {
    expectTableOf([&] { return Sortie(mission); }, std::move(table));
}

template <std::derived_from<Mission> MissionClass>
void expectTable(ExpectedTable table) {
    expectTableOf([] { return Sortie::of<MissionClass>(); }, std::move(table));
}

} // namespace lw::geoscape
