/// The scientists' work, and what follows when a topic ends.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// A topic that ends may bring money, calm the blocs and open the finale, and its report quotes the whole campaign.
void researchForAnHour(Theatre& theatre);

} // namespace lw::geoscape
