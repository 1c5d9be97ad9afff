/// Everything that can happen to a craft. A state or a mission overrides only the events that it cares about.
#pragma once

#include "geoscape/craft/machine/terms.hpp"

namespace lw::geoscape {

class ICraftEvents {
public:
    virtual ~ICraftEvents() = default;

    virtual Outcome onDestinationReached() const { return Outcome::Stay; }
    virtual Outcome onTimerFinished() const { return Outcome::Stay; }
    virtual Outcome onFuelLow() const { return Outcome::Stay; }
    virtual Outcome onPreyGone() const { return Outcome::Stay; }
    virtual Outcome onPreyTrackingLost() const { return Outcome::Stay; }
    virtual Outcome onInAttackRange() const { return Outcome::Stay; }
    virtual Outcome onDogfightStarted() const { return Outcome::Stay; }
    virtual Outcome onDogfightFinished() const { return Outcome::Stay; }

    /// It has taken more damage than its pilot will bear.
    virtual Outcome onDamaged() const { return Outcome::Stay; }

    /// What it was sent to is no longer there, or its task was called off.
    virtual Outcome onSiteGone() const { return Outcome::Stay; }

    /// Its base has fallen, and it has been given another.
    virtual Outcome onHomeLost() const { return Outcome::Stay; }
    virtual Outcome onCraftDestroyed() const { return Outcome::Stay; }
};

using CraftEvent = Outcome (ICraftEvents::*)() const;

} // namespace lw::geoscape
