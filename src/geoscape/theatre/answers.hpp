/// What follows from the answer to a request or a petition.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// The soldier whom an option would lend: the most experienced who is fit and at the first base. Null if none is.
const Soldier* soldierToLend(const Humans& humans, GameTime now);

/// All but the money, which is charged as for any command. It takes as much as there is of what it asks for.
void answerRequest(Theatre& theatre, const Request& request, const rules::RequestOption& option);

} // namespace lw::geoscape
