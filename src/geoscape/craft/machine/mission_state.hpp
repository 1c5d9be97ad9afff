/// One thing that a craft can be doing. A state names no other: it returns an Outcome, and the mission's table says
/// what follows. It keeps no data either, since what changes is in the Flight; so one instance serves every craft,
/// none is destroyed while it runs, and a save needs only its name.
#pragma once

#include "geoscape/craft/machine/craft_events.hpp"
#include "geoscape/craft/machine/flight.hpp"

namespace lw::geoscape {

class MissionState : public ICraftEvents {
public:
    virtual void enter(Flight& /*flight*/, const Airspace& /*sky*/) const {}

    /// Called before the craft moves, on every tick that is run.
    virtual Outcome update(Flight& /*flight*/, const Airspace& /*sky*/) const { return Outcome::Stay; }

    /// On entering a state that does not, the craft forgets its prey.
    virtual bool keepsPrey() const { return false; }
};

} // namespace lw::geoscape
