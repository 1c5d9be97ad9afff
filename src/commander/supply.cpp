#include "commander/staff.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

using campaign::BaseView;
using campaign::Command;
using campaign::PlayerView;

/// Two squads' worth of each role, so that the wounded can be left at home.
constexpr PerEnum<rules::Role, int> establishment{{2, 2, 8, 4}};
constexpr int gunsPerBase = 3;

struct Purchase {
    Command command;
    Money price;
};

std::optional<Purchase> missingAircraft(const PlayerView& view, const BaseView& base, const rules::GeoRules& rules) {
    const auto& wanted = rules.campaign.firstBase->aircraft;
    for (const auto& type : wanted) {
        const auto isOne = [&](const campaign::AircraftView& aircraft) {
            return aircraft.base == base.id && aircraft.type == type;
        };
        if (std::ranges::count_if(view.aircraft, isOne) < std::ranges::count(wanted, type)) {
            return Purchase{campaign::BuyAircraft{base.id, type}, type->price};
        }
    }
    return std::nullopt;
}

/// The role that is furthest below its establishment.
std::optional<Purchase> missingSoldier(const BaseView& base, const rules::GeoRules& rules) {
    const auto filled = [&](rules::Role role) {
        return static_cast<double>(std::ranges::count(base.soldiers, role, &campaign::SoldierView::role)) /
               establishment[role];
    };
    const rules::Role role = std::ranges::min(allOf<rules::Role>(), {}, filled);
    return filled(role) < 1 ? std::optional(Purchase{campaign::HireSoldier{base.id, role}, rules.campaign.soldierPrice})
                            : std::nullopt;
}

std::optional<Purchase> missingGun(const campaign::Console& console, const BaseView& base,
                                   const rules::GeoRules& rules) {
    const auto battery =
        std::ranges::find_if(rules.facilities, [](const auto& type) { return static_cast<bool>(type.gun); });
    if (battery == rules.facilities.end() ||
        std::ranges::count(base.facilities, Ref(*battery), &campaign::FacilityView::type) >= gunsPerBase) {
        return std::nullopt;
    }
    for (int cell = 0; cell < rules::baseSide * rules::baseSide; ++cell) {
        const campaign::BuildFacility build{base.id, *battery, {cell % rules::baseSide, cell / rules::baseSide}};
        if (console.check(build)) {
            return Purchase{build, battery->price};
        }
    }
    return std::nullopt;
}

bool buyOneThing(campaign::Console& console, const rules::GeoRules& rules) {
    const PlayerView view = console.view();
    for (const BaseView& base : view.bases) {
        for (const auto& purchase :
             {missingAircraft(view, base, rules), missingSoldier(base, rules), missingGun(console, base, rules)}) {
            if (purchase && view.funds - purchase->price >= view.monthlyUpkeep && console.submit(purchase->command)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

void keepUpStrength(campaign::Console& console, const rules::GeoRules& rules) {
    while (buyOneThing(console, rules)) {
    }
}

} // namespace lw::commander
