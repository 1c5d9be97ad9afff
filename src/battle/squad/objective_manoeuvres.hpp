/// The manoeuvres that are about an objective and not an enemy: the Approach to it, Securing it, and the Extraction.
/// Each `continue` is false once its manoeuvre is over.
#pragma once

#include "battle/squad/squad_control.hpp"

namespace lw::battle {

/// Whether the team is near enough to its aim for the Approach to be over.
bool hasClosedIn(const SquadControl& control);

/// By legs, closing up after each. The tempo says how long they are, and how the way is chosen.
void beginApproach(SquadControl& control);
bool continueApproach(SquadControl& control);

/// A pair goes to the spot, and the rest watch outwards. A side that sneaks sends only the pair.
void beginSecuring(SquadControl& control);
bool continueSecuring(SquadControl& control);

/// Everyone fights their way to the transport with the fallen, and they board together.
void beginExtraction(SquadControl& control);
bool continueExtraction(SquadControl& control);

} // namespace lw::battle
