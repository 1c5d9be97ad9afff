#include "commander/books.hpp"
#include "commander/staff.hpp"

namespace lw::commander {
namespace {

constexpr int mostOrdersADay = 60;

constexpr std::array inOrderOfNeed{
    sellSurplus,          retrench,        upgradeLoadout,  fitWeapons,      hireSoldier,
    makeAwaitedTransport, replaceAircraft, makeGear,        buildEssentials, hireStaff,
    getWeapons,           renewFleet,      makeGoodsToSell, expand,          buildComforts};

bool cannotBeUndone(const campaign::Command& command) {
    return std::holds_alternative<campaign::SellAircraft>(command) ||
           std::holds_alternative<campaign::DismissStaff>(command);
}

/// A wish that cannot be paid for yet holds back all that come after it, so that it is saved up for.
bool grantOneWish(campaign::Console& console, const campaign::World& world, Mandate mandate) {
    const Books books(console, world);
    for (const auto wishOf : inOrderOfNeed) {
        const Wish wish = wishOf(books);
        if (!wish || (mandate == Mandate::Deputy && cannotBeUndone(*wish))) {
            continue;
        }
        if (console.price(*wish) > std::max(Money{}, books.spare())) {
            return false;
        }
        if (console.submit(*wish)) {
            return true;
        }
    }
    return false;
}

} // namespace

void directSupply(campaign::Console& console, const campaign::World& world, Mandate mandate) {
    for (int orders = 0; orders < mostOrdersADay && grantOneWish(console, world, mandate); ++orders) {
    }
}

} // namespace lw::commander
