#include "commander/books.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using rules::Role;

/// More than a transport holds, so that the wounded can be left at home.
constexpr PerEnum<Role, int> establishment{{2, 2, 8, 4}};

} // namespace

Wish hireSoldier(const Books& books) {
    const campaign::BaseInventory& home = books.home();
    const auto filled = [&](Role role) {
        const auto count = std::ranges::count(home.soldiers, role, &campaign::SoldierView::role) +
                           std::ranges::count(home.deliveries, role, &campaign::DeliveryView::soldier);
        return static_cast<double>(count) / establishment[role];
    };
    const Role role = std::ranges::min(allOf<Role>(), {}, filled);
    return filled(role) < 1 && home.beds.free() > 0 ? Wish(campaign::HireSoldier{home.id, role}) : std::nullopt;
}

Wish hireStaff(const Books& books) {
    constexpr int mostAtOnce = 4;
    const campaign::BaseInventory& home = books.home();
    for (const rules::Staff staff : allOf<rules::Staff>()) {
        const campaign::StaffView& present = home.staff[staff];
        const int count = std::min({present.benches - present.present - present.coming, home.beds.free(), mostAtOnce});
        const bool needed = staff == rules::Staff::Scientist ? static_cast<bool>(books.science.objective)
                                                             : !home.jobs.empty() || present.present == 0;
        if (count > 0 && needed && books.canKeep(books.rules.campaign.wages[staff].upkeep * count)) {
            return campaign::HireStaff{home.id, staff, count};
        }
    }
    return std::nullopt;
}

Wish retrench(const Books& books) {
    const campaign::BaseInventory& home = books.home();
    const int scientists = home.staff[rules::Staff::Scientist].present;
    const bool overspending = books.view.monthlyUpkeep > books.view.monthlyFunding;
    return scientists > 0 && overspending && !books.science.objective
               ? Wish(campaign::DismissStaff{home.id, rules::Staff::Scientist})
               : std::nullopt;
}

} // namespace lw::commander
