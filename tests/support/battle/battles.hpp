/// Whole battles under the shipped rules or a mod's, and the traces that they leave.
#pragma once

#include "battle/battle.hpp"
#include "support/rules/shipped_rules.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace lw::test {

using BattleLog = std::vector<battle::Event>;

inline const rules::BattleRules& battleRules() {
    return shippedRules().battle;
}

inline battle::BattleSetup scenarioSetup(std::string_view id, std::uint64_t seed,
                                         battle::Tactic tactic = battle::Tactic::Auto,
                                         const rules::BattleRules& rules = battleRules()) {
    battle::BattleSetup setup = battle::setupFor(*rules.scenarios.find(id), {seed});
    setup.tactic = tactic;
    return setup;
}

inline battle::Battle aScenario(std::string_view id, std::uint64_t seed = 1) {
    return {battleRules(), scenarioSetup(id, seed)};
}

inline testing::AssertionResult succeeds(const battle::OrderVerdict& verdict) {
    return verdict ? testing::AssertionSuccess()
                   : testing::AssertionFailure()
                         << "refused with OrderProblem " << static_cast<int>(verdict.error().problem);
}

inline std::optional<battle::OrderProblem> problemOf(const battle::OrderVerdict& verdict) {
    return verdict ? std::nullopt : std::optional(verdict.error().problem);
}

/// Ticks until `reached` says so, and tells whether that came before the end.
template <class Reached>
bool runUntil(battle::Battle& battle, Reached reached) {
    while (!battle.finished() && !reached()) {
        battle.tick();
    }
    return !battle.finished();
}

inline bool runToPhase(battle::Battle& battle, battle::Phase phase) {
    return runUntil(battle, [&] { return battle.view().plan.phase == phase; });
}

inline void runFor(battle::Battle& battle, Duration span) {
    const Duration end = battle.elapsed() + span;
    runUntil(battle, [&] { return battle.elapsed() >= end; });
}

inline BattleLog fightOut(battle::Battle& battle) {
    runFor(battle, battle::timeLimit);
    return battle.takeAllEvents();
}

inline BattleLog traceOf(const battle::BattleSetup& setup, const rules::BattleRules& rules = battleRules()) {
    battle::Battle battle(rules, setup);
    return fightOut(battle);
}

template <class What>
std::vector<What> allOfKind(const BattleLog& trace) {
    std::vector<What> found;
    for (const battle::Event& event : trace) {
        if (const What* what = std::get_if<What>(&event.what)) {
            found.push_back(*what);
        }
    }
    return found;
}

inline std::vector<battle::Phase> squadPhases(const BattleLog& trace) {
    std::vector<battle::Phase> phases;
    for (const auto& began : allOfKind<battle::PhaseBegan>(trace)) {
        if (began.side == battle::Faction::Squad) {
            phases.push_back(began.phase);
        }
    }
    return phases;
}

inline std::vector<std::string> statesOf(const BattleLog& trace, battle::AgentId agent) {
    std::vector<std::string> states;
    for (const auto& entered : allOfKind<battle::StateEntered>(trace)) {
        if (entered.agent == agent) {
            states.push_back(entered.state);
        }
    }
    return states;
}

inline int shotsBy(const BattleLog& trace, battle::AgentId agent) {
    return static_cast<int>(std::ranges::count(allOfKind<battle::ShotFired>(trace), agent, &battle::ShotFired::agent));
}

/// The standard squad, in order.
inline constexpr battle::AgentId theLeader{1};
inline constexpr battle::AgentId theScout{2};
inline constexpr battle::AgentId firstBreach{3};
inline constexpr battle::AgentId secondBreach{4};
inline constexpr battle::AgentId firstCover{5};

} // namespace lw::test
