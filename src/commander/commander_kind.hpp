/// Who gives the commands.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::commander {

/// `Idle` places a base and after that only closes the debriefings of base defences.
enum class CommanderKind : std::uint8_t { Standard, Idle, Person };
constexpr auto namesOf(CommanderKind /*tag*/) {
    return names("standard", "idle", "person");
}

} // namespace lw::commander
