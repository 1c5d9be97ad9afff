/// The Overmind's countermeasures as the humans meet them.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Those that it has adopted, and that research has not overcome.
std::vector<Ref<rules::CountermeasureRule>> countermeasuresInForce(const Theatre& theatre);

/// How every UFO handles because of them.
rules::Handling handlingOfUfos(const Theatre& theatre);

/// Each sweep: fits the UFOs with them.
void refitUfos(Theatre& theatre);

/// None stays secret: tells the player how they differ from `before`.
void announceCountermeasures(Theatre& theatre, std::span<const Ref<rules::CountermeasureRule>> before);

} // namespace lw::geoscape
