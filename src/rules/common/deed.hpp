/// What can be told of a soldier. Diaries are made of these, and traits and medals are earned by them.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

enum class Deed : std::uint8_t {
    // In the order of their claim to be one of a battle's moments.
    Rescued,
    NotRescued,
    Taken,
    SoleSurvivor,
    Fell,
    GreatKill,
    CarriedOut,
    SavedMate,
    Bereaved,
    TookAlive,
    TookCommand,
    ManyKills,
    WentDown,
    Bonded,
    Panicked,
    LedUnhurt,
    CloseKill,
    LongShot,
    FirstKill,
    Habit, ///< A trait changed what the soldier did.
    FirstBattle,
    MostKills,
    UnderFire,
    WasSaved,
    // What follows from deeds: a rank, a medal, a trait.
    Promoted,
    Decorated,
    Changed,
    // These are only counted.
    Fought,
    Killed,
    // The kinds of epitaph.
    EpitaphRecruit,
    EpitaphSaver,
    EpitaphFriend,
    EpitaphKiller,
    EpitaphVeteran,
    EpitaphPlain,
    EpitaphAircraft,
    EpitaphBase,
    EpitaphCaptive
};
constexpr auto namesOf(Deed /*tag*/) {
    return names("rescued", "not-rescued", "taken", "sole-survivor", "fell", "great-kill", "carried-out", "saved-mate",
                 "bereaved", "took-alive", "took-command", "many-kills", "went-down", "bonded", "panicked",
                 "led-unhurt", "close-kill", "long-shot", "first-kill", "habit", "first-battle", "most-kills",
                 "under-fire", "was-saved", "promoted", "decorated", "changed", "fought", "killed", "epitaph-recruit",
                 "epitaph-saver", "epitaph-friend", "epitaph-killer", "epitaph-veteran", "epitaph-plain",
                 "epitaph-aircraft", "epitaph-base", "epitaph-captive");
}

} // namespace lw::rules
