/// How the player likes to watch a battle. It is kept with the settings.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::ui::battlefield {

/// What can pause a battle automatically.
enum class PauseTrigger : std::uint8_t { Contact, Casualty, Go };
constexpr auto namesOf(PauseTrigger /*tag*/) {
    return names("contact", "casualty", "go");
}

struct Overlays {
    bool plan = true;
    bool states = false;
    bool sight = false;
};

struct BattlePreferences {
    PerEnum<PauseTrigger, bool> pausesOn;
    Overlays overlays;
    bool hurries = true; ///< Quiet stretches run faster.
};

} // namespace lw::ui::battlefield
