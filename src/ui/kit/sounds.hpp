/// What a screen can ask to be heard. Each is a file of that name in data/sounds.
#pragma once

#include "core/names.hpp"

#include <cstdint>
#include <vector>

namespace lw::ui {

/// Each has its own volume.
enum class Bus : std::uint8_t { Alerts, Interface, Combat, Ambience };
constexpr auto namesOf(Bus /*tag*/) {
    return names("alerts", "interface", "combat", "ambience");
}

// clang-format off
enum class Cue : std::uint8_t {
    Contact, Warning, GoodNews, BadNews, Note, Victory, Defeat,
    Click, Refusal, Launch,
    Radio, Rifle, HeavyGun, Beam, Dirge, Strike, Rocket, Blast, Fall,
};
// clang-format on
constexpr auto namesOf(Cue /*tag*/) {
    return names("contact", "warning", "good-news", "bad-news", "note", "victory", "defeat", "click", "refusal",
                 "launch", "radio", "rifle", "heavy-gun", "beam", "dirge", "strike", "rocket", "blast", "fall");
}

constexpr Bus busOf(Cue cue) {
    if (cue < Cue::Click) {
        return Bus::Alerts;
    }
    return cue < Cue::Radio ? Bus::Interface : Bus::Combat;
}

enum class Ambience : std::uint8_t { Room, Wind, Night, Rain };
constexpr auto namesOf(Ambience /*tag*/) {
    return names("room", "wind", "night", "rain");
}

struct Sound {
    Cue cue{};
    float loudness = 1;
    float pan = 0; ///< From -1, all to the left, to 1.
};

/// What one pass asks for.
struct Soundtrack {
    std::vector<Sound> sounds;
    Ambience ambience = Ambience::Room;
};

} // namespace lw::ui
