/// The part of a battle that one side may use, whether its leader is deciding or one of its members.
#pragma once

#include "battle/comms/blackboard.hpp"
#include "battle/comms/events.hpp"
#include "battle/field/paths.hpp"

namespace lw::battle {

struct SideContext {
    const Field& field; ///< As the side last saw it.
    Pathfinder& pathfinder;
    Blackboard& board;
    EventRecorder events;
    Duration now;
};

} // namespace lw::battle
