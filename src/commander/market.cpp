#include "commander/proposals.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

/// How many to keep. The workshops' share is given up in debt, or to pay for the only transport.
int reserveOf(const Overview& overview, Ref<rules::ItemRule> item) {
    if (overview.view.funds < Money{}) {
        return overview.wantedForScience(item);
    }
    const Proposal purchase = overview.lacksTransport() ? replaceTransport(overview) : std::nullopt;
    if (!purchase || std::get<campaign::BuyAircraft>(*purchase).type->price <= overview.view.funds) {
        return overview.worthKeeping(item);
    }
    const auto awaited = overview.awaitedTransport();
    return overview.wantedForScience(item) + (awaited ? rules::countIn(awaited->parts, item) : 0);
}

/// Soldiers' gear is never surplus, since old gear is issued when newer gear runs short.
int surplusOf(const Overview& overview, const campaign::BaseInventory& base, rules::Stock stock) {
    if (stock.item->gear || stock.item->kind == rules::ItemKind::Vehicle) {
        return 0;
    }
    if (stock.item->airWeapon) {
        const auto isWeaker = [&](const campaign::WeaponView& fitted) {
            return strengthOf(*fitted.type) < strengthOf(*stock.item->airWeapon);
        };
        const bool useful = std::ranges::any_of(overview.view.aircraft, [&](const campaign::AircraftView& aircraft) {
            return std::ranges::any_of(aircraft.weapons, isWeaker);
        });
        return useful ? 0 : stock.count;
    }
    const int kept = reserveOf(overview, stock.item);
    // With every cell full the next captive would die, and may be the one that research needs.
    const bool blocksACell = stock.item->kind == rules::ItemKind::Captive && base.cells.free() <= 0 && stock.count > 1;
    return std::max(stock.count - kept, blocksACell ? 1 : 0);
}

} // namespace

Proposal sellSurplus(const Overview& overview) {
    for (const campaign::BaseInventory& base : overview.inventory.bases) {
        for (const rules::Stock& stock : base.stores) {
            if (const int surplus = surplusOf(overview, base, stock); surplus > 0) {
                return campaign::Sell{base.id, stock.item, std::min(surplus, rules::mostInOneOrder)};
            }
        }
    }
    return std::nullopt;
}

Proposal makeGoodsToSell(const Overview& overview) {
    constexpr int batch = 3;
    Ref<rules::ProjectRule> best;
    double bestProfit = 0;
    for (const rules::ProjectRule& project : overview.rules.projects) {
        if (!project.item || project.item->kind != rules::ItemKind::Material ||
            !overview.science.knows(project.needs)) {
            continue;
        }
        Money profit = project.item->value - project.cost;
        bool hasParts = true;
        for (const auto& [item, count] : project.parts) {
            profit = profit - item->value * count;
            hasParts = hasParts && overview.home().stockOf(item) - count * batch >= overview.worthKeeping(item) * 2 / 3;
        }
        if (const double daily = static_cast<double>(profit.dollars) / inDays(project.work);
            hasParts && daily > bestProfit) {
            bestProfit = daily;
            best = project;
        }
    }
    return overview.make(best, batch);
}

} // namespace lw::commander
