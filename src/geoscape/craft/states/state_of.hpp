/// Makes one of the game's own states from its kind.
#pragma once

#include "geoscape/craft/machine/mission_state.hpp"

#include <memory>

namespace lw::geoscape {

std::unique_ptr<MissionState> stateOf(StateKind kind);

} // namespace lw::geoscape
