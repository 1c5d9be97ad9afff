/// Every state, for the few places that need their classes and not just their names.
#pragma once

#include "geoscape/craft/states/departure.hpp"
#include "geoscape/craft/states/dogfighting.hpp"
#include "geoscape/craft/states/escorting.hpp"
#include "geoscape/craft/states/final_states.hpp"
#include "geoscape/craft/states/in_base.hpp"
#include "geoscape/craft/states/intercepting.hpp"
#include "geoscape/craft/states/landed.hpp"
#include "geoscape/craft/states/move_to_position.hpp"
#include "geoscape/craft/states/patrolling.hpp"
#include "geoscape/craft/states/returning_to_base.hpp"
#include "geoscape/craft/states/searching.hpp"
#include "geoscape/craft/states/shadowing.hpp"
