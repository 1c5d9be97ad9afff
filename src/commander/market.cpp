#include "commander/books.hpp"

#include <algorithm>

namespace lw::commander {
namespace {

/// The workshops' reserve is sold to get out of debt, or to pay for the only transport.
int keptOf(const Books& books, Ref<rules::ItemRule> item) {
    if (books.view.funds < Money{}) {
        return books.wantedForScience(item);
    }
    const Wish purchase = books.lacksTransport() ? replaceTransport(books) : std::nullopt;
    if (!purchase || std::get<campaign::BuyAircraft>(*purchase).type->price <= books.view.funds) {
        return books.worthKeeping(item);
    }
    const auto awaited = books.awaitedTransport();
    return books.wantedForScience(item) + (awaited ? rules::countIn(awaited->parts, item) : 0);
}

/// Gear is kept, since it is what others fall back on.
int surplusOf(const Books& books, const campaign::BaseInventory& base, rules::Stock stock) {
    if (stock.item->gear) {
        return 0;
    }
    if (stock.item->airWeapon) {
        const auto isWeaker = [&](const campaign::WeaponView& fitted) {
            return strengthOf(*fitted.type) < strengthOf(*stock.item->airWeapon);
        };
        const bool useful = std::ranges::any_of(books.view.aircraft, [&](const campaign::AircraftView& aircraft) {
            return std::ranges::any_of(aircraft.weapons, isWeaker);
        });
        return useful ? 0 : stock.count;
    }
    const int kept = keptOf(books, stock.item);
    // A full gaol would cost the next captive, who may be the one that is needed.
    const bool blocksACell = stock.item->kind == rules::ItemKind::Captive && base.cells.free() <= 0 && stock.count > 1;
    return std::max(stock.count - kept, blocksACell ? 1 : 0);
}

} // namespace

Wish sellSurplus(const Books& books) {
    for (const campaign::BaseInventory& base : books.inventory.bases) {
        for (const rules::Stock& stock : base.stores) {
            if (const int surplus = surplusOf(books, base, stock); surplus > 0) {
                return campaign::Sell{base.id, stock.item, std::min(surplus, rules::mostInOneOrder)};
            }
        }
    }
    return std::nullopt;
}

Wish makeGoodsToSell(const Books& books) {
    constexpr int batch = 3;
    Ref<rules::ProjectRule> best;
    double bestProfit = 0;
    for (const rules::ProjectRule& project : books.rules.projects) {
        if (!project.item || project.item->kind != rules::ItemKind::Material || !books.science.knows(project.needs)) {
            continue;
        }
        Money profit = project.item->value - project.cost;
        bool hasParts = true;
        for (const auto& [item, count] : project.parts) {
            profit = profit - item->value * count;
            hasParts = hasParts && books.home().stockOf(item) - count * batch >= books.worthKeeping(item) * 2 / 3;
        }
        if (const double daily = static_cast<double>(profit.dollars) / inDays(project.work);
            hasParts && daily > bestProfit) {
            bestProfit = daily;
            best = project;
        }
    }
    return books.make(best, batch);
}

} // namespace lw::commander
