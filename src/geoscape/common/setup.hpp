/// The choices that a campaign starts from, and how it can stand.
#pragma once

#include "core/names.hpp"
#include "core/random.hpp"
#include "core/ref.hpp"

namespace lw::rules {
struct Difficulty;
}

namespace lw::geoscape {

/// `Scripted` is the baseline: the same budget and tasks, chosen by fixed weights. `Forgetful` is `Adaptive`, but
/// adopts no countermeasures.
enum class OvermindKind : std::uint8_t { Adaptive, Scripted, Forgetful };
constexpr auto namesOf(OvermindKind /*tag*/) {
    return names("adaptive", "scripted", "forgetful");
}

struct Setup {
    Seed seed;
    Ref<rules::Difficulty> difficulty;
    OvermindKind overmind = OvermindKind::Adaptive;

    void serialize(auto& archive, unsigned /*version*/) { fields(archive, seed, difficulty, overmind); }
};

enum class Standing : std::uint8_t { Running, Won, Lost };
constexpr auto namesOf(Standing /*tag*/) {
    return names("running", "won", "lost");
}

enum class Defeat : std::uint8_t { BasesLost, BlocsLeft, Debt, Design };
constexpr auto namesOf(Defeat /*tag*/) {
    return names("bases-lost", "blocs-left", "debt", "design");
}

/// The work that the player can hand to the computer.
enum class Department : std::uint8_t { Interception, Research, Supply };
constexpr auto namesOf(Department /*tag*/) {
    return names("interception", "research", "supply");
}

/// Which UFOs a base's aircraft go after unbidden: none, the routine ones, or all.
enum class Scramble : std::uint8_t { Never, Routine, Always };
constexpr auto namesOf(Scramble /*tag*/) {
    return names("never", "routine", "always");
}

struct StandingOrders {
    Scramble scramble = Scramble::Routine;
    bool escorts = false; ///< An interceptor flies with each transport, for as far as it can.

    friend bool operator==(const StandingOrders&, const StandingOrders&) = default;
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, scramble, escorts); }
};

} // namespace lw::geoscape
