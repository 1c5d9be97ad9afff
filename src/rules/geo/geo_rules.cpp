#include "rules/geo/geo_readers.hpp"

#include <algorithm>

namespace lw::rules {
namespace {

template <class Rule, class Level>
Ref<Rule> highestReached(const Catalog<Rule>& catalog, Level Rule::* threshold, Level level) {
    Ref<Rule> highest;
    for (const Rule& rule : catalog) {
        if (rule.*threshold <= level && (!highest || rule.*threshold > (*highest).*threshold)) {
            highest = rule;
        }
    }
    return highest;
}

template <class Rule>
Ref<Rule> firstThat(const Catalog<Rule>& catalog, auto holds) {
    const auto found = std::ranges::find_if(catalog, holds);
    return found == catalog.end() ? Ref<Rule>() : *found;
}

} // namespace

Ref<BlocRule> GeoRules::blocOf(std::string_view countryCode) const {
    return firstThat(blocs, [&](const BlocRule& bloc) {
        return std::ranges::find(bloc.countries, countryCode) != bloc.countries.end();
    });
}

Ref<ItemRule> GeoRules::itemOf(Ref<AirWeapon> weapon) const {
    return firstThat(items, [&](const ItemRule& item) { return item.airWeapon == weapon; });
}

Ref<ItemRule> GeoRules::itemOf(Ref<UnitRule> unit, ItemKind kind) const {
    return firstThat(items, [&](const ItemRule& item) { return item.unit == unit && item.kind == kind; });
}

Ref<RankRule> GeoRules::rankAt(int experience) const {
    return highestReached(ranks, &RankRule::experience, experience);
}

Ref<GradeRule> GeoRules::gradeAt(double technology) const {
    return highestReached(grades, &GradeRule::technology, technology);
}

void readGeoRules(const Element& root, const BattleRules& battle, GeoRules& rules) {
    enterIds(root, rules.airWeapons);
    enterIds(root, rules.topics);
    readItems(root, battle, rules);
    readCraftTypes(root, rules);
    readBases(root, rules);
    readInvasion(root, battle, rules);
    readCampaignRules(root, rules);
    readScience(root, battle, rules);
    checkResearchTree(root, rules);
}

} // namespace lw::rules
