/// What is needed to read a battlefield from a save of format 1.
#pragma once

#include "battle/field/room.hpp"
#include "rules/common/catalog.hpp"

namespace lw::battle::format1 {

/// Format 1 held only a room's centre and its English name, from which the release that wrote it chose the furniture.
Room roomCalled(std::string_view name, Spot centre, const rules::Catalog<rules::FacilityType>& facilities);

} // namespace lw::battle::format1
