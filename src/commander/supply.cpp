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

/// Without a transport there is no salvage and no ending, so it spends only on getting one or on what earns.
constexpr std::array withoutATransport{sellSurplus, retrench, makeAwaitedTransport, replaceTransport, makeGoodsToSell};

/// Whether a few months would bring the price. Salvage is taken to bring as much as the blocs pay.
bool isWorthSavingFor(Money price, const Books& books) {
    constexpr int months = 3;
    return price <= books.spare() + (books.view.monthlyFunding * 2 - books.view.monthlyUpkeep) * months;
}

/// A wish that cannot be paid for yet holds back all that come after it, if that would soon pay for it.
bool grantOneWish(campaign::Console& console, const campaign::StaticData& world, Mandate mandate) {
    const Books books(console, world);
    const bool stranded = books.lacksTransport() && replaceTransport(books);
    using Wishes = std::span<const decltype(inOrderOfNeed)::value_type>;
    for (const auto wishOf : stranded ? Wishes(withoutATransport) : Wishes(inOrderOfNeed)) {
        const Wish wish = wishOf(books);
        if (!wish || (mandate == Mandate::Deputy && cannotBeUndone(*wish))) {
            continue;
        }
        const Money price = console.price(*wish);
        // The reserve against upkeep goes on the only transport, since waiting would only use it up.
        const bool spendsReserve = stranded && wishOf == replaceTransport;
        const bool affordable = price <= std::max(Money{}, spendsReserve ? books.view.funds : books.spare());
        if (!affordable && !stranded && isWorthSavingFor(price, books)) {
            return false;
        }
        if (affordable && console.submit(*wish)) {
            return true;
        }
    }
    return false;
}

} // namespace

void directSupply(campaign::Console& console, const campaign::StaticData& world, Mandate mandate) {
    for (int orders = 0; orders < mostOrdersADay && grantOneWish(console, world, mandate); ++orders) {
    }
}

} // namespace lw::commander
