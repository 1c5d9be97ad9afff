/// Everything that has a key which the player can change.
#pragma once

#include "core/names.hpp"

#include <cstdint>

namespace lw::ui {

/// Where an action's key works. `Maps` are the globe, the field and the review.
enum class Scope : std::uint8_t { Everywhere, Maps, Globe, Centre, Battle, Review };
constexpr auto namesOf(Scope /*tag*/) {
    return names("Everywhere", "Time and view", "The globe", "Bases", "Battle", "Campaign review");
}

// clang-format off
enum class Action : std::uint8_t {
    Help, Options, Quicksave, Quickload, Fullscreen, Mute,
    Pause, Speed1, Speed2, Speed3, Speed4, Speed5, PanUp, PanLeft, PanDown, PanRight, ZoomIn, ZoomOut,
    NextEvent, NextContact, NextAircraft, PanicLayer, Bases, GlobeResearch, Intelligence, WarRoom,
    BackToGlobe, Overview, Facilities, Hangars, Staff, Soldiers, Loadouts, Supplies, Manufacture, Research, Funding,
    Accounts, Encyclopedia, Memorial, Rename, Demolish, Base1, Base2, Base3, Base4, Base5, Base6, Base7, Base8,
    SelectAll, SelectCover, SelectBreach, NextSoldier, Run, Walk, Fire, Stand, Crouch, Prone, HandBack, Hold, Go,
    LeaderDecides, SkipBattle, Follow, ShowPlan, ShowStates, ShowSight, TakeCover, Watch, Suppress, Stack, Team1, Team2, Team3, CodeA, CodeB, CodeC, LevelUp, LevelDown, AutomaticLevels,
    Earlier, Later,
};
// clang-format on
constexpr auto namesOf(Action /*tag*/) {
    return names("help", "options", "quicksave", "quickload", "fullscreen", "mute", "pause", "speed-1", "speed-2",
                 "speed-3", "speed-4", "speed-5", "pan-up", "pan-left", "pan-down", "pan-right", "zoom-in", "zoom-out",
                 "next-event", "next-contact", "next-aircraft", "panic-layer", "bases", "globe-research",
                 "intelligence", "war-room", "back-to-globe", "overview", "facilities", "hangars", "staff", "soldiers",
                 "loadouts", "supplies", "manufacture", "research", "funding", "accounts", "encyclopedia", "memorial",
                 "rename", "demolish", "base-1", "base-2", "base-3", "base-4", "base-5", "base-6", "base-7", "base-8",
                 "select-all", "select-cover", "select-breach", "next-soldier", "run", "walk", "fire", "stand",
                 "crouch", "prone", "hand-back", "hold", "go", "leader-decides", "skip-battle", "follow", "show-plan",
                 "show-states", "show-sight", "take-cover", "watch", "suppress", "stack", "team-1", "team-2", "team-3",
                 "code-a", "code-b", "code-c", "level-up", "level-down", "automatic-levels", "earlier", "later");
}

/// The action so many places after `first`, for those that are numbered.
constexpr Action actionAfter(Action first, int places) {
    return static_cast<Action>(static_cast<int>(first) + places);
}

} // namespace lw::ui
