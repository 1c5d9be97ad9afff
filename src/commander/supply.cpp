#include "commander/books.hpp"
#include "commander/staff.hpp"

namespace lw::commander {
namespace {

constexpr int mostOrdersADay = 60;

constexpr std::array inOrderOfNeed{sellSurplus,     retrench,        upgradeLoadout,  fitWeapons,   hireSoldier,
                                   replaceAircraft, makeGear,        buildEssentials, hireStaff,    getWeapons,
                                   renewFleet,      makeGoodsToSell, expand,          buildComforts};

/// A wish that cannot be paid for yet holds back all that come after it, so that it is saved up for.
bool grantOneWish(campaign::Console& console, const campaign::World& world) {
    const Books books(console, world);
    for (const auto wishOf : inOrderOfNeed) {
        const Wish wish = wishOf(books);
        if (wish && console.price(*wish) > std::max(Money{}, books.spare())) {
            return false;
        }
        if (wish && console.submit(*wish)) {
            return true;
        }
    }
    return false;
}

} // namespace

void directSupply(campaign::Console& console, const campaign::World& world) {
    for (int orders = 0; orders < mostOrdersADay && grantOneWish(console, world); ++orders) {
    }
}

} // namespace lw::commander
