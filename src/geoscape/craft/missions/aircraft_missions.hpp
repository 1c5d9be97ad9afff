/// The missions of human aircraft. Each row reads: from, outcome, to.
#pragma once

#include "geoscape/craft/missions/mission.hpp"

namespace lw::geoscape {

class AircraftMission : public Mission {
public:
    Outcome onHomeLost() const override { return Outcome::BreakOff; }
};

/// Waits in its base, flying there first if it is away.
class StandbyMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Standby; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

/// Chases one UFO and fights it.
class InterceptMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Intercept; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,          Outcome::Launch,    Intercepting},
        {Intercepting,    Outcome::Engage,    Dogfighting},
        {Intercepting,    Outcome::Hold,      Shadowing},
        {Intercepting,    Outcome::LostTrack, Searching},
        {Intercepting,    Outcome::ChaseOver, ReturningToBase},
        {Intercepting,    Outcome::BreakOff,  ReturningToBase},
        {Shadowing,       Outcome::Found,     Intercepting},
        {Shadowing,       Outcome::LostTrack, Searching},
        {Shadowing,       Outcome::ChaseOver, ReturningToBase},
        {Shadowing,       Outcome::BreakOff,  ReturningToBase},
        {Dogfighting,     Outcome::ChaseOver, ReturningToBase},
        {Dogfighting,     Outcome::BreakOff,  ReturningToBase},
        {Searching,       Outcome::Found,     Intercepting},
        {Searching,       Outcome::Done,      ReturningToBase},
        {Searching,       Outcome::BreakOff,  ReturningToBase},
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

/// Holds a station, and comes back to it after each chase.
class PatrolMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Patrol; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,          Outcome::Launch,    MoveToPosition},
        {MoveToPosition,  Outcome::Arrived,   Patrolling},
        {MoveToPosition,  Outcome::Attacked,  Dogfighting},
        {MoveToPosition,  Outcome::BreakOff,  ReturningToBase},
        {Patrolling,      Outcome::Found,     Intercepting},
        {Patrolling,      Outcome::Attacked,  Dogfighting},
        {Patrolling,      Outcome::Done,      ReturningToBase},
        {Patrolling,      Outcome::BreakOff,  ReturningToBase},
        {Intercepting,    Outcome::Engage,    Dogfighting},
        {Intercepting,    Outcome::Hold,      Shadowing},
        {Intercepting,    Outcome::LostTrack, MoveToPosition},
        {Intercepting,    Outcome::ChaseOver, MoveToPosition},
        {Intercepting,    Outcome::BreakOff,  ReturningToBase},
        {Shadowing,       Outcome::Found,     Intercepting},
        {Shadowing,       Outcome::LostTrack, MoveToPosition},
        {Shadowing,       Outcome::ChaseOver, MoveToPosition},
        {Shadowing,       Outcome::BreakOff,  ReturningToBase},
        {Dogfighting,     Outcome::ChaseOver, MoveToPosition},
        {Dogfighting,     Outcome::BreakOff,  ReturningToBase},
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

/// Guards another aircraft until that one is home.
class EscortMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Escort; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,          Outcome::Launch,    Escorting},
        {Escorting,       Outcome::Found,     Intercepting},
        {Escorting,       Outcome::Done,      ReturningToBase},
        {Escorting,       Outcome::BreakOff,  ReturningToBase},
        {Intercepting,    Outcome::Engage,    Dogfighting},
        {Intercepting,    Outcome::Hold,      Shadowing},
        {Intercepting,    Outcome::LostTrack, Escorting},
        {Intercepting,    Outcome::ChaseOver, Escorting},
        {Intercepting,    Outcome::BreakOff,  ReturningToBase},
        {Shadowing,       Outcome::Found,     Intercepting},
        {Shadowing,       Outcome::LostTrack, Escorting},
        {Shadowing,       Outcome::ChaseOver, Escorting},
        {Shadowing,       Outcome::BreakOff,  ReturningToBase},
        {Dogfighting,     Outcome::ChaseOver, Escorting},
        {Dogfighting,     Outcome::BreakOff,  ReturningToBase},
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

/// Carries a squad to a site. It presses on under attack until it is badly hurt.
class DeployMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Deploy; }
    std::span<const Transition> table() const override { return rows; }
    Outcome onSiteGone() const override { return Outcome::BreakOff; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,          Outcome::Launch,    MoveToPosition},
        {MoveToPosition,  Outcome::Arrived,   Landed},
        {MoveToPosition,  Outcome::BreakOff,  ReturningToBase},
        {Landed,          Outcome::Done,      ReturningToBase},
        {Landed,          Outcome::BreakOff,  ReturningToBase},
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

/// Flies to the base that has just become its home.
class TransferMission final : public AircraftMission {
public:
    MissionKind kind() const override { return MissionKind::Transfer; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,          Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Launch,    ReturningToBase},
        {ReturningToBase, Outcome::Arrived,   InBase},
    });
    // clang-format on
};

} // namespace lw::geoscape
