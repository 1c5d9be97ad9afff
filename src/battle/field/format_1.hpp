/// What is needed to read a battlefield from a save of format 1.
#pragma once

#include "battle/field/room.hpp"
#include "rules/battle/terms.hpp"
#include "rules/common/catalog.hpp"

#include <vector>

namespace lw::battle::format1 {

/// In the order in which its tiles number them.
std::vector<rules::Ground> grounds();
std::vector<rules::Feature> features();

/// Format 1 held only a room's centre and its English name, from which the release that wrote it chose the furniture.
Room roomCalled(std::string_view name, Spot centre, const rules::Catalog<rules::FacilityType>& facilities);

} // namespace lw::battle::format1
