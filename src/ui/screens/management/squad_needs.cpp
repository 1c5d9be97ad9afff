#include "ui/screens/management/squad_needs.hpp"

#include "ui/screens/management/wording.hpp"

namespace lw::ui {

Text listOf(std::span<const campaign::Shortage> shortages) {
    std::vector<Text> list;
    for (const auto& [item, count, instead] : shortages) {
        const Text lacking = withCount(shownName(*item), count);
        list.push_back(
            instead ? tr("{items} ({substitute} instead)", {{"items", lacking}, {"substitute", shownName(*instead)}})
                    : lacking);
    }
    return joined(list, ", ");
}

int emptySeatsAt(const campaign::BaseInventory& base, const campaign::PlayerView& view) {
    int most = 0;
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        if (aircraft.base != base.id) {
            continue;
        }
        // A transport that is away keeps its squad, and fills its other seats with soldiers who are at home.
        const auto boards = [&](const campaign::SoldierView& soldier) {
            return !soldier.fitAt && soldier.posting != geoscape::Posting::Garrison &&
                   soldier.aboard.value_or(aircraft.id) == aircraft.id;
        };
        most = std::max(most, aircraft.type->seats - static_cast<int>(std::ranges::count_if(base.soldiers, boards)));
    }
    return most;
}

std::vector<rules::Role> vacanciesAt(const campaign::BaseInventory& base, const campaign::PlayerView& view) {
    std::ptrdiff_t empty = 0;
    for (const campaign::AircraftView& aircraft : view.aircraft) {
        empty = std::max<std::ptrdiff_t>(empty, aircraft.base == base.id ? aircraft.type->seats : 0);
    }
    std::vector<rules::Role> wounded;
    PerEnum<rules::Role, int> fit;
    for (const campaign::SoldierView& soldier : base.soldiers) {
        if (soldier.fitAt) {
            wounded.push_back(soldier.role);
        } else if (soldier.posting != geoscape::Posting::Garrison) {
            ++fit[soldier.role];
            --empty;
        }
    }
    for (const campaign::DeliveryView& delivery : base.deliveries) {
        if (delivery.soldier) {
            ++fit[*delivery.soldier];
            --empty;
        }
    }
    // A role that nobody can fill comes first, whether its holder is wounded or dead.
    std::vector<rules::Role> roles;
    for (const rules::Role role : allOf<rules::Role>()) {
        if (fit[role] == 0) {
            roles.push_back(role);
            if (const auto holder = std::ranges::find(wounded, role); holder != wounded.end()) {
                wounded.erase(holder);
            }
        }
    }
    roles.insert(roles.end(), wounded.begin(), wounded.end());
    roles.resize(static_cast<std::size_t>(std::max<std::ptrdiff_t>(empty, 0)), rules::Role::Cover);
    return roles;
}

} // namespace lw::ui
