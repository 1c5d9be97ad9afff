/// What a screen can ask to be heard. Each is a file of that name in data/sounds.
#pragma once

#include "core/names.hpp"

#include <cstdint>
#include <vector>

namespace lw::ui {

/// Each has its own volume.
enum class Bus : std::uint8_t { Alerts, Interface, Combat, Ambience, Music };
constexpr auto namesOf(Bus /*tag*/) {
    return names("alerts", "interface", "combat", "ambience", "music");
}

// clang-format off
enum class Cue : std::uint8_t {
    Contact, Warning, GoodNews, BadNews, Note, Victory, Defeat, Reveal,
    Click, Refusal, Launch,
    Radio, Rifle, HeavyGun, Beam, Dirge, Strike, Rocket, Blast, Fall,
    Shotgun, MachineGun, Coil, Ember, Needle, Horn, Missile, AirGun, Flare, AirHit, WreckFall,
    VoiceTrooper, VoiceRobed, VoiceCrawler, VoiceShambler, VoiceWalker, VoiceWraith, VoiceBrute, VoiceOfficer,
    VoiceGrowth,
};
// clang-format on
constexpr auto namesOf(Cue /*tag*/) {
    return names("contact", "warning", "good-news", "bad-news", "note", "victory", "defeat", "reveal", "click",
                 "refusal", "launch", "radio", "rifle", "heavy-gun", "beam", "dirge", "strike", "rocket", "blast",
                 "fall", "shotgun", "machine-gun", "coil", "ember", "needle", "horn", "missile", "air-gun", "flare",
                 "air-hit", "wreck-fall", "voice-trooper", "voice-robed", "voice-crawler", "voice-shambler",
                 "voice-walker", "voice-wraith", "voice-brute", "voice-officer", "voice-growth");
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

/// Each is an Ogg file of that name in data/music.
enum class Music : std::uint8_t { Title, Calm, Threat, Base, Approach, Fight, Finale, Victory, Defeat };
constexpr auto namesOf(Music /*tag*/) {
    return names("title", "calm", "threat", "base", "approach", "fight", "finale", "victory", "defeat");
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
    Music music = Music::Title;
};

} // namespace lw::ui
