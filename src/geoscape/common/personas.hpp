/// Draws looks and a homeland that fit a name.
#pragma once

#include "geoscape/common/life.hpp"
#include "rules/geo/geo_rules.hpp"

namespace lw::geoscape {

const rules::NamePool& drawPool(const rules::GeoRules& rules, Random& random);

/// These two give no past. The first is of either sex if none is `known`.
Persona personaFrom(const rules::NamePool& pool, std::optional<rules::Sex> known, Random& random);
Persona personaFor(std::string_view name, const rules::GeoRules& rules, Random& random);

} // namespace lw::geoscape
