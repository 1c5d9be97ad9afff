#include "commander/proposals.hpp"

#include <algorithm>

namespace lw::commander {

using rules::Role;

Proposal hireSoldier(const Overview& overview) {
    const campaign::BaseInventory& home = overview.home();
    const auto filled = [&](Role role) {
        const auto count = std::ranges::count(home.soldiers, role, &campaign::SoldierView::role) +
                           std::ranges::count(home.deliveries, role, &campaign::DeliveryView::soldier);
        return static_cast<double>(count) / overview.policy().hired[role];
    };
    const Role role = std::ranges::min(allOf<Role>(), {}, filled);
    return filled(role) < 1 && home.beds.free() > 0 ? Proposal(campaign::HireSoldier{home.id, role}) : std::nullopt;
}

Proposal hireStaff(const Overview& overview) {
    constexpr int mostAtOnce = 4;
    const campaign::BaseInventory& home = overview.home();
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        const campaign::StaffView& present = home.staff[staff];
        const int count = std::min({present.benches - present.present - present.coming, home.beds.free(), mostAtOnce});
        const bool needed = staff == rules::Staff::Scientist ? static_cast<bool>(overview.science.objective)
                                                             : !home.jobs.empty() || present.present == 0;
        if (count > 0 && needed && overview.canAffordUpkeep(overview.rules.campaign.wages[staff].upkeep * count)) {
            return campaign::HireStaff{home.id, staff, count};
        }
    }
    return std::nullopt;
}

Proposal dismissScientists(const Overview& overview) {
    const campaign::BaseInventory& home = overview.home();
    const int scientists = home.staff[rules::Staff::Scientist].present;
    const bool overspending = overview.view.monthlyUpkeep > overview.view.monthlyFunding;
    return scientists > 0 && overspending && !overview.science.objective
               ? Proposal(campaign::DismissStaff{home.id, rules::Staff::Scientist})
               : std::nullopt;
}

} // namespace lw::commander
