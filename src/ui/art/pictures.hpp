/// The silhouettes of the things in the rules. One that a mod adds borrows the picture of what it is most like.
#pragma once

#include "rules/geo/base_rules.hpp"
#include "rules/geo/science_rules.hpp"
#include "ui/kit/paint/colour.hpp"
#include "ui/kit/paint/icons.hpp"

namespace lw::ui {

Icon pictureOf(const rules::FacilityType& facility);

/// An aircraft is seen from above with its nose up, and a UFO from the side.
Icon pictureOf(const rules::CraftType& craft);

Icon pictureOf(const rules::ItemRule& item);
Icon pictureOf(rules::Slot slot);
Icon pictureOf(const rules::UnitRule& alien);

Icon pictureOf(const rules::ProjectRule& project);

/// A facility's colour tells its purpose, and an item's its tier or its kind.
Colour colourOf(const rules::FacilityType& facility);
Colour colourOf(const rules::ItemRule& item);

} // namespace lw::ui
