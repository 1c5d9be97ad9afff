/// The ways of fighting that the Overmind can learn to expect of the humans.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::rules {

enum class Habit : std::uint8_t {
    // On the ground. The first five are ways in which a hit can be dealt.
    Flanking,
    Explosives,
    Sniping,
    CloseQuarters,
    Ambush,
    NightRaids,
    Vehicles,
    // In the air.
    Missiles,
    Guns,
    Wings,
    ClosingIn,
    Crippling,
    Scrambling
};
constexpr auto namesOf(Habit /*tag*/) {
    return names("flanking", "explosives", "sniping", "close-quarters", "ambush", "night-raids", "vehicles", "missiles",
                 "guns", "wings", "closing-in", "crippling", "scrambling");
}

constexpr bool isWayOfHitting(Habit habit) {
    return habit <= Habit::Ambush;
}

enum class Front : std::uint8_t { Ground, Air };

constexpr Front frontOf(Habit habit) {
    return habit < Habit::Missiles ? Front::Ground : Front::Air;
}

using Habits = PerEnum<Habit, double>;

} // namespace lw::rules
