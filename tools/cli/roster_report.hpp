/// The soldiers of a campaign, living and dead, for `sim`.
#pragma once

#include "cli/report.hpp"
#include "geoscape/human/humans.hpp"
#include "rules/ruleset.hpp"

namespace lw::cli {

std::vector<Report> rosterOf(const geoscape::Humans& humans, const rules::Ruleset& rules, bool withDiaries);
std::vector<Report> memorialOf(const geoscape::Humans& humans, const rules::Ruleset& rules);

} // namespace lw::cli
