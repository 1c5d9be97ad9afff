/// The outline and the dark bulk of the hair, on which every style is built. `volume` is its thickness.
#pragma once

#include "ui/portraits/locks.hpp"

namespace lw::ui::portraits {

HairMass massAround(const Features& face, float volume);

/// A place on the outline of hair of that thickness. The angle is in radians, clockwise from the top.
Point onOutline(const Features& face, float angle, float volume);

/// The place on the hairline that lies towards that point of the outline.
Point onHairline(const Features& face, float angle);

/// The dark hair behind the head, which shows in whatever gaps the locks leave.
void paintBackOfHead(Layer& layer, const Features& face);

/// Fills the hair's outline with its darkest shade.
void paintUnderHair(Layer& layer, const Features& face, float volume);

/// The hair that shows, in shadow, on both sides of the neck.
void paintNape(Layer& layer, const Features& face, float end);

} // namespace lw::ui::portraits
