/// The readers of the parts of the battle's rules, in the order in which they must run.
#pragma once

#include "rules/battle/battle_rules.hpp"
#include "rules/battle/gear.hpp"
#include "rules/xml/element.hpp"

#include <algorithm>

namespace lw::rules {

void readAiRules(const Element& root, BattleRules& rules);
void readDoctrines(const Element& root, BattleRules& rules);
void readForceRules(const Element& root, BattleRules& rules);
void readTerrainTypes(const Element& root, TerrainTypes& types);
void readSiteRules(const Element& root, BattleRules& rules);
void readEngagements(const Element& root, BattleRules& rules);
void readQualities(const Element& root, BattleRules& rules);

/// From `if` and `unless`.
Guard readGuard(const Element& element);
Requirement readRequirement(const Element& element, const BattleRules& rules);

inline constexpr Bounds headCount{1, 64};

/// For a landscape, which is laid cell by cell on the ground floor. Each is nothing if the attribute is not there.
std::optional<Feature> readSmallFeature(const Element& element, std::string_view name, const TerrainTypes& types);
std::optional<Ground> readLowestGround(const Element& element, std::string_view name, const TerrainTypes& types);

/// The unit that the attribute names, which is rejected if it is no vehicle.
Ref<UnitRule> readVehicleRef(const Element& element, std::string_view name, const BattleRules& rules);

/// The weapon that the attribute names, which is rejected if it does not suit the slot.
Ref<WeaponRule> weaponFor(Slot slot, const Element& element, std::string_view name, const BattleRules& rules);

/// Refers to nothing if the attribute is not there.
template <class Rule>
Ref<Rule> optionalRef(const Element& element, std::string_view name, const Catalog<Rule>& catalog) {
    return element.has(name) ? element.ref(name, catalog) : Ref<Rule>();
}

/// The number of the ground or feature that the attribute names, if it is there.
template <class Rule>
std::optional<decltype(Rule::number)> terrainNumber(const Element& element, std::string_view name,
                                                    const Catalog<Rule>& catalog) {
    const Ref<Rule> rule = optionalRef(element, name, catalog);
    return rule ? std::optional(rule->number) : std::nullopt;
}

/// Starts `rule` as a copy of the one it extends, which must have been read already.
template <class Rule>
void inherit(const Element& element, const Catalog<Rule>& catalog, Rule& rule) {
    const Ref<Rule> base = optionalRef(element, "extends", catalog);
    if (!base) {
        return;
    }
    const auto ids = catalog.ids();
    if (std::ranges::find(ids, base->id) >= std::ranges::find(ids, rule.id)) {
        element.reject("extends", "must name one that is defined earlier");
        return;
    }
    std::string id = std::move(rule.id);
    rule = *base;
    rule.id = std::move(id);
}

template <NamedEnum E>
std::optional<E> optionalChoice(const Element& element, std::string_view name) {
    return element.has(name) ? std::optional(element.choice<E>(name)) : std::nullopt;
}

/// Reads a catalog that has exactly one rule for each name of an enum.
template <NamedEnum E, class Rule, class Read>
void readOneForEach(const Element& root, Catalog<Rule>& catalog, Read read) {
    readCatalog(root, catalog, [&](const Element& element, Rule& rule) {
        element.choice<E>("id");
        read(element, rule);
    });
    for (const std::string_view name : allNames<E>) {
        if (!catalog.find(name)) {
            root.reject("needs a <" + std::string(catalog.kind()) + "> with the id '" + std::string(name) + "'");
        }
    }
}

} // namespace lw::rules
