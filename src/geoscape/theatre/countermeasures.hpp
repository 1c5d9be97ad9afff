/// The Overmind's countermeasures as the humans meet them.
#pragma once

#include "geoscape/theatre/theatre.hpp"

namespace lw::geoscape {

/// Those that it has adopted, and that research has not overcome.
std::vector<Ref<rules::CountermeasureRule>> countermeasuresInForce(const Theatre& theatre);

/// Those of them that a squad would meet in a battle. What answers night raids is brought out only at night.
std::vector<Ref<rules::CountermeasureRule>> countermeasuresOnTheGround(const Theatre& theatre, bool night);

/// How every UFO handles because of them.
rules::Handling handlingOfUfos(const Theatre& theatre);

/// Each sweep: fits the UFOs with them.
void refitUfos(Theatre& theatre);

/// None stays secret: tells the player how they differ from `before`.
void announceCountermeasures(Theatre& theatre, std::span<const Ref<rules::CountermeasureRule>> before);

} // namespace lw::geoscape
