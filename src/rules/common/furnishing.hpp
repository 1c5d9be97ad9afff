/// How a facility's room looks in a battle. To the battle it is all the same low cover.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

/// `Drums` come with a landing pad.
enum class Furnishing : std::uint8_t { Crates, Bunks, Terminals, Drums };
constexpr auto namesOf(Furnishing /*tag*/) {
    return names("crates", "bunks", "terminals", "drums");
}

} // namespace lw::rules
