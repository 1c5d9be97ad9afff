/// How a facility is drawn. The picture follows from what it does, so a mod's facility gets a fitting one.
#pragma once

#include "rules/geo/base_rules.hpp"
#include "ui/kit/colour.hpp"
#include "ui/kit/icons.hpp"

namespace lw::ui {

struct FacilityArt {
    Icon icon;
    Colour colour;
};

FacilityArt artOf(const rules::FacilityType& type);

} // namespace lw::ui
