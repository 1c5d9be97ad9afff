/// The rules from which battlefields are made.
#pragma once

#include "rules/maps/place.hpp"
#include "rules/maps/prefab.hpp"

namespace lw::rules {

class Element;

/// The legend of a prefab that names none.
inline constexpr std::string_view commonLegendId = "common";

struct MapRules {
    Catalog<FurnishingRule> furnishings{"furnishing"};
    Catalog<LegendRule> legends{"legend"};
    Catalog<StyleRule> styles{"style"};
    Catalog<PrefabRule> prefabs{"prefab"};
    Catalog<LayoutRule> layouts{"layout"};
    Catalog<PlaceRule> places{"place"};

    /// The last style to name the country, or else the last fallback, of which rules that have loaded have one.
    const StyleRule& styleOf(std::string_view countryCode) const;
};

void readMapRules(const Element& root, const TerrainTypes& types, MapRules& rules);

} // namespace lw::rules
