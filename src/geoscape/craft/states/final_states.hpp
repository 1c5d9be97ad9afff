/// The two final states. A craft is removed at the end of the tick on which it enters either.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

class FinalState : public MissionState {
public:
    void enter(Flight& flight, const Airspace& /*sky*/) const override { flight.posture = Posture::Absent; }
};

class Crashed final : public FinalState {
public:
    static constexpr StateKind kind = StateKind::Crashed;
};

class Gone final : public FinalState {
public:
    static constexpr StateKind kind = StateKind::Gone;
};

} // namespace lw::geoscape
