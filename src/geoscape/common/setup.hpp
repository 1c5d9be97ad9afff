/// The choices that a campaign starts from, and how it can stand.
#pragma once

#include "core/names.hpp"
#include "core/random.hpp"
#include "core/ref.hpp"

namespace lw::rules {
struct Difficulty;
}

namespace lw::geoscape {

/// `Scripted` is the baseline: the same budget and tasks, chosen by fixed weights.
enum class OvermindKind : std::uint8_t { Adaptive, Scripted };
constexpr auto namesOf(OvermindKind /*tag*/) {
    return names("adaptive", "scripted");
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

enum class Defeat : std::uint8_t { BasesLost, BlocsLeft, Debt };
constexpr auto namesOf(Defeat /*tag*/) {
    return names("bases-lost", "blocs-left", "debt");
}

/// The work that the player can hand to the computer.
enum class Department : std::uint8_t { Interception, Research, Supply };
constexpr auto namesOf(Department /*tag*/) {
    return names("interception", "research", "supply");
}

} // namespace lw::geoscape
