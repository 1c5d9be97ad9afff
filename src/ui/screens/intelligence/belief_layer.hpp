/// The Overmind's beliefs on the globe.
#pragma once

#include "campaign/views/intelligence.hpp"
#include "ui/globe/scene.hpp"

namespace lw::ui {

/// Where it puts a base, its outposts, and the losses that it remembers.
void addBeliefs(GlobeScene& scene, const campaign::BeliefView& believed);

/// Noon at an equinox over this longitude. The true sun would flicker as the days run by.
GameTime noonOver(Degrees longitude);

} // namespace lw::ui
