/// Finds a state by its name.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

namespace lw::geoscape {

const MissionState& stateOf(StateKind kind);

} // namespace lw::geoscape
