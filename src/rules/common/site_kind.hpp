/// The kinds of place where a battle is fought.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

enum class SiteKind : std::uint8_t { Crash, Landing, Terror, Outpost, Base, Finale };

constexpr auto namesOf(SiteKind /*tag*/) {
    return names("crash", "landing", "terror", "outpost", "base", "finale");
}

} // namespace lw::rules
