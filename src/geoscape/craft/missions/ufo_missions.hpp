/// The missions of UFOs. Each row reads: from, outcome, to.
#pragma once

#include "geoscape/craft/missions/mission.hpp"

namespace lw::geoscape {

class UfoMission : public Mission {
public:
    Outcome onSiteGone() const override { return Outcome::BreakOff; }
};

/// Looks over the ground around a place.
class SurveyMission final : public UfoMission {
public:
    MissionKind kind() const override { return MissionKind::Survey; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {MoveToPosition,  Outcome::Arrived,   Searching},
        {MoveToPosition,  Outcome::Attacked,  Dogfighting},
        {MoveToPosition,  Outcome::BreakOff,  Fleeing},
        {Searching,       Outcome::Done,      LeavingEarth},
        {Searching,       Outcome::Attacked,  Dogfighting},
        {Searching,       Outcome::BreakOff,  Fleeing},
        {Dogfighting,     Outcome::ChaseOver, MoveToPosition},
        {Dogfighting,     Outcome::BreakOff,  Fleeing},
        {Fleeing,         Outcome::Done,      LeavingEarth},
        {LeavingEarth,    Outcome::Done,      Gone},
    });
    // clang-format on
};

/// Lands at a place and works there.
class LandMission final : public UfoMission {
public:
    MissionKind kind() const override { return MissionKind::Land; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {MoveToPosition,  Outcome::Arrived,   Landed},
        {MoveToPosition,  Outcome::Attacked,  Dogfighting},
        {MoveToPosition,  Outcome::BreakOff,  Fleeing},
        {Landed,          Outcome::Done,      LeavingEarth},
        {Landed,          Outcome::BreakOff,  Fleeing},
        {Dogfighting,     Outcome::ChaseOver, MoveToPosition},
        {Dogfighting,     Outcome::BreakOff,  Fleeing},
        {Fleeing,         Outcome::Done,      LeavingEarth},
        {LeavingEarth,    Outcome::Done,      Gone},
    });
    // clang-format on
};

/// Lies in wait for aircraft.
class HuntMission final : public UfoMission {
public:
    MissionKind kind() const override { return MissionKind::Hunt; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {MoveToPosition,  Outcome::Arrived,   Patrolling},
        {MoveToPosition,  Outcome::Attacked,  Dogfighting},
        {MoveToPosition,  Outcome::BreakOff,  Fleeing},
        {Patrolling,      Outcome::Found,     Intercepting},
        {Patrolling,      Outcome::Attacked,  Dogfighting},
        {Patrolling,      Outcome::Done,      LeavingEarth},
        {Patrolling,      Outcome::BreakOff,  Fleeing},
        {Intercepting,    Outcome::Engage,    Dogfighting},
        {Intercepting,    Outcome::Hold,      Shadowing},
        {Intercepting,    Outcome::LostTrack, MoveToPosition},
        {Intercepting,    Outcome::ChaseOver, MoveToPosition},
        {Intercepting,    Outcome::BreakOff,  Fleeing},
        {Shadowing,       Outcome::Found,     Intercepting},
        {Shadowing,       Outcome::LostTrack, MoveToPosition},
        {Shadowing,       Outcome::ChaseOver, MoveToPosition},
        {Shadowing,       Outcome::BreakOff,  Fleeing},
        {Dogfighting,     Outcome::ChaseOver, MoveToPosition},
        {Dogfighting,     Outcome::BreakOff,  Fleeing},
        {Fleeing,         Outcome::Done,      LeavingEarth},
        {LeavingEarth,    Outcome::Done,      Gone},
    });
    // clang-format on
};

/// Escorts another UFO until that one is gone.
class GuardMission final : public UfoMission {
public:
    MissionKind kind() const override { return MissionKind::Guard; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {Escorting,       Outcome::Found,     Intercepting},
        {Escorting,       Outcome::Done,      LeavingEarth},
        {Escorting,       Outcome::BreakOff,  Fleeing},
        {Intercepting,    Outcome::Engage,    Dogfighting},
        {Intercepting,    Outcome::Hold,      Shadowing},
        {Intercepting,    Outcome::LostTrack, Escorting},
        {Intercepting,    Outcome::ChaseOver, Escorting},
        {Intercepting,    Outcome::BreakOff,  Fleeing},
        {Shadowing,       Outcome::Found,     Intercepting},
        {Shadowing,       Outcome::LostTrack, Escorting},
        {Shadowing,       Outcome::ChaseOver, Escorting},
        {Shadowing,       Outcome::BreakOff,  Fleeing},
        {Dogfighting,     Outcome::ChaseOver, Escorting},
        {Dogfighting,     Outcome::BreakOff,  Fleeing},
        {Fleeing,         Outcome::Done,      LeavingEarth},
        {LeavingEarth,    Outcome::Done,      Gone},
    });
    // clang-format on
};

} // namespace lw::geoscape
