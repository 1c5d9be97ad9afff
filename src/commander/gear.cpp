#include "commander/proposals.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using rules::Role;

/// The steps from an item down its fallbacks to `basic`. Nothing if they do not lead there.
std::optional<int> stepsAbove(Ref<rules::ItemRule> item, Ref<rules::ItemRule> basic) {
    for (int steps = 0; item; item = item->fallback, ++steps) {
        if (item == basic) {
            return steps;
        }
    }
    return std::nullopt;
}

/// The highest-tier obtainable item whose fallbacks lead to `present`, one tier a step.
Ref<rules::ItemRule> bestInLineOf(const Overview& overview, Ref<rules::ItemRule> present) {
    Ref<rules::ItemRule> best = present;
    for (const rules::ItemRule& item : overview.rules.items) {
        if (item.tier > best->tier && stepsAbove(item, present) == item.tier - present->tier &&
            (overview.projectFor(item) || overview.isForSale(item))) {
            best = item;
        }
    }
    return best;
}

} // namespace

Proposal upgradeLoadout(const Overview& overview) {
    for (const Role role : allOf<Role>()) {
        rules::Loadout loadout = overview.inventory.loadouts[role];
        for (rules::Stock& issue : loadout) {
            issue.item = bestInLineOf(overview, issue.item);
        }
        if (loadout != overview.inventory.loadouts[role]) {
            return campaign::SetRoleLoadout{role, loadout};
        }
    }
    return std::nullopt;
}

Proposal makeGear(const Overview& overview) {
    constexpr int batch = 4;
    // Gear that a squad is carrying is not in the stores, and would be counted as missing.
    if (std::ranges::any_of(overview.home().soldiers,
                            [](const campaign::SoldierView& soldier) { return soldier.aboard.has_value(); })) {
        return std::nullopt;
    }
    for (const rules::Slot slot : allOf<rules::Slot>()) {
        for (const rules::ItemRule& item : overview.rules.items) {
            int needed = 0;
            for (const Role role : allOf<Role>()) {
                needed += rules::countIn(overview.inventory.loadouts[role], item) * overview.policy().equipped[role];
            }
            if (needed == 0 || !item.gear || item.gear->slot != slot) {
                continue;
            }
            if (Proposal job = overview.make(overview.projectFor(item),
                                             std::min(needed - overview.owned(item), isSpent(slot) ? needed : batch))) {
                return job;
            }
        }
    }
    return std::nullopt;
}

} // namespace lw::commander
