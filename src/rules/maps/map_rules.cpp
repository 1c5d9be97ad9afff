#include "rules/maps/map_rules.hpp"

#include "rules/maps/place_reader.hpp"
#include "rules/maps/prefab_readers.hpp"

#include <ranges>

namespace lw::rules {

const StyleRule& MapRules::styleOf(std::string_view countryCode) const {
    const auto latestFirst = std::views::reverse(styles);
    const auto own = std::ranges::find_if(
        latestFirst, [&](const StyleRule& style) { return std::ranges::count(style.countries, countryCode) > 0; });
    return own != latestFirst.end() ? *own : *std::ranges::find_if(latestFirst, &StyleRule::fallback);
}

void readMapRules(const Element& root, const TerrainTypes& types, MapRules& rules) {
    enterIds(root, rules.furnishings);
    const ChoiceReader choices(types, rules.furnishings);
    readFurnishings(root, choices, rules);
    readLegends(root, choices, rules);
    readStyles(root, choices, rules);
    readPrefabs(root, choices, rules);
    readPlaces(root, choices, rules);
}

} // namespace lw::rules
