#include "commander/departments.hpp"
#include "commander/proposals.hpp"

namespace lw::commander {
namespace {

constexpr int mostOrdersADay = 60;

constexpr std::array inOrderOfNeed{
    sellSurplus,          dismissScientists, upgradeLoadout,  fitWeapons,      hireSoldier,
    makeAwaitedTransport, replaceAircraft,   makeGear,        buildEssentials, hireStaff,
    getWeapons,           renewFleet,        makeGoodsToSell, foundBase,       buildExtras};

bool cannotBeUndone(const campaign::Command& command) {
    return std::holds_alternative<campaign::SellAircraft>(command) ||
           std::holds_alternative<campaign::DismissStaff>(command);
}

/// Without a transport there is no salvage and no ending, so it spends only on getting one or on what earns.
constexpr std::array withoutATransport{sellSurplus, dismissScientists, makeAwaitedTransport, replaceTransport,
                                       makeGoodsToSell};

/// Whether a few months' income would cover the price, assuming that salvage earns as much as the blocs pay.
bool isWorthSavingFor(Money price, const Overview& overview) {
    const int months = overview.policy().savingMonths;
    return price <= overview.spare() + (overview.view.monthlyFunding * 2 - overview.view.monthlyUpkeep) * months;
}

/// Submits the most needed proposal that it can afford, unless it is saving up for a more needed one. Returns whether
/// it submitted any.
bool submitOneProposal(const Turn& turn, Authority authority) {
    campaign::Console& console = turn.console;
    const Overview overview(turn);
    const bool stranded = overview.lacksTransport() && replaceTransport(overview);
    using Proposers = std::span<const decltype(inOrderOfNeed)::value_type>;
    for (const auto propose : stranded ? Proposers(withoutATransport) : Proposers(inOrderOfNeed)) {
        const Proposal proposal = propose(overview);
        if (!proposal || (authority == Authority::Delegated && cannotBeUndone(*proposal))) {
            continue;
        }
        const Money price = console.price(*proposal);
        // It spends its reserve on the only transport, since upkeep would drain the reserve while it waited.
        const bool spendsReserve = stranded && propose == replaceTransport;
        const bool affordable = price <= std::max(Money{}, spendsReserve ? overview.view.funds : overview.spare());
        if (!affordable && !stranded && isWorthSavingFor(price, overview)) {
            return false;
        }
        if (affordable && console.submit(*proposal)) {
            return true;
        }
    }
    return false;
}

} // namespace

void directSupply(const Turn& turn, Authority authority) {
    for (int orders = 0; turn.isOnBeat(oneDay) && orders < mostOrdersADay && submitOneProposal(turn, authority);
         ++orders) {
    }
}

} // namespace lw::commander
