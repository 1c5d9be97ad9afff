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

bool BlocRule::includes(std::string_view countryCode) const {
    // This is asked of thousands of cities in a row, and comparing the strings would call memcmp for each pair.
    return countryCode.size() == 2 && std::ranges::any_of(countries, [&](const std::string& own) {
               return own[0] == countryCode[0] && own[1] == countryCode[1];
           });
}

Ref<BlocRule> GeoRules::blocOf(std::string_view countryCode) const {
    return firstThat(blocs, [&](const BlocRule& bloc) { return bloc.includes(countryCode); });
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

int GeoRules::promotionsAt(int experience) const {
    const auto reached =
        std::ranges::count_if(ranks, [&](const RankRule& rank) { return rank.experience <= experience; });
    return std::max(0, static_cast<int>(reached) - 1);
}

Ref<GradeRule> GeoRules::gradeAt(double technology) const {
    return highestReached(grades, &GradeRule::technology, technology);
}

Ref<WardenRule> GeoRules::wardenOf(earth::Position place) const {
    const auto nearest = std::ranges::min_element(
        wardens, {}, [&](const WardenRule& warden) { return earth::distance(warden.lair, place); });
    return nearest == wardens.end() ? Ref<WardenRule>() : *nearest;
}

void readGeoRules(const Element& root, const BattleRules& battle, GeoRules& rules) {
    enterIds(root, rules.airWeapons);
    enterIds(root, rules.topics);
    readItems(root, battle, rules);
    readCraftTypes(root, rules);
    readBases(root, rules);
    readInvasion(root, battle, rules);
    readOperations(root, battle, rules);
    readCountermeasures(root, battle, rules);
    readIntelligence(root, rules);
    readRequests(root, rules);
    readPeople(root, battle, rules);
    readCampaignRules(root, rules);
    readEngagementTerms(root, battle, rules);
    readScience(root, battle, rules);
    readCommanderRules(root, rules);
    checkResearchTree(root, rules);
}

} // namespace lw::rules
