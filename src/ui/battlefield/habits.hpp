/// How the player likes to watch a battle. It outlasts each one.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::ui::battlefield {

enum class Alarm : std::uint8_t { Contact, Casualty, Go };
constexpr auto namesOf(Alarm /*tag*/) {
    return names("contact", "casualty", "go");
}

struct Overlays {
    bool plan = true;
    bool states = false;
    bool sight = false;
};

struct Habits {
    PerEnum<Alarm, bool> stopsFor;
    Overlays overlays;
};

} // namespace lw::ui::battlefield
