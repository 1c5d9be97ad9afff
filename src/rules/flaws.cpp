#include "rules/flaws.hpp"

#include "earth/atlas.hpp"
#include "rules/maps/place_reader.hpp"
#include "rules/xml/element.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace lw::rules {
namespace {

/// Calls `check(element, rule)` for each rule of the catalog.
template <class Rule>
void checkEach(const Element& root, const Catalog<Rule>& catalog, auto check) {
    const std::vector<Element> elements = root.children(catalog.kind());
    for (std::size_t i = 0; i < elements.size(); ++i) {
        check(elements[i], catalog[i]);
    }
}

/// Other kinds of task start only after a loss, or need an outpost, another task or a frightened bloc.
bool canBeTheFirstTask(const TaskRule& task, const GeoRules& rules) {
    using enum TaskKind;
    const bool needsNothing = task.kind == Research || task.kind == Harvest || task.kind == Abduction ||
                              task.kind == Terror || task.kind == Infiltration ||
                              (task.kind == BuildOutpost && rules.overmind.mostOutposts > 0);
    return needsNothing && task.pressure == 0 && task.atOnce > 0;
}

void checkTheInvasion(const Element& root, const GeoRules& rules, const earth::Atlas& atlas) {
    if (std::ranges::none_of(rules.tasks, [&](const TaskRule& task) { return canBeTheFirstTask(task, rules); })) {
        root.reject("there is no <task> with which the Overmind can begin, so no UFO would ever come");
    }
    if (std::ranges::none_of(atlas.cities(), [&](const earth::City& city) {
            return static_cast<bool>(rules.blocOf(city.countryCode));
        })) {
        root.reject("no <bloc> has a city, so the Overmind has nothing to aim at");
    }
    checkEach(root, rules.difficulties, [](const Element& element, const Difficulty& difficulty) {
        if (difficulty.alienResources == 0 && difficulty.alienIncome == 0 && difficulty.alienGrowth == 0) {
            element.reject("alien-income", "is 0, like the aliens' resources and growth, so no UFO would ever come");
        }
    });
    checkEach(root, rules.blocs, [&](const Element& element, const BlocRule& bloc) {
        std::vector<std::string> unknown = bloc.countries;
        std::erase_if(unknown, [&](const std::string& code) {
            return std::ranges::count(atlas.countries(), code, &earth::Country::code) > 0;
        });
        if (!unknown.empty()) {
            element.reject("countries",
                           fmt::format("has {}, and there is no such country on the map", fmt::join(unknown, ", ")));
        }
    });
}

void checkRoom(const Element& element, const BasePlan& plan) {
    const auto check = [&](std::ptrdiff_t needed, int FacilityType::* room, std::string_view who,
                           std::string_view what) {
        int capacity = 0;
        for (const PlacedFacility& placed : plan.facilities) {
            capacity += (*placed.type).*room;
        }
        if (needed > capacity) {
            element.reject(fmt::format("it is overfull: it has {} {}, and {} for {}", needed, who, what, capacity));
        }
    };
    int captives = 0;
    for (const auto& [item, count] : plan.stores) {
        captives += item->kind == ItemKind::Captive ? count : 0;
    }
    check(std::ssize(plan.soldiers) + plan.staff[Staff::Scientist] + plan.staff[Staff::Engineer], &FacilityType::beds,
          "people", "beds");
    check(std::ssize(plan.aircraft), &FacilityType::berths, "aircraft", "berths");
    check(captives, &FacilityType::cells, "captives", "cells");
}

void checkInOnePiece(const Element& element, const BasePlan& plan) {
    std::vector<PlacedFacility> rooms = plan.facilities;
    std::iter_swap(rooms.begin(), std::ranges::find_if(rooms, [](const auto& room) { return room.type->entrance; }));
    if (const auto cutOff = moveReachableFirst(rooms); !cutOff.empty()) {
        element.reject(fmt::format("it is in pieces: the {} at column {}, row {} is cut off from the {}",
                                   cutOff.front().type->id, cutOff.front().corner.column, cutOff.front().corner.row,
                                   rooms.front().type->id));
    }
}

void checkBasePlan(const Element& element, const BasePlan& plan, const GeoRules& rules) {
    checkRoom(element, plan);
    checkInOnePiece(element, plan);
    for (const Difficulty& difficulty : rules.difficulties) {
        if (rules.campaign.firstBase == Ref(plan) && plan.price > difficulty.startingFunds) {
            element.reject(
                "price",
                fmt::format(
                    "is more than the starting funds of the difficulty '{}', so the first base cannot be placed",
                    difficulty.id));
        }
    }
}

void checkAircraft(const Element& root, const GeoRules& rules) {
    const auto carriesASquad = [&](const CraftType& craft) {
        return craft.role != CraftRole::Ufo && craft.seats > 0 &&
               (craft.forSale || std::ranges::count(rules.projects, Ref(craft), &ProjectRule::aircraft) > 0 ||
                std::ranges::count(rules.campaign.firstBase->aircraft, Ref(craft)) > 0 ||
                std::ranges::count(rules.campaign.laterBase->aircraft, Ref(craft)) > 0);
    };
    if (std::ranges::none_of(rules.craft, carriesASquad)) {
        root.reject("no aircraft with seats can be had, so no squad could reach a site");
    }
    if (std::ranges::none_of(rules.facilities, [](const FacilityType& type) { return type.berths > 0; })) {
        root.reject("no <facility> has berths, so no aircraft can be had");
    }
    checkEach(root, rules.items, [&](const Element& element, const ItemRule& item) {
        if (item.airWeapon && rules.itemOf(item.airWeapon) != Ref(item)) {
            element.reject("air-weapon", fmt::format("is also that of the item '{}', which fitting and removing this "
                                                     "one would turn it into",
                                                     rules.itemOf(item.airWeapon)->id));
        }
    });
    checkEach(root, rules.craft, [&](const Element& element, const CraftType& craft) {
        Money weapons;
        for (const Ref<AirWeapon> weapon : craft.weapons) {
            const Ref<ItemRule> item = rules.itemOf(weapon);
            weapons = weapons + (item ? item->value : Money{});
        }
        if (craft.role != CraftRole::Ufo && craft.forSale && weapons > craft.price) {
            element.reject(
                "price", fmt::format("is less than the {} that its weapons sell for, so stripping it would make money",
                                     formatMoney(weapons)));
        }
    });
}

void checkForces(const Element& root, const BattleRules& rules) {
    checkEach(root, rules.scenarios, [](const Element& element, const ScenarioRule& scenario) {
        if (!scenario.map) {
            return;
        }
        int aliens = 0;
        for (const ScenarioMap::Alien& alien : scenario.map->aliens) {
            aliens += alien.count;
        }
        for (const ScenarioMap::GunPost& emplacement : scenario.map->emplacements) {
            aliens += emplacement.gunners;
        }
        element.rejectAboveLimit(static_cast<std::size_t>(aliens), mostAliens, "aliens");
    });
    checkEach(root, rules.garrisons, [](const Element& element, const GarrisonRule& garrison) {
        int officers = 0;
        for (const GarrisonRule::Officer& officer : garrison.officers) {
            officers += officer.count;
        }
        element.rejectAboveLimit(static_cast<std::size_t>(officers), mostAliens, "officers");
    });
    checkEach(root, rules.units, [&](const Element& element, const UnitRule& unit) {
        const bool human = std::ranges::count(rules.roles, Ref(unit), &RoleRule::unit) > 0 ||
                           std::ranges::count(rules.garrisons, Ref(unit), &GarrisonRule::civilian) > 0;
        if (human && (unit.turnsKillsInto || !unit.summons.units.empty())) {
            element.reject("a soldier or a civilian has this unit, and only aliens can summon or turn their kills");
        }
    });
}

} // namespace

void rejectFlaws(const Element& root, const Ruleset& rules, const earth::Atlas& atlas) {
    checkTheInvasion(root, rules.geo, atlas);
    checkEach(root, rules.geo.basePlans,
              [&](const Element& element, const BasePlan& plan) { checkBasePlan(element, plan, rules.geo); });
    checkAircraft(root, rules.geo);
    checkForces(root, rules.battle);
    rejectEmptyLots(root, *rules.battle.maps);
}

} // namespace lw::rules
