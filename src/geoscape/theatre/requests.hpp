/// Which requests the council makes, and which petitions it would hear. It goes by what the player knows.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Each day: those that have waited too long take their last option, and another may be made.
void raiseRequests(Theatre& theatre);

/// False once its bloc has left or come back, or the operation that it answers is no longer suspected.
bool stillStands(const Request& request, const Theatre& theatre);

/// One for each petition that applies, and each of the few blocs in most need of it.
std::vector<Request> petitionsIn(const Theatre& theatre);

} // namespace lw::geoscape
