/// A new state and a new mission: an aircraft flies to a place, photographs it, and comes home.
#pragma once

#include "geoscape/craft/missions/custom_mission.hpp"

namespace recon {

using namespace lw;
using namespace lw::geoscape;

/// Circles the destination for twenty minutes. Like every state, it reports outcomes and names no other state.
class Photographing final : public MissionState {
public:
    static constexpr StateKind kind = customState(0);
    static constexpr std::string_view name = "photographing";

    void enter(Flight& flight, const Airspace& sky) const override {
        flight.steer(flight.orders.destination, flight.workingSpeed());
        flight.timer = sky.now() + 20min;
    }

    Outcome update(Flight& flight, const Airspace& sky) const override {
        return sky.enemyNear(flight.position, Km{300}) ? Outcome::BreakOff : Outcome::Stay;
    }

    bool isWork() const override { return true; }

    Outcome onTimerFinished() const override { return Outcome::Done; }
    Outcome onFuelLow() const override { return Outcome::BreakOff; }
};

/// Its table mixes the new state with three of the game's.
class ReconMission final : public CustomMission<AircraftMission, Photographing> {
public:
    std::string_view name() const override { return "recon"; }
    std::span<const Transition> table() const override { return rows; }

private:
    using enum StateKind;
    // clang-format off
    static constexpr auto rows = std::to_array<Transition>({
        {InBase,              Outcome::Launch,   MoveToPosition},
        {MoveToPosition,      Outcome::Arrived,  Photographing::kind},
        {MoveToPosition,      Outcome::BreakOff, ReturningToBase},
        {Photographing::kind, Outcome::Done,     ReturningToBase},
        {Photographing::kind, Outcome::BreakOff, ReturningToBase},
        {ReturningToBase,     Outcome::Launch,   ReturningToBase},
        {ReturningToBase,     Outcome::Arrived,  InBase},
    });
    // clang-format on
};

} // namespace recon
