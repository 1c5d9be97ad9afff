/// Who gives the commands.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::commander {

/// `Idle` places a base and after that only closes the debriefings of base defences. `Tactician` is `Standard`,
/// but picks each battle's plan from its briefing. The last four are the styles of play.
enum class CommanderKind : std::uint8_t { Standard, Idle, Person, Tactician, Air, Ground, Science, Wide };
constexpr auto namesOf(CommanderKind /*tag*/) {
    return names("standard", "idle", "person", "tactician", "air", "ground", "science", "wide");
}

} // namespace lw::commander
