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

/// Whether a few months would bring the price. Only a transport brings salvage, so without one there is just what the
/// blocs pay beyond the upkeep.
bool isWorthSavingFor(Money price, const Books& books) {
    constexpr int months = 3;
    const auto carriesSquad = [](const campaign::AircraftView& aircraft) { return aircraft.type->seats > 0; };
    const Money salvage = std::ranges::any_of(books.view.aircraft, carriesSquad) ? books.view.monthlyFunding : Money{};
    return price <= books.spare() + (books.view.monthlyFunding - books.view.monthlyUpkeep + salvage) * months;
}

/// A wish that cannot be paid for yet holds back all that come after it, if that would soon pay for it.
bool grantOneWish(campaign::Console& console, const campaign::World& world, Mandate mandate) {
    const Books books(console, world);
    for (const auto wishOf : inOrderOfNeed) {
        const Wish wish = wishOf(books);
        if (!wish || (mandate == Mandate::Deputy && cannotBeUndone(*wish))) {
            continue;
        }
        const Money price = console.price(*wish);
        const bool affordable = price <= std::max(Money{}, books.spare());
        if (!affordable && isWorthSavingFor(price, books)) {
            return false;
        }
        if (affordable && console.submit(*wish)) {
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
