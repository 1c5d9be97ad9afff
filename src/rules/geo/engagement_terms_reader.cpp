#include "rules/battle/battle_rules.hpp"
#include "rules/geo/geo_readers.hpp"

namespace lw::rules {
namespace {

Occasion readOccasion(const Element& element, SiteKind usualSite, const GeoRules& rules) {
    element.id();
    Occasion occasion{.site = element.choice<SiteKind>("site", usualSite),
                      .aircraftLost = element.flag("aircraft-lost", false),
                      .holdsPrisoner = element.flag("holds-prisoner", false),
                      .lairOf = readMaybeRef(element, "lair-of", rules.wardens),
                      .fromDay = element.whole("from-day", dayBounds, 0),
                      .weight = element.number("weight", {0, 1000}, 1)};
    for (const std::string& name : element.has("tasks") ? element.list("tasks") : std::vector<std::string>()) {
        if (const auto task = parseName<TaskKind>(name)) {
            occasion.tasks.push_back(*task);
        } else {
            element.rejectItem("tasks", name, allNames<TaskKind>, "task");
        }
    }
    if ((occasion.site == SiteKind::Base) != (usualSite == SiteKind::Base)) {
        element.reject("site", "must be a base if, and only if, the engagement is fought in one");
    }
    return occasion;
}

ObjectiveReward readReward(const Element& element, const GeoRules& rules) {
    return {.objectiveId = element.id(),
            .salvage = element.number("salvage", zeroToOne, 0),
            .items = readStocks(element, "item", rules),
            .funds = element.money("funds", Money{}),
            .calm = element.number("calm", panicBounds, 0),
            .panic = element.number("panic", panicBounds, 0),
            .stopsTask = element.flag("stops-task", false),
            .weakensNext = element.number("weakens-next", zeroToOne, 0),
            .freesPrisoner = element.flag("frees-prisoner", false)};
}

void readUsualSquad(const Element& element, UsualSquad& squad, const GeoRules& rules) {
    squad.fromDay = element.whole("from-day", dayBounds);
    squad.covers = element.whole("covers", {0, 20});
    squad.skill = element.number("skill", zeroToOne);
    squad.alienGrade = element.ref("alien-grade", rules.grades);
    for (const Element& loadout : element.children("loadout")) {
        squad.loadouts[loadout.choice<Role>("id")] = readLoadout(loadout, rules);
    }
}

} // namespace

void readEngagementTerms(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readCatalog(root, rules.engagements, [&](const Element& element, EngagementTerms& terms) {
        terms.rule = battle.engagements.find(terms.id);
        for (const Element& occasion : element.children("arises")) {
            terms.occasions.push_back(readOccasion(occasion, terms.rule->site, rules));
        }
        for (const Element& objective : element.children("objective")) {
            terms.rewards.push_back(readReward(objective, rules));
        }
    });
    readEach(root, rules.usualSquads, rules, readUsualSquad);
}

} // namespace lw::rules
