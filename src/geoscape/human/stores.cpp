#include "geoscape/human/stores.hpp"

#include <algorithm>

namespace lw::geoscape {

void Stores::add(rules::Stock stock) {
    if (stock.count <= 0) {
        return;
    }
    const auto held = std::ranges::find(stocks_, stock.item, &rules::Stock::item);
    if (held == stocks_.end()) {
        stocks_.push_back(stock);
    } else {
        held->count = std::min(held->count + stock.count, rules::Stock::most);
    }
}

void Stores::add(std::span<const rules::Stock> stocks, int times) {
    for (const rules::Stock& stock : stocks) {
        add({stock.item, stock.count * times});
    }
}

int Stores::take(rules::Stock wanted) {
    const auto held = std::ranges::find(stocks_, wanted.item, &rules::Stock::item);
    if (held == stocks_.end()) {
        return 0;
    }
    const int taken = std::min(held->count, wanted.count);
    held->count -= taken;
    if (held->count == 0) {
        stocks_.erase(held);
    }
    return taken;
}

double Stores::bulk() const {
    double sum = 0;
    for (const auto& [item, count] : stocks_) {
        sum += item->bulk * count;
    }
    return sum;
}

int Stores::captives() const {
    int sum = 0;
    for (const auto& [item, count] : stocks_) {
        sum += item->kind == rules::ItemKind::Captive ? count : 0;
    }
    return sum;
}

} // namespace lw::geoscape
