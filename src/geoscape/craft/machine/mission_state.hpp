/// One thing that a craft can be doing. A state names no other: it returns an Outcome, and the mission's table says
/// what follows. Each craft has its own, made afresh whenever it enters the state. A state with data derives through
/// WithOwnFields, which saves it, and changes it in `note`.
#pragma once

#include "core/own_fields.hpp"
#include "geoscape/craft/machine/craft_events.hpp"
#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

class MissionState : public ICraftEvents, public OwnFields {
public:
    virtual void enter(Flight& /*flight*/, const Airspace& /*sky*/) const {}

    /// Where a state changes its own data. Called before `enter`, and before each `update`.
    virtual void note(const Flight& /*flight*/, const Airspace& /*sky*/) {}
    /// Called before the craft moves, on every tick that is run.
    virtual Outcome update(Flight& /*flight*/, const Airspace& /*sky*/) const { return Outcome::Stay; }

    /// If false, the craft forgets its prey on entering this state.
    virtual bool keepsPrey() const { return false; }

    /// If true, leaving this state with Outcome::Done and no prey accomplishes the mission.
    virtual bool isWork() const { return false; }
};

} // namespace lw::geoscape
