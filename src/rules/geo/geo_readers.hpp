/// The readers of the geoscape's elements, one for each family, and what they share.
#pragma once

#include "rules/geo/geo_rules.hpp"
#include "rules/xml/element.hpp"

namespace lw::rules {

inline constexpr Bounds sensorBounds{0, 20'000};
inline constexpr Bounds hourBounds{0.1, 10'000};
inline constexpr Bounds dayBounds{0, 10'000};
inline constexpr Bounds resourceBounds{0, 1e6};
inline constexpr Bounds panicBounds{0, 100};
inline constexpr Bounds boostBounds{0, 10};

/// The children with this tag, each an item's `id` and a `count`.
std::vector<Stock> readStocks(const Element& parent, std::string_view tag, const GeoRules& rules);

/// The `<issue>` children, which one soldier must be able to carry.
Loadout readLoadout(const Element& element, const GeoRules& rules);
Ref<CraftType> readCraftRef(const Element& element, std::string_view name, const GeoRules& rules, bool ufo);
Wave readWave(const Element& element, const GeoRules& rules);

/// A text in which only these names may stand in braces.
std::string readTextWith(const Element& element, std::string_view name, std::span<const std::string_view> placeholders);

/// Refers to nothing if the attribute is not there.
template <class Rule>
Ref<Rule> readMaybeRef(const Element& element, std::string_view name, const Catalog<Rule>& catalog) {
    return element.has(name) ? element.ref(name, catalog) : Ref<Rule>();
}

/// Calls `read(element, rule, rules)` for each rule of one of the catalogs of `rules`.
template <class Rule, class Read>
void readEach(const Element& root, Catalog<Rule>& catalog, const GeoRules& rules, Read read) {
    readCatalog(root, catalog, [&](const Element& element, Rule& rule) { read(element, rule, rules); });
}

// In the order in which they must run. The ids of air weapons and topics are entered first.
void readItems(const Element& root, const BattleRules& battle, GeoRules& rules);
void readCraftTypes(const Element& root, GeoRules& rules);
void readBases(const Element& root, GeoRules& rules);
void readInvasion(const Element& root, const BattleRules& battle, GeoRules& rules);
void readOperations(const Element& root, const BattleRules& battle, GeoRules& rules);
void readCountermeasures(const Element& root, const BattleRules& battle, GeoRules& rules);
void readIntelligence(const Element& root, GeoRules& rules);
void readRequests(const Element& root, GeoRules& rules);
void readPeople(const Element& root, const BattleRules& battle, GeoRules& rules);
void readCampaignRules(const Element& root, GeoRules& rules);
void readEngagementTerms(const Element& root, const BattleRules& battle, GeoRules& rules);
void readScience(const Element& root, const BattleRules& battle, GeoRules& rules);
void readCommanderRules(const Element& root, GeoRules& rules);

/// Reports topics that need themselves, and an ending that no campaign could reach.
void checkResearchTree(const Element& root, const GeoRules& rules);

} // namespace lw::rules
