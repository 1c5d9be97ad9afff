/// A number of one item.
#pragma once

#include "core/fields.hpp"
#include "core/ref.hpp"

#include <span>

namespace lw::rules {

struct ItemRule;

struct Stock {
    static constexpr int most = 1'000'000;

    Ref<ItemRule> item;
    int count = 1;

    friend bool operator==(const Stock&, const Stock&) = default;
    void serialize(auto& archive, unsigned /*version*/) {
        fields(archive, item, count);
        checkLoaded(count > 0 && count <= most, "a stock is empty or beyond counting");
    }
};

constexpr int countIn(std::span<const Stock> stocks, Ref<ItemRule> item) {
    int count = 0;
    for (const Stock& stock : stocks) {
        count += stock.item == item ? stock.count : 0;
    }
    return count;
}

} // namespace lw::rules
