/// What follows when a research topic ends.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Gives what the topic brings, and notes the facts of the campaign that its report will tell of.
void discover(Theatre& theatre, const rules::TopicRule& topic);

} // namespace lw::geoscape
