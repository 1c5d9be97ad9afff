#include "ui/screens/management/known_rules.hpp"

#include "rules/ruleset.hpp"

namespace lw::ui {

bool isOnMarket(const Management& management, const rules::ItemRule& item) {
    return item.price && management.science().knows(item.needs);
}

bool isKnown(const Management& management, const rules::ItemRule& item) {
    const campaign::Science& science = management.science();
    return isOnMarket(management, item) || std::ranges::count(science.seen, Ref(item)) > 0 ||
           std::ranges::any_of(management.inventory().bases,
                               [&](const auto& base) { return base.stockOf(item) > 0; }) ||
           std::ranges::any_of(management.rules().projects, [&](const rules::ProjectRule& project) {
               return project.item == Ref(item) && science.knows(project.needs);
           });
}

bool isKnown(const Management& management, const rules::CraftType& craft) {
    const campaign::Science& science = management.science();
    if (craft.role == rules::CraftRole::Ufo) {
        return std::ranges::count(science.ufosSeen, Ref(craft)) > 0;
    }
    return (craft.forSale && science.knows(craft.needs)) ||
           std::ranges::any_of(management.rules().projects, [&](const rules::ProjectRule& project) {
               return project.aircraft == Ref(craft) && science.knows(project.needs);
           });
}

std::vector<Ref<rules::UnitRule>> aliensMet(const Management& management) {
    std::vector<Ref<rules::UnitRule>> met;
    for (const rules::UnitRule& unit : management.allRules().battle.units) {
        if (management.view().met.knows(unit) || isStudied(management, unit)) {
            met.emplace_back(unit);
        }
    }
    return met;
}

bool isStudied(const Management& management, const rules::UnitRule& alien) {
    return std::ranges::any_of(management.science().discoveries, [&](const geoscape::Discovery& discovery) {
        return discovery.topic->weakness == Ref(alien);
    });
}

} // namespace lw::ui
