/// What a battlefield in a save of format 1 leaves unsaid.
#pragma once

#include "rules/battle/terms.hpp"
#include "rules/common/furnishing.hpp"

#include <vector>

namespace lw::battle::format1 {

/// In the order in which its tiles number them.
std::vector<rules::Ground> grounds();
std::vector<rules::Feature> features();

/// As the release that wrote it drew a room of this name.
rules::Furnishing furnishingOf(std::string_view name);

} // namespace lw::battle::format1
