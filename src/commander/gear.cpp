#include "commander/books.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using rules::Role;

constexpr PerEnum<Role, int> firstTeam{{1, 1, 7, 3}};

/// The steps from an item down its fallbacks to `basic`. Nothing if they do not lead there.
std::optional<int> stepsAbove(Ref<rules::ItemRule> item, Ref<rules::ItemRule> basic) {
    for (int steps = 0; item; item = item->fallback, ++steps) {
        if (item == basic) {
            return steps;
        }
    }
    return std::nullopt;
}

/// The highest tier that can be had of what falls back on this item, by the most direct line.
Ref<rules::ItemRule> bestInLineOf(const Books& books, Ref<rules::ItemRule> present) {
    Ref<rules::ItemRule> best = present;
    for (const rules::ItemRule& item : books.rules.items) {
        if (item.tier > best->tier && stepsAbove(item, present) == item.tier - present->tier &&
            (books.projectFor(item) || books.isForSale(item))) {
            best = item;
        }
    }
    return best;
}

} // namespace

Wish upgradeLoadout(const Books& books) {
    for (const Role role : allOf<Role>()) {
        rules::Loadout loadout = books.inventory.loadouts[role];
        for (rules::Stock& issue : loadout) {
            issue.item = bestInLineOf(books, issue.item);
        }
        if (loadout != books.inventory.loadouts[role]) {
            return campaign::SetRoleLoadout{role, loadout};
        }
    }
    return std::nullopt;
}

Wish makeGear(const Books& books) {
    constexpr int batch = 4;
    // What a squad has drawn is not in the stores, and would be made twice.
    if (std::ranges::any_of(books.home().soldiers,
                            [](const campaign::SoldierView& soldier) { return soldier.aboard.has_value(); })) {
        return std::nullopt;
    }
    for (const rules::Slot slot : allOf<rules::Slot>()) {
        for (const rules::ItemRule& item : books.rules.items) {
            int needed = 0;
            for (const Role role : allOf<Role>()) {
                needed += rules::countIn(books.inventory.loadouts[role], item) * firstTeam[role];
            }
            if (needed == 0 || !item.gear || item.gear->slot != slot) {
                continue;
            }
            if (Wish job = books.make(books.projectFor(item),
                                      std::min(needed - books.owned(item), isSpent(slot) ? needed : batch))) {
                return job;
            }
        }
    }
    return std::nullopt;
}

} // namespace lw::commander
