#include "rules/battle/battle_rules.hpp"
#include "rules/battle/readers.hpp"
#include "rules/geo/geo_readers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lw::rules {
namespace {

void readKind(const Element& element, ItemRule& item, const BattleRules& battle, const GeoRules& rules) {
    int kinds = 0;
    const auto is = [&](bool given, ItemKind kind) {
        kinds += given ? 1 : 0;
        item.kind = given ? kind : item.kind;
        return given;
    };
    for (const Element& gear : element.children("gear")) {
        is(true, ItemKind::Gear);
        item.gear = readGear(gear, battle);
        item.fallback = readMaybeRef(element, "fallback", rules.items);
    }
    if (is(element.has("air-weapon"), ItemKind::AirWeapon)) {
        item.airWeapon = element.ref("air-weapon", rules.airWeapons);
    }
    if (is(element.has("body-of"), ItemKind::Body)) {
        item.unit = element.ref("body-of", battle.units);
    }
    if (is(element.has("captive-of"), ItemKind::Captive)) {
        item.unit = element.ref("captive-of", battle.units);
    }
    if (is(element.has("vehicle"), ItemKind::Vehicle)) {
        item.unit = readVehicleRef(element, "vehicle", battle);
        item.seats = element.whole("seats", {1, 16});
    }
    if (kinds > 1) {
        element.reject("an item can have only one of <gear>, air-weapon, body-of, captive-of and vehicle");
    }
}

void readItem(const Element& element, ItemRule& item, const BattleRules& battle, const GeoRules& rules) {
    item.name = element.text("name");
    item.description = element.text("description", "");
    item.tier = element.whole("tier", {0, 9}, 0);
    item.price = element.has("price") ? std::optional(element.money("price")) : std::nullopt;
    item.value = element.money("value");
    item.bulk = element.number("bulk", {0, 1000}, 0);
    item.needs = readMaybeRef(element, "needs", rules.topics);
    readKind(element, item, battle, rules);
    if (item.price && *item.price < item.value) {
        element.reject("value", "is more than the price, so buying and selling it would make money");
    }
}

void checkFallback(const Element& element, const ItemRule& item, std::size_t itemCount) {
    if (item.fallback && (!item.fallback->gear || item.fallback->gear->slot != item.gear->slot)) {
        element.reject("fallback", "must be gear for the same slot");
    }
    Ref<ItemRule> next = item.fallback;
    for (std::size_t steps = 0; next && next != Ref(item) && steps < itemCount; ++steps) {
        next = next->fallback;
    }
    if (next == Ref(item)) {
        element.reject("fallback", "leads back to this item");
    }
}

} // namespace

Loadout readLoadout(const Element& element, const GeoRules& rules) {
    Loadout loadout = readStocks(element, "issue", rules);
    if (const auto sound = checkLoadout(loadout); !sound) {
        const auto& [why, item, most] = sound.error();
        switch (why) {
        case BadLoadout::LoadoutFault::NotGear:
            element.reject(fmt::format("the item '{}' is not something that a soldier carries", item->id));
            break;
        case BadLoadout::LoadoutFault::BadCount:
            element.reject(fmt::format("a soldier can carry at most {} of the item '{}'", most, item->id));
            break;
        case BadLoadout::LoadoutFault::SlotTaken:
            element.reject(fmt::format("a soldier can carry only one kind of {}", nameOf(item->gear->slot)));
            break;
        }
    }
    return loadout;
}

void readItems(const Element& root, const BattleRules& battle, GeoRules& rules) {
    readCatalog(root, rules.items,
                [&](const Element& element, ItemRule& item) { readItem(element, item, battle, rules); });
    readCatalog(root, rules.items, [&](const Element& element, const ItemRule& item) {
        checkFallback(element, item, rules.items.size());
    });
    readCatalog(root, rules.loadouts, [&](const Element& element, LoadoutRule& rule) {
        element.choice<Role>("id");
        rule.loadout = readLoadout(element, rules);
    });
}

} // namespace lw::rules
